import { DecisionBodySchema } from '@parley/domain/room/decisions/bodies.ts';
import { parseOnce } from '@parley/domain/room/decisions/parse-once.ts';
import type { Ledger } from '@parley/domain/room/ledger.ts';
import * as v from 'valibot';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { surroundings } from '../device/surroundings.ts';

const namesAPack = v.object({ entry: v.object({ type: v.literal('pack'), hash: v.string() }) });

/**
 * Fetches the code and the bundled packs of a room's decisions all at once. Opening the room would
 * ask for them one after another. Whatever fails here is asked for again then.
 */
export async function fetchAhead({ records }: Ledger): Promise<void> {
  const { library } = surroundings;
  const [kinds, packs] = [new Set<string>(), new Set<string>()];
  for (const { body } of records) {
    const opening = body.type === 'decision.open' && parseOnce(DecisionBodySchema, body);
    if (opening && opening.type === 'decision.open') kinds.add(opening.kind);
    if (body.type === 'decision.entry' && v.is(namesAPack, body)) packs.add(body.entry.hash);
  }
  await Promise.allSettled([
    ...[...kinds].map((name) => library.kind(name)),
    ...KIND_LISTINGS.filter(({ name }) => kinds.has(name)).map((listing) => listing.load()),
    ...[...packs].map((hash) => library.pack(hash)),
  ]);
}
