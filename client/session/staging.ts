import { randomName } from '@parley/domain/chance.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import type { AnyCommand, Reply } from '@parley/domain/commands/command.ts';
import { digestOf } from '@parley/domain/records/digest.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { noteWrite, type Request } from '@parley/domain/view/personal-notes.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import type { Replica } from '../replica/replica.ts';
import { basisOf } from './basis.ts';
import { viewsIn, prepare, type Call, type Prepared, type Surroundings } from './executor.ts';
import type { Projection } from './projection.ts';

const MOST_STAGED = 20;

/** Something that an agent may not do by itself, waiting for its person's yes. */
export interface StagedAction {
  readonly request: Request;
  readonly command: AnyCommand;
  readonly question: Phrase;
  /** It came from an agent on another device, so it is a note in the room and outlives a reload. */
  readonly remote: boolean;
}

/** What agents have asked of this member. */
export class Staging {
  /** A new list whenever it changes. */
  actions: readonly StagedAction[] = [];
  readonly #replica: Replica;
  readonly #projection: Projection;
  readonly #surroundings: Surroundings;
  readonly #shown = new Set<string>();

  constructor(replica: Replica, projection: Projection, surroundings: Surroundings) {
    this.#replica = replica;
    this.#projection = projection;
    this.#surroundings = surroundings;
  }

  /** On a person's device it waits here. An agent's device leaves it in a note for its person. */
  async put(
    command: AnyCommand,
    { outcome, views, input: given }: Prepared,
  ): Promise<Result<Reply>> {
    const input = { ...given, ...outcome.stagedWith };
    const request: Request = {
      type: 'request',
      id: randomName(this.#surroundings.chance),
      decision: views.decision.id,
      command: command.name,
      input,
      basis: basisOf(command, views, input),
    };
    const added = await (views.room.role === 'person'
      ? this.#keep({ request, command, question: outcome.staged!, remote: false })
      : this.#send(request, views.room.notes.requests));
    if (!added.ok) return added;
    return ok({
      ...outcome.reply?.(views),
      staged: true,
      message: 'Nothing has changed yet. Ask your person to confirm it on their page.',
    });
  }

  /** Takes an action off the list, and gives the call that carries it out as the person. */
  async take(id: string): Promise<Call | undefined> {
    const action = this.actions.find(({ request }) => request.id === id);
    if (!action) return undefined;
    this.actions = this.actions.filter((each) => each !== action);
    if (action.remote) await this.#replica.writeSlots([noteWrite({ type: 'request-ended', id })]);
    return callOf(action.command, action.request, 'person');
  }

  /** Shows the requests that agents on other devices have left, and drops those that are over. */
  async followRequests(): Promise<void> {
    const { requests } = this.#projection.room().notes;
    const isOver = ({ remote, request }: StagedAction): boolean =>
      remote && !requests.some(({ id }) => id === request.id);
    if (this.actions.some(isOver)) this.actions = this.actions.filter((each) => !isOver(each));

    for (const request of requests.filter(({ id }) => !this.#shown.has(id)).slice(-MOST_STAGED)) {
      const action = await this.#actionFor(request);
      if (!action) continue;
      this.#shown.add(request.id);
      this.actions = [...this.actions, action];
    }
  }

  /** None is moved or pushed out, or an agent could swap the one that its person is confirming. */
  #keep(action: StagedAction): Result<unknown> {
    if (this.actions.some(({ request }) => isSame(request, action.request))) return ok(undefined);
    if (this.actions.length < MOST_STAGED) return ok((this.actions = [...this.actions, action]));
    return refuse(
      'too_many_staged',
      say('{limit} requests are waiting already. Ask your person to answer those first.', {
        limit: MOST_STAGED,
      }),
    );
  }

  async #send(request: Request, waiting: readonly Request[]): Promise<Result<unknown>> {
    const isWaiting = waiting.some((each) => isSame(each, request));
    return isWaiting ? ok(undefined) : this.#replica.writeSlots([noteWrite(request)]);
  }

  /** The question is worked out here, so an agent cannot word it to mean something else. */
  async #actionFor(request: Request): Promise<StagedAction | undefined> {
    const views = viewsIn(this.#projection.room(), request.decision);
    const commands = views.ok ? await commandsFor(views.value.decision.kind) : [];
    const command = commands.find(({ name }) => name === request.command);
    if (!command) return undefined;
    const call = callOf(command, request, 'agent');
    const prepared = await prepare(call, this.#replica, this.#projection, this.#surroundings);
    const question =
      prepared.ok && !prepared.value.outcome.stagedWith ? prepared.value.outcome.staged : undefined;
    return question && { request, command, question, remote: true };
  }
}

function callOf(
  command: AnyCommand,
  { input, decision, basis }: Request,
  caller: Call['caller'],
): Call {
  return { command, input, decision, caller, basisFor: () => basis };
}

function isSame(a: Request, b: Request): boolean {
  return digestOf({ ...a, id: '' }) === digestOf({ ...b, id: '' });
}
