import { nameOfOwnNeed } from '@parley/domain/commands/needs/need-writes.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';

/** Whether a private need of this person's is open to their connector, and so to the server. */
export function connectorReads({ ledger, slots, self }: RoomView, need: NeedView): boolean {
  const { roster } = ledger;
  const device = slots.find(({ own }) => own?.name === nameOfOwnNeed(need))?.own?.agent;
  return !!device && roster.isConnector(roster.deviceOf({ member: self, device }));
}
