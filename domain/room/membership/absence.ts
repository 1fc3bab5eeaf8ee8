// Rules that wait for someone who may only be away. The fold reads no clock, so it is the writing
// device that holds to them.
import { DAY } from '../../calendar/days.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import { refuse, type Refusal } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { Ledger } from '../ledger.ts';
import { type Act, oustedBy, wasReplacedByOne } from './rights.ts';
import { NOW, type Roster, type SeatDevice } from './roster.ts';

/** A day has passed since that record, and since the member last wrote from a device of their own. */
function isSilent(
  { records, roster }: Ledger,
  member: MemberId,
  since: RecordId,
  now: number,
): boolean {
  return !records.some(
    (record) =>
      Math.abs(now - record.at) < DAY &&
      (record.id === since ||
        (record.member === member && record.role === 'person' && !roster.isStandIn(record, NOW))),
  );
}

function mayStillReturn({ roster }: Ledger, member: MemberId, now: number): boolean {
  const replaced = roster.replacedOrganiser(NOW);
  return replaced?.value === member && Math.abs(now - replaced.by.at) < 7 * DAY;
}

/** The organiser has been silent for a day, or all the others, and at least two, want a change. */
export function mayReplaceOrganiser(ledger: Ledger, candidate: MemberId, now: number): boolean {
  const { roster, organiser } = ledger;
  const backers = roster.backersOf(candidate, NOW).length;
  if (backers >= 2 && backers === roster.present(NOW).length - 1) return true;
  return isSilent(ledger, organiser, roster.termOf(NOW).by.id, now);
}

export function standInsOf(roster: Roster, member: MemberId): SeatDevice[] {
  return roster
    .devicesIn(roster.seats.get(member)!)
    .filter(({ id: device }) => roster.isStandIn({ member, device }, NOW));
}

/** The seat's earlier devices have had their time to shut the stand-in out. */
export function mayMoveSeat(ledger: Ledger, { member, addedBy }: SeatDevice, now: number): boolean {
  return (
    isSilent(ledger, member, addedBy[0]!.id, now) &&
    !mayStillReturn(ledger, member, now) &&
    !wasReplacedByOne(ledger.roster, member, NOW)
  );
}

/** Why an act that the fold would count has to wait. */
export function refusalOfHaste(ledger: Ledger, act: Act): Refusal | undefined {
  const { member, body, at } = act;
  if (body.type === 'organiser.replaced' && !mayReplaceOrganiser(ledger, member, at))
    return refuse(
      'organiser_present',
      say(
        'The organiser has been here in the last day, so everyone else has to back you, and there must be two of you.',
      ),
    );
  const ousted = oustedBy(act);
  if (ousted && mayStillReturn(ledger, ousted, at))
    return refuse(
      'organiser_may_return',
      say('An organiser who was replaced has a week to come back before they can be shut out.'),
    );
  if (
    ousted &&
    body.type === 'seat.settled' &&
    !mayMoveSeat(ledger, ledger.roster.deviceOf(body)!, at)
  )
    return refuse('seat_in_use', say('Their earlier devices have to be silent for a day first.'));
  return undefined;
}
