import type { DeviceId } from '../../records/ids.ts';
import type { SlotWrite } from '../../room/ledger.ts';
import type { NeedView } from '../../view/decision-state.ts';
import { noteWrite } from '../../view/personal-notes.ts';
import type { DecisionView } from '../../view/room-view.ts';
import { changePrivateNeed } from './need-edits.ts';

/**
 * Gives one of this person's private needs to one agent, or with `null` takes it back. It is no
 * command, so that no tool can do it.
 */
export async function giveToAgent(
  decision: DecisionView,
  need: NeedView,
  agent: DeviceId | null,
): Promise<SlotWrite[]> {
  const { slots = [] } = await changePrivateNeed(decision, need, {});
  // A delegation's bound tells of the need, so it goes to the same readers.
  const delegation = need.delegation ? [noteWrite(need.delegation)] : [];
  return [...slots.map((write) => ({ ...write, agent })), ...delegation];
}
