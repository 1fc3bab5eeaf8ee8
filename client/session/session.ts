import type { AnyCommand, Command, Reply } from '@parley/domain/commands/command.ts';
import { loadedOnce, NOT_LOADED } from '@parley/domain/loaded-once.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { DecisionTab, RoomView } from '@parley/domain/view/room-view.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type * as v from 'valibot';
import type { Replica, ReplicaState } from '../replica/replica.ts';
import { DueWriter } from './due-writer.ts';
import { viewsIn, type Call, type Prepared, type Surroundings } from './executor.ts';
import { openProjection, type Projection } from './projection.ts';
import { save, syncOf } from './saving.ts';
import { createScheduler } from './scheduler.ts';
import type { StagedAction, Staging } from './staging.ts';

const NOTHING_STAGED: readonly StagedAction[] = [];

const loadStaging = loadedOnce(() => import('./staging.ts'));

export interface SessionState extends Pick<ReplicaState, 'standing' | 'sync'> {
  readonly room: RoomView;
  /** The decision in view. */
  readonly tab: DecisionTab | undefined;
  readonly staged: readonly StagedAction[];
  /** The option that was last asked to be shown. A new object each time. */
  readonly focus?: { readonly option: string };
  /** What this device owes the room by itself could not be written. */
  readonly trouble?: Refusal;
}

/** One member's device in one room. The page and the tools both read and act through it. */
export interface Session {
  readonly replica: Replica;
  readonly projection: Projection;
  readonly surroundings: Surroundings;
  state(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Runs a command as the person, on the decision in view. */
  run<Schema extends AnyCommand['input']>(
    command: Command<Schema>,
    input: v.InferInput<Schema>,
  ): Promise<Result<Reply>>;
  /** The same for any caller. Tools come through here. */
  execute(call: Call): Promise<Result<Reply>>;
  /** Runs a staged action as the person, once, if what it relied on still holds. */
  confirm(id: string): Promise<Result<Reply>>;
  dismiss(id: string): Promise<void>;
  show(decision: string): void;
  /** Resolves when the view is up to date, and private needs have said what they had to. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export async function openSession(replica: Replica, surroundings: Surroundings): Promise<Session> {
  const projection = await openProjection(replica, surroundings.library);
  const dueWriter = new DueWriter(replica, projection, surroundings.chance, tendSoon);
  const { inTurn, run } = createScheduler(replica, projection, surroundings, carryOut);
  const listeners = new Set<() => void>();
  const isPerson = replica.state().self.role === 'person';
  let staging: Staging | undefined;
  let chosen: string | undefined;
  let focus: SessionState['focus'];
  let state = currentState();
  let isTendingDue = false;

  function currentState(): SessionState {
    const room = projection.room();
    const { decisions } = room;
    const tab =
      decisions.find(({ id }) => id === (chosen ?? room.ledger.members.get(room.self)?.cameFor)) ??
      decisions.find(({ view }) => !view?.agreement) ??
      decisions.at(-1);
    // Once a decision is in view it stays there, whatever others open or settle.
    chosen = tab?.id;
    const { standing } = replica.state();
    const sync = syncOf(replica);
    const staged = staging?.actions ?? NOTHING_STAGED;
    return { room, tab, standing, sync, staged, focus, trouble: dueWriter.trouble };
  }

  function announce(): void {
    const next = currentState();
    if (Object.entries(next).every(([key, value]) => state[key as keyof SessionState] === value))
      return;
    state = next;
    for (const listener of listeners) listener();
  }

  async function openStaging(): Promise<Staging | undefined> {
    const code = await loadStaging();
    return code.ok
      ? (staging ??= new code.value.Staging(replica, projection, surroundings))
      : undefined;
  }

  /** Brings the view up to date, and with it what this device owes the room. */
  async function tend(): Promise<void> {
    do {
      await projection.refresh();
      announce();
    } while (await dueWriter.step());
    if (isPerson && (staging || state.room.notes.requests.length > 0))
      await (await openStaging())?.followRequests();
    announce();
  }

  function tendSoon(): void {
    if (isTendingDue) return;
    isTendingDue = true;
    void inTurn(() => ((isTendingDue = false), tend()));
  }

  async function carryOut(call: Call, prepared: Prepared): Promise<Result<Reply>> {
    const { outcome } = prepared;
    if (outcome.staged)
      return (await openStaging())?.put(call.command, prepared).finally(announce) ?? NOT_LOADED;
    const saved = await save(replica, outcome, call.caller);
    if (!saved.ok) return saved;
    if (!call.command.tool?.readOnly) await tend();
    chosen = outcome.show ?? chosen;
    if (outcome.focus) focus = { option: outcome.focus };
    announce();
    const after = viewsIn(projection.room(), call.decision);
    return after.ok
      ? ok(outcome.reply?.(after.value) ?? { counts: after.value.decision.counts })
      : after;
  }

  function execute(call: Call): Promise<Result<Reply>> {
    return run(isPerson ? call : { ...call, caller: 'agent' });
  }

  const unsubscribe = replica.subscribe(() => {
    // The view follows at once, even while a slow command holds the queue.
    void projection.refresh().then(announce);
    tendSoon();
  });
  tendSoon();

  return {
    replica,
    projection,
    surroundings,
    state: () => state,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    run: (command, input) => execute({ command, input, caller: 'person', decision: chosen }),
    execute,
    async confirm(id) {
      const call = await staging?.take(id).finally(announce);
      return call ? execute(call) : refuse('not_staged', say('That request is no longer waiting.'));
    },
    dismiss: async (id) => void (await staging?.take(id).finally(announce)),
    show(decision) {
      chosen = decision;
      announce();
    },
    settled: () => inTurn(tend),
    async close() {
      dueWriter.close();
      unsubscribe();
      await inTurn(async () => {});
      await replica.close();
    },
  };
}
