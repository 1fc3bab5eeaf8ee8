import type { Counted } from '@parley/domain/room/ledger.ts';
import { sharedStart } from '@parley/domain/room/resuming/resumable-fold.ts';
import type { Session } from '../session/session.ts';
import type { Vault } from '../sync/channel.ts';
import { keepRinging } from './ringing.ts';

/** Most rooms have no bell, so nothing is worked out for them until one is hung. */
export function ringWhenDue(session: Session, vault: Vault, relayUrl: string): void {
  let read: readonly Counted[] = [];
  const stopLooking = session.subscribe(look);
  look();

  function look(): void {
    const { records } = session.state().room.ledger;
    const unread = records.slice(sharedStart(records, read));
    read = records;
    if (!unread.some(({ body }) => body.type === 'bell.hung')) return;
    stopLooking();
    keepRinging(session, vault, relayUrl);
  }
}
