import { encodePlain } from '@parley/domain/records/plain-value.ts';
import { lockRoomFile } from '@parley/domain/records/room-file.ts';
import type { Result } from '@parley/domain/result.ts';
import type { RoomCopy } from '../room-copy.ts';

/** The file that `openRoomFile` opens. */
export function exportRoom(copy: RoomCopy, passphrase: string): Promise<Result<Uint8Array>> {
  const { self, membership, slots, roster, newest, device } = copy;
  const { summary } = membership.ledger;
  const signed = roster.history.ordered().filter(({ id }) => !summary?.dropped.has(id));
  const kept = new Set(membership.carried());
  const records = [
    ...signed.filter((it) => kept.has(it) || it.device === self.entry.device),
    ...slots.carried(roster),
  ];
  const saved = {
    ...self.saved,
    laterSecrets: copy.keyring.held.slice(1),
    keys: [newest.key.secret],
    followed: summary?.offer,
  };
  const content = encodePlain({ saved, records: records.map(({ bytes }) => bytes) });
  return lockRoomFile(content, passphrase, device.chance);
}
