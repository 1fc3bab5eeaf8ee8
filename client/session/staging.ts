import { randomName } from '@parley/domain/chance.ts';
import type { RequestStatus } from '@parley/domain/commands/agent/log.ts';
import type { AnyCommand, Outcome, Reply } from '@parley/domain/commands/command.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import { digestOf } from '@parley/domain/records/digest.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { noteWrite, type Ending, type Request } from '@parley/domain/view/personal-notes.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { render } from '@parley/domain/words/language.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { basisOf } from './basis.ts';
import { OUT_OF_DATE, prepare, viewsIn } from './executor.ts';
import type { Call, Prepared, Workings } from './executor.ts';
import * as v from 'valibot';

const MOST_STAGED = 20;
/** Long enough to end the nagging, and short enough for a change of mind. */
const NO_LASTS_MS = 3_600_000;

const NOT_STAGED = refuse('not_staged', say('That request is no longer waiting.'));
const TOO_MANY = refuse(
  'too_many_staged',
  say('{limit} requests are waiting already. Ask your person to answer those first.', {
    limit: MOST_STAGED,
  }),
);

/** What an agent would have its person do, in this device's own words. */
export interface Asked extends Pick<Outcome, 'table'> {
  readonly question: Phrase;
  /** What a yes runs. */
  readonly call: Call & { readonly input: Reply };
}

/** Something that an agent may not do by itself, waiting for its person's yes. */
export interface StagedAction extends Asked {
  readonly request: Request;
}

/** What agents have asked of this member. Each request is a note, so all their devices show it. */
export class Staging {
  /** On a person's device. A new list whenever it changes, in which none overtakes another. */
  actions: readonly StagedAction[] = [];
  readonly #workings: Workings;
  readonly #confirming = new Set<string>();

  constructor(workings: Workings) {
    this.#workings = workings;
  }

