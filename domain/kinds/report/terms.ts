import { Edits } from '../../decision/edits.ts';
import { shortDigestOf } from '../../records/digest.ts';
import type { DeviceId, RecordId } from '../../records/ids.ts';
import { proposalIdIn } from '../../room/decisions/apply.ts';
import type { DecisionBody } from '../../room/decisions/bodies.ts';
import { digestOfChange } from '../../decision/processes/change-by-change.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Counted, Ledger } from '../../room/ledger.ts';
import { DraftSchema, type Draft } from './draft.ts';
import { EntrySchema, type Area, type Entry, type Example, type Outcome } from './entries.ts';
import { follow, type History, type Version } from './history.ts';
import { marksThatHold, type Mark, type Marks } from './marks.ts';
import { partsToMerge, type DraftParts } from './merging.ts';

/** `kept`: submitted with no city to send it to. `waiting`: it has not left yet. */
export type Stage = 'draft' | 'kept' | 'waiting' | 'sending' | Outcome['is'];

export interface Report extends Pick<
  History,
  'id' | 'author' | 'retries' | 'outcome' | 'differs' | 'status'
> {
  /** The id of the proposal that `draft` is. */
  readonly version: string;
  readonly draft: Draft;
  /** What the draft becomes with the edits that were made apart from it. */
  readonly toMerge: DraftParts | undefined;
  readonly stage: Stage;
  readonly isAcknowledged: boolean;
  /** When it was submitted or last edited, and on which device. */
  readonly at: number;
  readonly device: DeviceId;
}

export interface Terms extends Marks {
  readonly area?: Area;
  /** Nothing in a sample is ever sent to a city. */
  readonly isSample: boolean;
  readonly examples: ReadonlyMap<string, Example>;
  /** The one that was submitted or edited last comes last. */
  readonly reports: ReadonlyMap<string, Report>;
  /** Those that are still to be confirmed or submitted. */
  readonly drafts: ReadonlySet<Draft>;
  /** The records that had an effect, each with the version that it speaks of. */
  readonly counted: ReadonlyMap<RecordId, Draft | undefined>;
}

const ids = new WeakMap<Draft, string>();

/** It takes in the author, so that nobody can write under another's report. */
export function reportIdOf(draft: Draft): string {
  if (!ids.has(draft)) ids.set(draft, shortDigestOf([draft.author, draft.name]));
  return ids.get(draft)!;
}

const digests = new WeakMap<Draft, string>();

function digestOfDraft(decision: string, draft: Draft): string {
  if (!digests.has(draft))
    digests.set(draft, digestOfChange({ decision, content: draft, terms: null }));
  return digests.get(draft)!;
}

