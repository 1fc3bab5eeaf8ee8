import type { Chance } from '@parley/domain/chance.ts';
import type {
  AnyCommand,
  AskServer,
  Context,
  Outcome,
  Views,
} from '@parley/domain/commands/command.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Library } from '@parley/domain/view/project-room.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import type { Language } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import type { Replica } from '../replica/replica.ts';
import { basisOf } from './basis.ts';
import type { Projection } from './projection.ts';
import type { AgentLog } from '@parley/domain/commands/agent/log.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import { invalidInput } from '@parley/domain/commands/invalid-input.ts';
import { solver } from '../solver/solver.ts';

export interface Surroundings {
  readonly chance: Chance;
  readonly library: Library;
  /** The device's IANA time zone. */
  readonly zone: string;
  language(): Language;
  /** How long a call waits for a private word that it relies on to leave, if not as usual. */
  readonly patienceMs?: number;
  readonly server: AskServer;
  /** Of the server whose page the person uses. */
  readonly origin: string;
}

/** The parts of a session that a command draws on. */
export interface Workings {
  readonly replica: Replica;
  readonly projection: Projection;
  readonly surroundings: Surroundings;
  readonly log: AgentLog;
}

export interface Call {
  readonly command: AnyCommand;
  readonly input: unknown;
  readonly caller: Context['caller'];
  readonly decision: string | undefined;
  /** What the caller relied on, which must still hold. */
  basisFor?(input: Record<string, unknown>): string | undefined;
}

export interface Prepared {
  readonly outcome: Outcome;
  readonly views: Views;
  readonly input: Record<string, unknown>;
}

export const OUT_OF_DATE = refuse(
  'sync_required',
  say('The room has changed meanwhile. Look at what is new, then try again.'),
);

export function viewsIn(room: RoomView, id: string | undefined): Result<Views> {
  const tab = room.decisions.find((each) => each.id === id);
  if (tab?.view) return ok({ room, decision: tab.view });
  return (
    tab?.trouble ??
    refuse('no_decision', say('The room is still on its way to this device. Try again shortly.'))
  );
}

/** Checks a call and works out what it would do, without doing it. */
export async function prepare(
  call: Call,
  { replica, projection, surroundings, log }: Workings,
): Promise<Result<Prepared>> {
  const { command, caller } = call;
  if (caller === 'agent' && !command.tool) {
    return refuse('page_only', say('Only a person can do this, on their page. Ask them.'));
  }
  const parsed = v.safeParse(command.input, call.input);
  if (!parsed.success) return invalidInput(parsed.issues, keysFor(call, projection.room()));
  const input = parsed.output;

  const allowed = async (): Promise<Result<Views>> => {
    await projection.refresh();
    const views = viewsIn(projection.room(), call.decision);
    if (!views.ok) return views;
    return whyNot(command, views.value, replica) ?? views;
  };
  const before = await allowed();
  if (!before.ok) return before;
  const basis = basisOf(command, before.value, input);
  if (call.basisFor && call.basisFor(input) !== basis) return OUT_OF_DATE;

  const { chance, library, zone, server } = surroundings;
  const outcome = await command.run(
    {
      ...before.value,
      caller,
      chance,
      library,
      zone,
      server,
      language: surroundings.language(),
      log,
      commandsFor,
      async decisionAsSent() {
        const { decisions } = await projection.roomAsSent();
        return decisions.find(({ id }) => id === call.decision)!.view!;
      },
      proveConsent: (digest) => replica.proveConsent(digest),
      solve: async (...task) => solver.solve(...task),
      giveWay: () => new Promise((resume) => setTimeout(resume)),
      pause: (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds)),
    },
    input,
  );
  if (!outcome.ok) return outcome;

  // The room may have moved on while it ran, and a call in flight keeps no right that it lost.
  const after = await allowed();
  if (!after.ok) return after;
  if (basisOf(command, after.value, input) !== basis) return OUT_OF_DATE;
  return ok({ outcome: outcome.value, views: after.value, input });
}

export function whyNot(command: AnyCommand, views: Views, replica: Replica): Refusal | undefined {
  const { standing } = replica.state();
  if (standing === 'outdated')
    return refuse('update_required', say('This room needs a newer Parley. Reload the page.'));
  if (standing !== 'member') {
    return refuse('shut_out', say('This device is no longer in the room. Ask for a new link.'));
  }
  if (command.when?.(views) ?? true) return undefined;
  return refuse(
    'not_available',
    say('That cannot be done as the room stands now. Look at what is new.'),
  );
}

function keysFor({ command, decision }: Call, room: RoomView): string[] {
  const views = viewsIn(room, decision);
  const shown = views.ok ? command.inputFor?.(views.value.decision.kind) : undefined;
  return Object.keys((shown ?? command.input).entries);
}
