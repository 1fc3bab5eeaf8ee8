import type { Context, Outcome } from '@parley/domain/commands/command.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Replica } from '../replica/replica.ts';
import type { ChannelStatus } from '../sync/channel.ts';

/** Those in the middle of saving a signed record and a nameless one, such as an answer and its ballot. */
const halfway = new WeakSet<Replica>();

/** The server may have the first half before the second exists. Nobody must leave on that word. */
export function syncOf(replica: Replica): ChannelStatus {
  const { sync } = replica.state();
  return halfway.has(replica) ? { ...sync, unkept: sync.unkept + 1 } : sync;
}

export async function save(
  replica: Replica,
  { records = [], slots = [] }: Outcome,
  caller: Context['caller'],
): Promise<Result<unknown>> {
  if (records.length > 0 && slots.length > 0) halfway.add(replica);
  try {
    const signed =
      records.length > 0
        ? await replica.append(records, { throughAgent: caller === 'agent' })
        : ok(undefined);
    return signed.ok && slots.length > 0 ? await replica.writeSlots(slots) : signed;
  } finally {
    halfway.delete(replica);
  }
}
