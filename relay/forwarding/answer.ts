import { MEGABYTE } from '@parley/domain/wire/allowance.ts';
import { askBy, encodeFrame, type RefusalReason } from '@parley/domain/wire/frames.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { runsOf, START } from '@parley/domain/wire/paging.ts';
import { clientOf } from '@parley/domain/wire/sealed-id.ts';
import { byHash, type Peer } from './peer.ts';
import type { Ask, Room } from './room.ts';
import type { Source } from './source.ts';

/** Small, so that a phone verifies one page while the next arrives. A member's cost a round trip each. */
const KEEPER_PAGE_BYTES = 48 * 1024;
/** On a shared socket, so that a flooded mailbox can be hung up on before much of it has come. */
const SHARED_TURN = { records: WIRE_LIMITS.batchLength, bytes: 2 * MEGABYTE };

/**
 * Answers a SyncStep1 without a document: pages of what the asker lacks, then a SyncStep1 if it has
 * something that the source lacks, then an empty SyncStep2. It stops once the asker has left or
 * asked again, and gives the reason if it was refused.
 */
export async function answer(
  peer: Peer,
  room: Room,
  ask: Ask,
  source: Source,
): Promise<RefusalReason | undefined> {
  const isWanted = (): boolean => room.asks.get(peer) === ask;
  const pageBytes = room.shelf && KEEPER_PAGE_BYTES;
  // A plain client takes its first SyncStep2 for the last.
  const type = peer.isMirror ? 'records' : 'page';
  const atSource = new Set<number>();
  const sent = { records: 0, bytes: 0 };
  let after = START;

  for (let count = 0; count < WIRE_LIMITS.vectorLength; count += WIRE_LIMITS.batchLength) {
    if (!isWanted()) return undefined;
    const listed = await source.list(after);
    if (typeof listed !== 'object') return listed;
    for (const { id } of listed) atSource.add(clientOf(id, ask.part));
    // Small records first: they say what a room is, and the large ones are its maps and pictures.
    const lacking = listed
      .filter(({ id }) => !ask.held.has(clientOf(id, ask.part)))
      .sort((a, b) => a.size - b.size);

    for (const run of runsOf(lacking, ({ size }) => size, pageBytes)) {
      if (!isWanted()) return undefined;
      if (!peer.address && (sent.records >= SHARED_TURN.records || sent.bytes >= SHARED_TURN.bytes))
        return void peer.send(room.address, { type: 'unfinished' });
      const found = await source.read(run.map(({ id }) => id));
      if (typeof found !== 'object') return found;
      if (found.length === 0) continue;
      const page = encodeFrame({ type, records: byHash(found) });
      if (!peer.client.bytes.spend(page.length, Date.now())) return 'too_fast';
      sent.records += found.length;
      sent.bytes += page.length;
      await peer.carrier.sendPaced(peer.messageOf(room.address, page));
    }
    if (listed.length < WIRE_LIMITS.batchLength) break;
    after = listed.at(-1)!.id;
  }

  if (!isWanted()) return undefined;
  if (peer.isMirror) {
    // It would answer with all that it has in one frame, so it is not asked back.
    if (ask.held.size < WIRE_LIMITS.vectorLength)
      for (const client of atSource) ask.held.add(client);
  } else if ([...ask.held].some((client) => !atSource.has(client))) {
    peer.send(room.address, askBy(ask.part, [...atSource].slice(0, WIRE_LIMITS.vectorLength)));
  }
  peer.send(room.address, { type: 'page', records: new Map() });
  return undefined;
}
