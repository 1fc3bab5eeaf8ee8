import type { KindRules } from '../../decision/base.ts';
import { digestOfBytes } from '../../records/digest.ts';
import { closureOf, History } from '../../records/history.ts';
import type { RecordId } from '../../records/ids.ts';
import type { SignedRecord } from '../../records/signed-record.ts';
import { currentRoster, standingOf } from '../decisions/consent.ts';
import { foldDecisions } from '../decisions/fold.ts';
import type { Body, Ledger } from '../ledger.ts';
import { foldMembership } from '../membership/fold.ts';
import type { SummaryOffer } from '../membership/roster.ts';
import { packIn, partsOfPack } from '../packs.ts';
import { decodeSummary, encodeSummary, isStub } from './summary.ts';

type Kinds = ReadonlyMap<string, KindRules>;

/** The rest of a decision's records are the core's own: its opening, needs, and who takes part. */
const A_KINDS_TO_DROP = /^(decision\.entry|proposal\.)/;

/** The records that offer a summary of all that the ledger holds. */
export function offerToGoOn(ledger: Ledger, kinds: Kinds): Body[] {
  const counted = new Set(ledger.records.map(({ id }) => id));
  const { heads } = closureOf(ledger.roster.history.ordered(), ({ id }) => counted.has(id));
  const summary = sumUp(ledger, heads, kinds);
  if (!summary) return [];
  const parts = partsOfPack(summary, 'summary.part');
  const offer = { type: 'summary.offered', summary: parts[0]!.hash };
  return [...parts, offer];
}

/** Whether this device's own records give the very same summary. */
export function isFaithful({ by, summary }: SummaryOffer, ledger: Ledger, kinds: Kinds): boolean {
  const pack = packIn(ledger, summary, 'summary.part');
  const upTo = pack.ok ? decodeSummary(pack.value)?.upTo : undefined;
  const own = upTo?.every((id) => ledger.sees(by.id, id)) && sumUp(ledger, upTo, kinds);
  return !!own && digestOfBytes(own) === summary;
}

/** It goes by those records and their past alone, so every device that has them gets the same. */
function sumUp(now: Ledger, upTo: readonly RecordId[], kinds: Kinds): Uint8Array | undefined {
  const ordered = now.roster.history.ordered();
  const { ids } = closureOf(ordered, ({ id }) => upTo.includes(id));
  // A summary that left out part of the one in force would lose it.
  if (now.summary && !ids.has(now.summary.offer)) return undefined;
  const past = ordered.filter(({ id }) => ids.has(id));
  const history = new History(now.roster.history.room);
  history.add(past);
  const ledger = foldMembership(history, now.summary)?.ledger;
  if (!ledger) return undefined;

  const decisions = foldDecisions(ledger, kinds);
  const states = new Map<string, unknown>();
  const kept = new Set<RecordId>();
  for (const decision of decisions) {
    const { terms } = standingOf(decision, decisions, ledger, currentRoster(ledger));
    const summed = decision.kind.sumUp?.(terms, decision.accepted);
    if (summed) states.set(decision.id, summed.state);
    for (const id of summed?.kept ?? []) kept.add(id);
  }

  if ([...(now.summary?.states.keys() ?? [])].some((id) => !states.has(id))) return undefined;

  function isDropped(record: SignedRecord): boolean {
    if (isStub(record) || now.summary?.dropped.has(record.id)) return true;
    const { type, decision = '' } = record.body as Body & Record<string, string>;
    if (type === 'summary.part') return true;
    return A_KINDS_TO_DROP.test(type) && states.has(decision) && !kept.has(record.id);
  }
  return encodeSummary({ upTo, stubs: past.filter(isDropped), states });
}
