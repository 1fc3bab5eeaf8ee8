import { groupBy } from '../../grouping.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import type { BodyOf } from './bodies.ts';
import { type CutReason, NOW, type Roster, type Seat, type SeatDevice } from './roster.ts';

const GOINGS: readonly CutReason[] = ['removed', 'left', 'moved', 'undone', 'missed'];

/** Serials of room keys. */
export interface Vouching {
  /** Owners vouch again for a slot that names an older key than this. */
  readonly asked: number;
  /** Everyone has done so up to this one, so a slot that names an older key has lapsed. */
  readonly settled: number;
}

/** Only when someone goes, because whatever is not vouched for yet belongs to someone not yet seen. */
export function vouchingIn(roster: Roster): Vouching {
  const present = roster.present(NOW);
  const goings = [
    ...roster.cuts.filter(({ reason }) => GOINGS.includes(reason)).map(({ by }) => [by]),
    ...present.flatMap((seat) => secretsLostBy(roster, seat)),
  ];
  const serials = goings
    .map((cuts) => firstSerialAfter(roster, cuts))
    .filter((serial) => serial < roster.keys.length);
  // By secret, or a stand-in could make its seat's slots lapse, and so show whose they were.
  const seen = Math.min(
    ...present.flatMap((seat) =>
      peopleIn(roster, seat).map(({ origin }) => seat.vouchedUnder.get(origin)!),
    ),
  );
  return {
    asked: Math.max(0, ...serials),
    settled: Math.max(0, ...serials.filter((serial) => serial <= seen)),
  };
}

/** Whoever lost to a closed door may have left slots behind, and has no cut of their own. */
export function unmissedIn(roster: Roster): BodyOf<'member.missed'>[] {
  const missed = roster.cuts
    .filter(({ reason }) => reason === 'missed')
    .map(({ by }) => (by.body as BodyOf<'member.missed'>).member);
  const late = roster.turnedAway
    .filter(({ record }) => record.body.type === 'member.joined')
    .map(({ record }) => record.member)
    .filter((member) => !roster.seats.has(member) && !missed.includes(member));
  return [...new Set(late)].map((member) => ({ type: 'member.missed', member }));
}

function peopleIn(roster: Roster, seat: Seat): SeatDevice[] {
  return roster.devicesIn(seat).filter(({ role }) => role === 'person');
}

/** For each secret whose last device was dropped, the drops. Its slots have no owner left. */
function secretsLostBy(roster: Roster, seat: Seat): SignedRecord[][] {
  if (seat.cuts.length === 0) return [];
  const held = new Set(peopleIn(roster, seat).map(({ origin }) => origin));
  const lost = [...seat.devices.values()].filter(({ origin }) => !held.has(origin));
  return [...groupBy(lost, ({ origin }) => origin).values()].map((devices) =>
    devices.flatMap((device) => roster.cutsOf(device)).map(({ by }) => by),
  );
}

function firstSerialAfter({ keys, history }: Roster, cuts: readonly SignedRecord[]): number {
  return keys.findLastIndex(({ by }) => cuts.some(({ id }) => !history.sees(by.id, id))) + 1;
}