export function foldTerms(
  _: unknown,
  ledger: Ledger,
  accepted: readonly Counted<DecisionBody>[],
): Terms {
  const histories = new Map<string, History>();
  const versions = new Map<string, Version>();
  const examples = new Map<string, Example>();
  const backings = new Map<string, Mark>();
  const fixes = new Map<string, Mark>();
  const counted = new Map<RecordId, Draft | undefined>();
  const edits = new Edits(ledger);
  let area: Area | undefined;
  let isSample = false;

  function addVersion(id: string, draft: Draft, record: Counted<unknown>): void {
    const report = reportIdOf(draft);
    const earlier = draft.retry && histories.get(draft.retry.of);
    const history = histories.get(report) ?? {
      id: report,
      origin: earlier?.author === record.member ? earlier.origin : report,
      author: record.member,
      versions: [],
      acknowledged: new Set(),
      retries: 0,
    };
    const version: Version = {
      id,
      draft,
      record,
      history,
      approvals: new Map(),
      doubts: [],
      isWithdrawn: false,
    };
    histories.set(report, history);
    history.versions.push(version);
    versions.set(id, version);
  }

  const originOf = (report: string): string => histories.get(report)?.origin ?? report;

  function markOn(report: string, { id, member }: Counted<unknown>): Mark {
    const wasListed = ({ submitted }: Version): boolean =>
      submitted !== undefined && ledger.sees(id, submitted.id);
    const seen = examples.get(report) ?? histories.get(report)?.versions.findLast(wasListed)?.draft;
    return { report, member, seen };
  }

  function takeEntry(record: Counted<Entry>): boolean {
    const { body, member } = record;
    switch (body.type) {
      case 'area':
        if (record.byOrganiser && edits.wins('area', record)) area = body.area;
        return record.byOrganiser;
      case 'sample':
        return (isSample ||= record.byOrganiser);
      case 'example': {
        const { id } = body.example;
        const example =
          isSample && edits.merge(`example ${id}`, examples.get(id), body.example, record);
        return Boolean(example && examples.set(id, example));
      }
      case 'example-gone':
        return examples.delete(body.report);
      case 'backed': {
        const name = `backed ${member} ${originOf(body.report)}`;
        if (!edits.wins(name, record)) return false;
        return body.isBacked
          ? Boolean(backings.set(name, markOn(body.report, record)))
          : backings.delete(name);
      }
      case 'marked':
        if (!edits.wins(`marked ${body.report}`, record)) return false;
        return body.isFixed
          ? Boolean(fixes.set(body.report, markOn(body.report, record)))
          : fixes.delete(body.report);
      default: {
        const version = versions.get(body.version);
        return version !== undefined && follow(version, { ...record, body }, ledger);
      }
    }
  }

  for (const record of accepted) {
    const { body, member } = record;
    const version = 'proposal' in body ? versions.get(body.proposal) : undefined;
    const isAuthor = version?.history.author === member;
    if (body.type === 'proposal.make') {
      const draft = parseOnce(DraftSchema, body.content)!;
      const id = proposalIdIn(body, draft);
      if (draft.author !== member || body.round !== 0 || versions.has(id)) continue;
      addVersion(id, draft, record);
      counted.set(record.id, draft);
    } else if (body.type === 'decision.entry') {
      const entry = parseOnce(EntrySchema, body.entry)!;
      if (takeEntry({ ...record, body: entry }))
        counted.set(record.id, 'version' in entry ? versions.get(entry.version)!.draft : undefined);
    } else if (version && body.type === 'proposal.withdraw') {
      version.isWithdrawn = true;
      version.doubts.push(record.id);
      counted.set(record.id, version.draft);
    } else if (version && isAuthor && body.type === 'proposal.respond') {
      if (body.response !== 'recommend') version.doubts.push(record.id);
    } else if (version && isAuthor && body.type === 'proposal.approve') {
      if (body.digest !== digestOfDraft(body.decision, version.draft)) continue;
      version.approvals.set(record.id, { ...record, body });
      counted.set(record.id, version.draft);
    }
  }

  const order = new Map(accepted.map(({ id }, position) => [id, position]));
  const lastTouch = ({ submitted, record }: Version): number =>
    order.get((submitted ?? record).id)!;
  const standing = [...histories.values()].flatMap((history) => standingVersionOf(history) ?? []);
  const reports = standing
    .sort((a, b) => lastTouch(a) - lastTouch(b))
    .map((version) => reportOf(version, ledger));
  const drafts = new Set(
    reports.filter(({ stage }) => stage === 'draft').map(({ draft }) => draft),
  );
  const byId = new Map(reports.map((each) => [each.id, each]));
  // A backing goes along to the draft that was started from its report.
  const latestOf = new Map(reports.map(({ id }) => [originOf(id), id]));
  const movedOn = [...backings.values()].map((mark) => ({
    ...mark,
    report: latestOf.get(originOf(mark.report)) ?? mark.report,
  }));
  return {
    area,
    isSample,
    examples,
    drafts,
    reports: byId,
    ...marksThatHold(movedOn, fixes.values(), (id) => examples.get(id) ?? byId.get(id)?.draft),
    counted,
  };
}

/** What has left outranks what was submitted, and that outranks an edit made apart from it. */
function standingVersionOf({ left, versions }: History): Version | undefined {
  const latest = versions.at(-1)!;
  const submitted = left ?? versions.find((each) => each.submitted && !each.undone);
  return submitted ?? (latest.isWithdrawn ? undefined : latest);
}

function reportOf(standing: Version, ledger: Ledger): Report {
  const { id: version, draft, record, history, submitted, undone } = standing;
  const { id, author, left, retries, outcome, differs, status, acknowledged } = history;
  const { at, device } = submitted ?? record;
  const beforeLeaving = !submitted || undone ? 'draft' : draft.city ? 'waiting' : 'kept';
  return {
    id,
    author,
    version,
    draft,
    toMerge: !left && beforeLeaving === 'draft' ? partsToMerge(standing, ledger) : undefined,
    stage: left ? (outcome?.is ?? 'sending') : beforeLeaving,
    isAcknowledged: draft.hazards.every((hazard) => acknowledged.has(hazard)),
    at,
    device,
    retries,
    outcome,
    differs,
    status,
  };
}
