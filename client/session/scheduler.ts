import type { Reply } from '@parley/domain/commands/command.ts';
import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { basisOf } from './basis.ts';
import { prepare, type Call, type Prepared, type Workings } from './executor.ts';
import { allSent, refusalToOvertake } from './overtaking.ts';

/** A little longer than a word waits in the outbox of a device that has been online. */
const OUTBOX_MS = 3000;

/** Decides when a call is carried out. Writes go one at a time, each checked in its own turn. */
export interface Scheduler {
  inTurn<Value>(work: () => Promise<Value>): Promise<Value>;
  run(call: Call): Promise<Result<Reply>>;
}

export function createScheduler(
  workings: Workings,
  carryOut: (call: Call, prepared: Prepared) => Promise<Result<Reply>>,
): Scheduler {
  const { replica, projection, surroundings } = workings;
  let queue: Promise<unknown> = Promise.resolve();
  const check = (call: Call): Promise<Result<Prepared>> => prepare(call, workings);

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  async function whyNotYet({ outcome: { records = [] } }: Prepared): Promise<Refusal | undefined> {
    const { sync, slots } = replica.state();
    const mayOvertake =
      sync.unkept > 0 &&
      slots.some(({ own, shown }) => own && shown) &&
      records.some(({ type }) => /^(proposal|agreement)/.test(type));
    return mayOvertake ? refusalToOvertake(records, projection) : undefined;
  }

  /** What has been worked out takes a later turn only to be checked again and saved. */
  async function runLater(call: Call, earlier: Prepared): Promise<Result<Reply>> {
    if (await whyNotYet(earlier)) await allSent(replica, surroundings.patienceMs);
    const { outcome, views, input } = earlier;
    const command = { ...call.command, run: () => ok(outcome) };
    return inTurn(async () => {
      const now = await check({
        ...call,
        command,
        basisFor: () => basisOf(command, views, input),
      });
      return now.ok ? ((await whyNotYet(now.value)) ?? carryOut(call, now.value)) : now;
    });
  }

  async function run(call: Call): Promise<Result<Reply>> {
    const { slow, tool, followsOutbox } = call.command;
    const { hasKeeper, unkept } = replica.state().sync;
    if (followsOutbox && hasKeeper && unkept > 0)
      await allSent(replica, surroundings.patienceMs ?? OUTBOX_MS);
    if (slow || tool?.readOnly) {
      const prepared = await check(call);
      return prepared.ok ? (tool?.readOnly ? carryOut : runLater)(call, prepared.value) : prepared;
    }
    const first = await inTurn(async () => {
      const prepared = await check(call);
      if (!prepared.ok) return prepared;
      return (await whyNotYet(prepared.value))
        ? { held: prepared.value }
        : carryOut(call, prepared.value);
    });
    return 'held' in first ? runLater(call, first.held) : first;
  }

  return { inTurn, run };
}
