import { setIfUndefined } from 'lib0/map';
import { FORMAT_VERSION } from '../../records/envelope.ts';
import type { History } from '../../records/history.ts';
import type { DeviceId, InvitationId, KeyId, MemberId, RecordId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import type { BodyOf } from './bodies.ts';

export type DeviceRole = 'person' | 'agent';

/** Which records someone knows of: a record's causal past, or all that this device holds. */
export type Viewpoint = (id: RecordId) => boolean;
export const NOW: Viewpoint = () => true;

/** Bounds on what a member who floods the room with records can make every fold cost. */
const MOST_CUTS_WEIGHED = 4;
const MOST_KEYS_SEARCHED = 64;

export interface Seat {
  readonly id: MemberId;
  /** As typed, so perhaps the same as another's. */
  name: string;
  readonly joinedBy: RecordId;
  readonly cameFor: string | undefined;
  readonly devices: Map<DeviceId, SeatDevice>;
  /** Those that shut out the member or any of their devices. */
  readonly cuts: Cut[];
  readonly passkeys: (BodyOf<'passkey.added'> & { readonly addedBy: SignedRecord })[];
  /** For each `origin`, the serial of the newest key under which its slots were vouched for. */
  readonly vouchedUnder: Map<DeviceId, number>;
  /** Each change of the member's secret, with the new one's fingerprint. */
  readonly secrets: Step<KeyId>[];
  /** The records that give secrets to the member's devices. */
  readonly gifts: SignedRecord[];
}

export interface SeatDevice {
  readonly id: DeviceId;
  readonly member: MemberId;
  readonly role: DeviceRole;
  readonly box: string;
  readonly label: string;
  readonly invitation: InvitationId | undefined;
  /** More than one if, say, two members confirmed it at once. */
  readonly addedBy: SignedRecord[];
  /** Only for one that asked for the seat. Until it is settled, it is a stand-in. */
  readonly settledBy: SignedRecord[] | undefined;
  /** The device that made the first member secret which it holds, or has a share of. */
  readonly origin: DeviceId;
  /** The serial of the newest key that it is known to hold. */
  seenUnder: number;
}

export interface Invitation extends Omit<BodyOf<'invitation.made'>, 'type' | 'invitation'> {
  readonly id: InvitationId;
  readonly madeBy: SignedRecord;
  /** The records by which a member joined or a device was added. */
  readonly uses: SignedRecord[];
  /** Those aimed at it, or at a device that came in by it. */
  readonly cuts: Cut[];
}

export interface SeatRequest extends BodyOf<'seat.asked'> {
  readonly record: SignedRecord;
  readonly answeredBy: SignedRecord[];
}

export type CutReason =
  | 'removed'
  | 'left'
  | 'dropped'
  | 'moved'
  | 'undone'
  | 'missed'
  | 'closed'
  | 'forbidden'
  | 'revoked'
  | 'expired';

/** A record that shuts someone out, and so calls for a new key. */
export interface Cut {
  readonly by: SignedRecord;
  readonly reason: CutReason;
  readonly isOrganisers: boolean;
  /** Whose devices it concerns. */
  readonly member?: MemberId;
  shuts(device: SeatDevice): boolean;
  /** Whether it ends every link for everyone, and every link that its member made. */
  readonly isSweeping: boolean;
}

/** A summary that the room could go on from. */
export interface SummaryOffer {
  readonly by: SignedRecord;
  /** The hash of its pack. */
  readonly summary: string;
  /** The offer is its author's confirmation. */
  readonly confirmedBy: SignedRecord[];
  /** The records that say that the room goes on from it. */
  readonly takenBy: SignedRecord[];
}

const isDeparture = ({ reason }: Cut): boolean => reason === 'removed' || reason === 'left';

interface Sifted {
  upTo: number;
  readonly cuts: Cut[];
}

interface Step<Value> {
  readonly by: SignedRecord;
  readonly value: Value;
}

/**
 * What the membership records that count have said. It keeps no snapshots: each question takes
 * a viewpoint, and is answered from the records which that viewpoint knows.
 */
export class Roster {
  readonly history: History;
  title = '';
  version = FORMAT_VERSION;
  readonly accepted = new Map<RecordId, SignedRecord>();
  /** The accepted records that only the organiser could have made. */
  readonly organisersActs = new Set<RecordId>();
  readonly seats = new Map<MemberId, Seat>();
  readonly invitations = new Map<InvitationId, Invitation>();
  readonly seatRequests = new Map<RecordId, SeatRequest>();
  /** Newcomers whose entry does not count. */
  readonly turnedAway: { readonly box: string; readonly record: SignedRecord }[] = [];
  readonly cuts: Cut[] = [];
  readonly sweepingCuts: Cut[] = [];
  readonly closingCuts: Cut[] = [];
  readonly forbiddingCuts: Cut[] = [];
  readonly terms: Step<MemberId>[] = [];
  readonly backing: Step<MemberId>[] = [];
  readonly doorClosings: Step<boolean>[] = [];
  readonly connectorBans: Step<boolean>[] = [];
  readonly passkeyRules: Step<boolean>[] = [];
  readonly offers: SummaryOffer[] = [];
  /** A key's place in this list is its serial. */
  readonly keys: Step<KeyId>[] = [];
  readonly serials = new Map<KeyId, number>();
  /** Keys from changes that do not count. */
  readonly voidKeys = new Set<KeyId>();
  readonly #sifted = new Map<readonly Cut[], Map<object, Sifted>>();

  constructor(history: History) {
    this.history = history;
  }

  pastOf(id: RecordId): Viewpoint {
    return (earlier) => this.history.sees(id, earlier);
  }

  deviceOf({ member, device }: { member: MemberId; device: DeviceId }): SeatDevice | undefined {
    return this.seats.get(member)?.devices.get(device);
  }

  cutsOf(device: SeatDevice): readonly Cut[] {
    return this.#sift(device, this.seats.get(device.member)!.cuts, (cut) => cut.shuts(device));
  }

  /** An invitation made after hearing of a cut is never ended by it. */
  endsOf(invitation: Invitation): readonly Cut[] {
    const { admits, madeBy, cuts: aimed } = invitation;
    const lists = [
      aimed,
      admits === 'anyone' ? this.sweepingCuts : this.seats.get(madeBy.member)!.cuts,
    ];
    if (admits === 'one-person') lists.push(this.closingCuts);
    if (invitation.isConnector) lists.push(this.forbiddingCuts);
    const isAimed = (cuts: Cut[]): boolean => cuts === aimed || cuts === this.forbiddingCuts;
    return lists.flatMap((cuts) =>
      this.#sift(
        invitation,
        cuts,
        (cut) => (isAimed(cuts) || cut.isSweeping) && !this.history.sees(madeBy.id, cut.by.id),
      ),
    );
  }

  isIn(device: SeatDevice, knows: Viewpoint): boolean {
    return (
      device.addedBy.some(({ id }) => knows(id)) &&
      !this.cutsOf(device).some(({ by }) => knows(by.id))
    );
  }

  /** One member's word is enough to let it in, so it has only powers that can be undone. */
  isStandIn(author: { member: MemberId; device: DeviceId }, knows: Viewpoint): boolean {
    return this.deviceOf(author)?.settledBy?.some(({ id }) => knows(id)) === false;
  }

  devicesIn(seat: Seat): SeatDevice[] {
    return [...seat.devices.values()].filter((device) => this.isIn(device, NOW));
  }

  departureOf(seat: Seat, knows: Viewpoint): Cut | undefined {
    return this.#sift(seat, seat.cuts, isDeparture).find(({ by }) => knows(by.id));
  }

  isPresent(member: MemberId, knows: Viewpoint): boolean {
    const seat = this.seats.get(member);
    return !!seat && knows(seat.joinedBy) && !this.departureOf(seat, knows);
  }

  present(knows: Viewpoint): Seat[] {
    return [...this.seats.values()].filter(({ id }) => this.isPresent(id, knows));
  }

  termOf(knows: Viewpoint): Step<MemberId> {
    return this.terms.findLast(({ by }) => knows(by.id)) ?? this.terms[0]!;
  }

  /** If the one last named has gone, it is whoever has been in the room longest. */
  organiser(knows: Viewpoint): MemberId {
    const named = this.termOf(knows).value;
    if (this.isPresent(named, knows)) return named;
    for (const id of this.seats.keys()) if (this.isPresent(id, knows)) return id;
    return named;
  }

  /** The role is never a stand-in's, even on the organiser's seat. */
  isOrganiser(author: { member: MemberId; device: DeviceId }, knows: Viewpoint): boolean {
    return this.organiser(knows) === author.member && !this.isStandIn(author, knows);
  }

  /** Who lost the role to a takeover and can take it back. Backers may all be one person. */
  replacedOrganiser(knows: Viewpoint): Step<MemberId> | undefined {
    let replaced: Step<MemberId> | undefined;
    for (const { by, value } of this.terms) {
      if (!knows(by.id)) continue;
      if (replaced?.value === value || replaced?.value === by.member) replaced = undefined;
      else if (!replaced && by.body.type === 'organiser.replaced') {
        const before = this.organiser(this.pastOf(by.id));
        if (this.isPresent(before, knows)) replaced = { by, value: before };
      }
    }
    return replaced?.value === this.organiser(knows) ? undefined : replaced;
  }

  /** The candidate, and all whose last word in this organiser's term was for them. */
  backersOf(candidate: MemberId, knows: Viewpoint): MemberId[] {
    const [term, organiser] = [this.termOf(knows).by.id, this.organiser(knows)];
    const choices = new Map<MemberId, MemberId>();
    for (const { by, value } of this.backing)
      if (knows(by.id) && this.history.sees(by.id, term)) choices.set(by.member, value);
    return [...choices.set(candidate, candidate).keys()].filter(
      (id) => choices.get(id) === candidate && id !== organiser && this.isPresent(id, knows),
    );
  }

  endOf(invitation: Invitation, knows: Viewpoint): Cut | undefined {
    return this.endsOf(invitation).find(({ by }) => knows(by.id));
  }

  liveInvitations(): Invitation[] {
    return [...this.invitations.values()].filter((invitation) => !this.endOf(invitation, NOW));
  }

  isSpent({ admits, uses }: Invitation, knows: Viewpoint): boolean {
    return admits !== 'anyone' && uses.some(({ id }) => knows(id));
  }

  isDoorClosed(knows: Viewpoint): boolean {
    return this.doorClosings.findLast(({ by }) => knows(by.id))?.value ?? false;
  }

  forbidsConnectors(knows: Viewpoint): boolean {
    return this.connectorBans.findLast(({ by }) => knows(by.id))?.value ?? false;
  }

  isConnector(device: SeatDevice | undefined): boolean {
    return !!device?.invitation && !!this.invitations.get(device.invitation)?.isConnector;
  }

  /** The members who have let a connector in. A link reads the room even before it is used. */
  connectorOwners(): MemberId[] {
    const reading = [...this.invitations.values()].filter(
      (link) =>
        link.isConnector &&
        (!this.endOf(link, NOW) || link.uses.some((use) => this.isIn(this.deviceOf(use)!, NOW))),
    );
    return [...new Set(reading.map(({ madeBy }) => madeBy.member))];
  }

  requiresPasskey(knows: Viewpoint): boolean {
    return this.passkeyRules.findLast(({ by }) => knows(by.id))?.value ?? false;
  }

  /** Errs towards the first key, which at worst has a device say again that it holds a later one. */
  serialAt(knows: Viewpoint): number {
    const key = this.keys.slice(-MOST_KEYS_SEARCHED).findLast(({ by }) => knows(by.id));
    return key ? this.serials.get(key.value)! : 0;
  }

  /**
   * The newest key, unless it was made in ignorance of a cut and may have gone to the wrong hands,
   * or its address still holds what a summary has replaced.
   */
  safeKey(): KeyId | undefined {
    const { by, value } = this.keys.at(-1)!;
    const knowsCuts = this.cuts.every((cut) => this.history.sees(by.id, cut.by.id));
    return knowsCuts && this.hasGoneOnBy(by.id) ? value : undefined;
  }

  /** Whether a record had heard of every time that the room went on. */
  hasGoneOnBy(record: RecordId): boolean {
    return this.offers.every(
      ({ takenBy }) =>
        takenBy.length === 0 || takenBy.some(({ id }) => this.history.sees(record, id)),
    );
  }

  /** Looks at each cut once for each target. One that had seen the first adds nothing to it. */
  #sift(target: object, cuts: readonly Cut[], hits: (cut: Cut) => boolean): readonly Cut[] {
    if (cuts.length === 0) return cuts;
    const byTarget = setIfUndefined(this.#sifted, cuts, () => new Map<object, Sifted>());
    const sifted = setIfUndefined(byTarget, target, (): Sifted => ({ upTo: 0, cuts: [] }));
    for (; sifted.upTo < cuts.length; sifted.upTo++) {
      const cut = cuts[sifted.upTo]!;
      const first = sifted.cuts[0];
      if (sifted.cuts.length >= MOST_CUTS_WEIGHED && !cut.isOrganisers) continue;
      if (hits(cut) && !(first && this.history.sees(cut.by.id, first.by.id))) sifted.cuts.push(cut);
    }
    return sifted.cuts;
  }
}
