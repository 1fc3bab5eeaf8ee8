import { setIfUndefined } from 'lib0/map';
import { closureOf, type History } from '../../records/history.ts';
import type { RecordId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import { isAboutMembership, isReadable } from './bodies.ts';
import { enrol } from './enrol.ts';
import { isMajority } from './rights.ts';
import type { Cut, CutReason, Roster } from './roster.ts';

/** Honest races settle in one attempt or two. The bound is for a member who stages many. */
const MAX_ATTEMPTS = 4;
/** Looking for witnesses reads the whole room, so it is done for this many races at most. */
const MAX_INQUIRIES = 64;

interface Loss {
  readonly loser: SignedRecord;
  readonly winner?: SignedRecord;
}

/** Judges records that were made in ignorance of each other. docs/reference/members.md names each rule. */
export class Referee {
  readonly roster: Roster;
  readonly #ordered: readonly SignedRecord[];
  readonly #witnessed = new Map<Cut, ReadonlySet<RecordId> | undefined>();
  #inquiries = 0;

  constructor(roster: Roster, ordered: readonly SignedRecord[]) {
    this.roster = roster;
    this.#ordered = ordered;
  }

  /**
   * "The cut wins": what it had not seen does not count. "Nobody unsays the past": unless it is
   * the organiser's, it spares what another member had built on, or backdating it would erase that.
   */
  isCutOff(record: SignedRecord, cut: Cut): boolean {
    const { history } = this.roster;
    if (record === cut.by || history.sees(cut.by.id, record.id)) return false;
    if (cut.isOrganisers || history.sees(record.id, cut.by.id)) return true;
    if (!this.#witnessed.has(cut)) this.#witnessed.set(cut, this.#witnessedDespite(cut));
    return this.#witnessed.get(cut)?.has(record.id) === false;
  }

  /** "Handing over is final": the old organiser's acts count only if the handover had seen them. */
  handoverAgainst({ id, member }: SignedRecord): SignedRecord | undefined {
    return this.roster.terms.find(
      ({ by }) =>
        by.member === member && by.body.type === 'organiser.named' && this.#race(by.id, id),
    )?.by;
  }

  /** "Both go": cuts of one rank never cancel each other. */
  *lossesToCuts(reasons: readonly CutReason[]): Iterable<Loss> {
    const { roster } = this;
    const ranked = roster.cuts.filter(({ reason }) => reasons.includes(reason));
    if (ranked.length === 0) return;
    const peers = new Set(ranked.map(({ by }) => by));
    for (const loser of roster.accepted.values()) {
      const device = roster.deviceOf(loser);
      if (!device || peers.has(loser)) continue;
      const cut = roster
        .cutsOf(device)
        .find((one) => peers.has(one.by) && this.isCutOff(loser, one));
      if (cut) yield { loser, winner: cut.by };
    }
  }

  /** "A majority of everyone": a takeover dated back to a smaller room gains nothing. */
  *shortTakeovers(): Iterable<Loss> {
    const { roster } = this;
    for (const { by } of roster.terms) {
      if (by.body.type !== 'organiser.replaced') continue;
      const knows = roster.pastOf(by.id);
      const members = [...roster.seats.values()].filter(
        (seat) => !roster.history.sees(seat.joinedBy, by.id) && !roster.departureOf(seat, knows),
      );
      if (!isMajority(roster.backersOf(by.member, knows).length, members.length))
        yield { loser: by };
    }
  }

  *rivalSuccessions(): Iterable<Loss> {
    const { roster } = this;
    const byTerm = new Map<unknown, SignedRecord[]>();
    for (const { by } of roster.terms.slice(1))
      setIfUndefined(byTerm, roster.termOf(roster.pastOf(by.id)), (): SignedRecord[] => []).push(
        by,
      );
    for (const rivals of byTerm.values()) yield* this.#allButTheMostBuiltOn(rivals);
  }

  *lossesToHandovers(): Iterable<Loss> {
    for (const id of this.roster.organisersActs) {
      const loser = this.roster.accepted.get(id)!;
      const winner = this.handoverAgainst(loser);
      if (winner) yield { loser, winner };
    }
  }

  /** "The door wins": a join counts only if it came before the end of its invitation. */
  *lateEntries(): Iterable<Loss> {
    const { roster } = this;
    for (const invitation of roster.invitations.values()) {
      if (invitation.uses.length === 0) continue;
      const ends = roster.endsOf(invitation);
      for (const loser of invitation.uses) {
        const cut = ends.find((end) => this.isCutOff(loser, end));
        if (cut) yield { loser, winner: cut.by };
      }
    }
  }

  *rivalEntries(): Iterable<Loss> {
    for (const { admits, uses } of this.roster.invitations.values())
      if (admits !== 'anyone') yield* this.#allButTheMostBuiltOn(uses);
  }

  /** "The one built on": the rival that most members saw alone. A tie goes by causal order. */
  #allButTheMostBuiltOn(rivals: readonly SignedRecord[]): Loss[] {
    if (rivals.length < 2) return [];
    const builders = new Map(rivals.map((rival) => [rival, new Set([rival.member])]));
    const behind = new Map<RecordId, SignedRecord | 'several'>();
    for (const record of this.#inquiries++ < MAX_INQUIRIES ? this.#ordered : []) {
      const seen = new Set(record.parents.flatMap((parent) => behind.get(parent) ?? []));
      const [rival] = builders.has(record) ? [record] : seen.size > 1 ? ['several' as const] : seen;
      if (rival) behind.set(record.id, rival);
      if (typeof rival === 'object' && this.#isUndisputed(record))
        builders.get(rival)!.add(record.member);
    }
    const scores = [...builders.values()].map(({ size }) => size);
    const winner = rivals[scores.indexOf(Math.max(...scores))]!;
    return rivals.filter((rival) => rival !== winner).map((loser) => ({ loser, winner }));
  }

  #witnessedDespite({ by, member }: Cut): ReadonlySet<RecordId> | undefined {
    if (this.#inquiries++ >= MAX_INQUIRIES) return undefined;
    const { roster } = this;
    const knows = roster.pastOf(by.id);
    const isWitness = (record: SignedRecord): boolean =>
      record.member !== member &&
      this.#race(record.id, by.id) &&
      roster.isPresent(record.member, knows) &&
      this.#isUndisputed(record);
    return closureOf(this.#ordered, isWitness).ids;
  }

  #isUndisputed(record: SignedRecord): boolean {
    const { roster } = this;
    const device = roster.deviceOf(record);
    return (
      !!device &&
      roster.isIn(device, roster.pastOf(record.id)) &&
      roster.cutsOf(device).every(({ by }) => roster.history.sees(by.id, record.id))
    );
  }

  #race(a: RecordId, b: RecordId): boolean {
    return a !== b && !this.roster.history.sees(a, b) && !this.roster.history.sees(b, a);
  }
}

/** Strongest first. Each rule judges what the ones before it left standing. */
const RULES: readonly ((referee: Referee) => Iterable<Loss>)[] = [
  (referee) => referee.lossesToCuts(['left', 'dropped']),
  (referee) => referee.shortTakeovers(),
  (referee) => referee.rivalSuccessions(),
  (referee) => referee.lossesToHandovers(),
  (referee) => referee.lossesToCuts(['removed']),
  (referee) => referee.lossesToCuts(['moved']),
  (referee) => referee.lossesToCuts(['undone']),
  (referee) => referee.lateEntries(),
  (referee) => referee.rivalEntries(),
];

export function settleRaces(history: History, ordered: readonly SignedRecord[]): Referee {
  const records = ordered.filter((record) => isAboutMembership(record.body) && isReadable(record));
  const fallen = new Set<RecordId>();
  for (let attempt = 1; ; attempt++) {
    const lost = new Set(fallen);
    const winners: RecordId[] = [];
    let referee = new Referee(enrol(history, records, lost), ordered);
    for (const rule of RULES) {
      const losses = [...rule(referee)];
      for (const { loser, winner } of losses) {
        lost.add(loser.id);
        if (winner) winners.push(winner.id);
      }
      if (losses.length > 0) referee = new Referee(enrol(history, records, lost), ordered);
    }
    // A winner that fell to a later rule should have beaten nobody, so start again without it.
    const newlyFallen = winners.filter((id) => !referee.roster.accepted.has(id));
    if (newlyFallen.length === 0 || attempt === MAX_ATTEMPTS) return referee;
    for (const id of newlyFallen) fallen.add(id);
  }
}
