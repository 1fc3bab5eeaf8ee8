import type { AnyCommand, Command, Reply } from '@parley/domain/commands/command.ts';
import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import type { DecisionTab, RoomView } from '@parley/domain/view/room-view.ts';
import type * as v from 'valibot';
import type { Replica, ReplicaState } from '../replica/replica.ts';
import { DueWriter } from './due-writer.ts';
import { viewsIn, type Call, type Prepared, type Surroundings, type Workings } from './executor.ts';
import { openProjection } from './projection.ts';
import { save, syncOf } from './saving.ts';
import { createScheduler } from './scheduler.ts';
import { openRevisions, type Revisions } from './revisions.ts';
import { Staging, type StagedAction } from './staging.ts';

export interface SessionState extends Pick<ReplicaState, 'standing' | 'fill' | 'sync'> {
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
export interface Session extends Workings {
  readonly revisions: Revisions;
  state(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Runs a command as the person, on the decision in view. */
  run<Schema extends AnyCommand['input']>(
    command: Command<Schema>,
    input: v.InferInput<Schema>,
  ): Promise<Result<Reply>>;
  /** The same for any caller. Tools come through here. */
  execute(call: Call): Promise<Result<Reply>>;
  /** Resolves with whether it holds: as soon as it does, after so long, or on closing. */
  until(holds: () => boolean, patienceMs: number): Promise<boolean>;
  /** Runs a staged action as the person, with what they changed of it, if it has not lapsed. */
  confirm(id: string, changes?: object): Promise<Result<Reply>>;
  dismiss(id: string): Promise<void>;
  /** Takes back a dismissal. */
  askAgain(id: string): Promise<void>;
  show(decision: string): void;
  /** Resolves when the view is up to date, and private needs have said what they had to. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export async function openSession(replica: Replica, surroundings: Surroundings): Promise<Session> {
  const projection = await openProjection(replica, surroundings);
  const dueWriter = new DueWriter(replica, projection, surroundings.chance, tendSoon);
  const revisions = await openRevisions(replica, projection);
  const log: Workings['log'] = {
    toldAt: revisions.toldAt,
    latest: () => revisions.toldAt(revisions.mark()),
    tell: revisions.tell,
    requestsIn: (room) => staging.statusesIn(room),
    nextRoom: async (known, patienceMs) =>
      (await until(() => projection.room() !== known, patienceMs)) ? projection.room() : undefined,
  };
  const workings = { replica, projection, surroundings, log };
  const staging = new Staging(workings);
  const { inTurn, run } = createScheduler(workings, carryOut);
  const listeners = new Set<() => void>();
  const waits = new Set<() => void>();
  const isPerson = replica.state().self.role === 'person';
  let isClosed = false;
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
    const { standing, fill } = replica.state();
    const sync = syncOf(replica);
    const staged = staging.actions;
    return { room, tab, standing, fill, sync, staged, focus, trouble: dueWriter.trouble };
  }

  function announce(): void {
    const next = currentState();
    if (Object.entries(next).every(([key, value]) => state[key as keyof SessionState] === value))
      return;
    state = next;
    for (const listener of listeners) listener();
  }

  function until(holds: () => boolean, patienceMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const look = (): void => void (holds() && end());
      const timer = setTimeout(end, patienceMs);
      function end(): void {
        clearTimeout(timer);
        listeners.delete(look);
        waits.delete(end);
        resolve(holds());
      }
      listeners.add(look);
      waits.add(end);
      if (isClosed || holds()) end();
    });
  }

  /** Brings the view up to date, and with it what this device owes the room. */
  async function tend(): Promise<void> {
    do {
      await projection.refresh();
      announce();
    } while (await dueWriter.step());
    if (isPerson) await staging.follow();
    announce();
  }

  function tendSoon(): void {
    if (isTendingDue) return;
    isTendingDue = true;
    void inTurn(() => ((isTendingDue = false), tend()));
  }

  async function carryOut(call: Call, prepared: Prepared): Promise<Result<Reply>> {
    const { outcome } = prepared;
    if (outcome.staged) return staging.put(call.command, prepared).finally(tend);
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
    ...workings,
    revisions,
    until,
    state: () => state,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    run: (command, input) => execute({ command, input, caller: 'person', decision: chosen }),
    execute,
    confirm: (id, changes) =>
      staging
        .confirm(id, (call) => execute({ ...call, input: { ...call.input, ...changes } }))
        .finally(() => inTurn(tend)),
    dismiss: (id) => staging.end(id, 'declined').then(() => inTurn(tend)),
    askAgain: (id) => staging.askAgain(id).then(() => inTurn(tend)),
    show(decision) {
      chosen = decision;
      announce();
    },
    settled: () => inTurn(tend),
    async close() {
      isClosed = true;
      for (const end of waits) end();
      dueWriter.close();
      unsubscribe();
      await inTurn(async () => {});
      await revisions.saved();
      await replica.close();
    },
  };
}
