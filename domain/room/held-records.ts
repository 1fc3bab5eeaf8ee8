import { History } from '../records/history.ts';
import type { RecordId, RoomId } from '../records/ids.ts';
import type { SignedRecord } from '../records/signed-record.ts';
import { isUnanimous, offerOf } from './going-on/offers.ts';
import { decodeSummary, isStub } from './going-on/summary.ts';
import type { SummaryInForce } from './ledger.ts';
import { isAboutMembership, readMembershipBody } from './membership/bodies.ts';
import { foldMembership, type Membership } from './membership/fold.ts';
import { packIn } from './packs.ts';

/** Each try folds the room, so this bounds what a member who stages many can make that cost. */
const MOST_SUMMARIES_TRIED = 8;

/** A room's signed records as one device holds them, with the summary that it goes by. */
export class HeldRecords {
  #history: History;
  readonly #records = new Map<RecordId, SignedRecord>();
  /** The offers that some record says the room has gone on by, rightly or not. */
  readonly #claimed = new Set<RecordId>();
  readonly #followed: RecordId | undefined;
  #mayGoOn = false;
  #folded: { size: number; membership: Membership | undefined } | undefined;
  #summary: SummaryInForce | undefined;

  /** `followed` is the offer that this device last went on by. Nothing can take that back. */
  constructor(room: RoomId, followed?: RecordId) {
    this.#history = new History(room);
    this.#followed = followed;
  }

  add(records: readonly SignedRecord[]): void {
    const { size } = this.#history;
    this.#history.add(records);
    for (const record of records) {
      this.#records.set(record.id, record);
      const body = readMembershipBody(record.body);
      if (body?.type === 'room.continued') this.#claimed.add(body.offer);
    }
    this.#mayGoOn ||=
      records.some(({ id }) => !this.#history.has(id)) ||
      this.#history.since(size).some(({ body }) => isAboutMembership(body));
  }

  /** Nothing until it holds a well-formed first record. */
  fold(): Membership | undefined {
    if (this.#mayGoOn) this.#goOn();
    const { size } = this.#history;
    if (this.#folded?.size !== size) {
      const resumed = this.#folded?.membership?.resumed();
      this.#folded = { size, membership: resumed ?? foldMembership(this.#history, this.#summary) };
    }
    return this.#folded.membership;
  }

  #goOn(): void {
    this.#mayGoOn = false;
    if (this.#followed && !this.#summary) this.#tryOffer(this.#followed);
    const untried = [...this.#claimed].filter((offer) => !this.#isBehindUs(offer));
    const readable = untried.filter((offer) => this.#bytesOf(offer));
    for (const offer of readable.slice(-MOST_SUMMARIES_TRIED)) this.#tryOffer(offer);
  }

  #isBehindUs(offer: RecordId): boolean {
    const inForce = this.#summary?.offer;
    return !!inForce && this.#history.has(offer) && !this.#history.sees(offer, inForce);
  }

  /** Its parts are read before they have a place in the history, as it may be what gives them one. */
  #bytesOf(offer: RecordId): Uint8Array | undefined {
    const record = this.#records.get(offer);
    const body = record && readMembershipBody(record.body);
    if (body?.type !== 'summary.offered') return undefined;
    const pack = packIn({ records: this.#records.values() }, body.summary, 'summary.part');
    return pack.ok ? pack.value : undefined;
  }

  /** In a history of its own, so that a summary which does not hold leaves no trace. */
  #tryOffer(offer: RecordId): void {
    const bytes = this.#bytesOf(offer);
    const read = bytes && decodeSummary(bytes);
    const hidesAMember = ({ id }: SignedRecord): boolean =>
      this.#records.has(id) && isAboutMembership(this.#records.get(id)!.body);
    if (!read || read.stubs.some(hidesAMember)) return;

    // What this device knows already comes first, so no stub can move it.
    const history = new History(this.#history.room);
    history.add(this.#history.since(0));
    history.add([...this.#records.values(), ...read.stubs]);
    const dropped = new Set(read.stubs.map(({ id }) => id));
    const summary = { offer, upTo: read.upTo, states: read.states, dropped };
    const membership = foldMembership(history, summary);
    const roster = membership?.ledger.roster;
    const found = roster && offerOf(roster, offer);
    const isNext = !this.#summary || history.sees(offer, this.#summary.offer);
    const holds = offer === this.#followed || (found && isUnanimous(roster, found));
    if (!isNext || !holds) return;
    [this.#history, this.#summary] = [history, summary];
    this.#folded = { size: history.size, membership };
  }
}

/** A copy of what a device holds, to try other records on. */
export function heldBy({ ledger: { roster, summary } }: Membership): HeldRecords {
  const held = new HeldRecords(roster.history.room, summary?.offer);
  held.add(roster.history.since(0).filter((record) => !isStub(record)));
  return held;
}