  async put(command: AnyCommand, { outcome, views, input }: Prepared): Promise<Result<Reply>> {
    const { replica, surroundings } = this.#workings;
    const { requests, endings } = views.room.notes;
    const fresh: Request = {
      type: 'request',
      id: randomName(surroundings.chance).slice(0, 8),
      serial: requests.length,
      decision: views.decision.id,
      command: command.name,
      input,
      basis: basisOf(command, views, input),
    };
    const alike = requests.filter((each) => isSame(each, fresh));
    const saidNo = (ending?: Ending): boolean =>
      ending?.outcome === 'declined' && surroundings.chance.now() - ending.at < NO_LASTS_MS;
    const declined = alike.find(({ id }) => saidNo(endings.get(id)));
    if (declined)
      return refuse(
        'declined',
        say(
          'Your person said no to this. If they change their mind, this link asks them again: {link}',
          { link: this.#linkTo(declined.id) },
        ),
      );

    const { id } = alike.find((each) => !endings.has(each.id)) ?? fresh;
    if (id === fresh.id) {
      if ((await waitingIn(views.room)).size >= MOST_STAGED) return TOO_MANY;
      const saved = await replica.writeSlots([noteWrite(fresh)]);
      if (!saved.ok) return saved;
    }
    return ok({ ...outcome.reply?.(views), staged: true, request: id, link: this.#linkTo(id) });
  }

  async statusesIn(room: RoomView): Promise<RequestStatus[]> {
    const waiting = await waitingIn(room);
    return room.notes.requests.map((request) => ({
      id: request.id,
      tool: request.command,
      outcome: waiting.has(request)
        ? 'waiting'
        : (room.notes.endings.get(request.id)?.outcome ?? 'lapsed'),
      link: this.#linkTo(request.id),
    }));
  }

  /** Runs an action as the person, once. One that fails stays, so that they can try again. */
  async confirm(
    id: string,
    run: (call: Asked['call']) => Promise<Result<Reply>>,
  ): Promise<Result<Reply>> {
    const action = this.actions.find(({ request }) => request.id === id);
    if (!action || this.#confirming.has(id)) return NOT_STAGED;
    this.#confirming.add(id);
    try {
      // What a yes costs may have changed, as with a private need that the agent cannot know of.
      const now = await this.#actionFor(action.request, action.call.command);
      if (now && !asksSame(now, action)) {
        this.actions = this.actions.map((each) => (each === action ? now : each));
        return OUT_OF_DATE;
      }
      const result = await run(action.call);
      if (result.ok) await this.end(id, 'confirmed');
      return result;
    } finally {
      this.#confirming.delete(id);
    }
  }

  async end(id: string, outcome: Ending['outcome']): Promise<void> {
    const { replica, surroundings } = this.#workings;
    const at = surroundings.chance.now();
    await replica.writeSlots([noteWrite({ type: 'request-ended', id, outcome, at })]);
  }

  /** Takes back a no, so that the request waits once more. */
  async askAgain(id: string): Promise<void> {
    const { replica, projection } = this.#workings;
    const { requests, endings } = projection.room().notes;
    const request = requests.find((each) => each.id === id);
    if (request && endings.get(id)?.outcome === 'declined')
      await replica.writeSlots([noteWrite(request)]);
  }

  /** Shows the requests that have come, and drops those that have ended or lapsed. */
  async follow(): Promise<void> {
    const waiting = await waitingIn(this.#workings.projection.room());
    const ids = new Set([...waiting.keys()].map(({ id }) => id));
    const actions = this.actions.filter(({ request }) => ids.has(request.id));
    for (const [request, command] of waiting) {
      if (actions.length >= MOST_STAGED) break;
      if (actions.some((each) => each.request.id === request.id)) continue;
      const action = await this.#actionFor(request, command);
      if (action) actions.push(action);
      else await this.end(request.id, 'lapsed');
    }
    const isSameList =
      actions.length === this.actions.length &&
      actions.every((each, at) => each === this.actions[at]);
    if (!isSameList) this.actions = actions;
  }

  /** The question is worked out here, so an agent cannot word it to mean something else. */
  async #actionFor(request: Request, command: AnyCommand): Promise<StagedAction | undefined> {
    const { input, decision, basis } = request;
    const call: Call = { command, input, decision, caller: 'agent', basisFor: () => basis };
    const prepared = await prepare(call, this.#workings);
    const { staged, stagedWith, table } = prepared.ok ? prepared.value.outcome : ({} as Outcome);
    if (!staged) return undefined;
    const asPerson: Asked['call'] = {
      ...call,
      caller: 'person',
      input: { ...input, ...stagedWith },
    };
    return { request, question: staged, table, call: asPerson };
  }

  #linkTo(id: string): string {
    const { replica, surroundings } = this.#workings;
    return `${surroundings.origin}/room#${replica.room}/${id}`;
  }
}

/** The requests without an answer that still ask about the room as it is, oldest first. */
export async function waitingIn(room: RoomView): Promise<Map<Request, AnyCommand>> {
  const { requests, endings } = room.notes;
  const waiting = new Map<Request, AnyCommand>();
  for (const request of requests.filter(({ id }) => !endings.has(id))) {
    const views = viewsIn(room, request.decision);
    if (!views.ok) continue;
    const commands = await commandsFor(views.value.decision.kind);
    const command = commands.find(({ name }) => name === request.command);
    const input = command && v.safeParse(command.input, request.input);
    if (!input?.success || !(command!.when?.(views.value) ?? true)) continue;
    if (basisOf(command!, views.value, input.output) === request.basis)
      waiting.set(request, command!);
  }
  return waiting;
}

function asksSame(a: Asked, b: Asked): boolean {
  const [one, other] = [a, b].map(({ question, call }) => digestOf([render(question), call.input]));
  return one === other;
}

function isSame(a: Request, b: Request): boolean {
  const [one, other] = [a, b].map((each) => digestOf({ ...each, id: '', serial: 0 }));
  return one === other;
}
