import { digestOf } from '../../records/digest.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { ProposalView } from '../../view/decision-state.ts';
import { say } from '../../words/phrase.ts';
import type { Known } from './duplicates.ts';
import type { Report, Terms } from './terms.ts';
import type { ReportScene, ReportTypes, ReportView } from './types.ts';

/** How long a routine report waits before it leaves. */
export const UNDO_SECONDS = 20;

export const UNKNOWN_REPORT = refuse(
  'unknown_report',
  say('There is no such report. Look at the list again.'),
);

/** The oldest first. */
export function ownReports({ terms, self }: ReportScene): Report[] {
  return [...terms.reports.values()].filter(({ author }) => author === self);
}

/** The draft that this member touched last. It is the one that is read back and confirmed. */
export function currentDraft({
  scene,
  proposals,
}: Pick<ReportView, 'scene' | 'proposals'>):
  | { report: Report; proposal: ProposalView<ReportTypes> }
  | undefined {
  const report = ownReports(scene).findLast(({ stage }) => stage === 'draft');
  const proposal = proposals.find(({ id }) => id === report?.version);
  return report && proposal && { report, proposal };
}

/** Without an id, this member's latest. */
export function findReport(scene: ReportScene, id: string | undefined): Result<Report> {
  const report = id === undefined ? ownReports(scene).at(-1) : scene.terms.reports.get(id);
  return report ? ok(report) : UNKNOWN_REPORT;
}

export function numberOf({ outcome }: Report): string | undefined {
  return outcome?.is === 'received' ? outcome.number : undefined;
}

/** What the room calls a report among itself. */
export function referenceOf(id: string): string {
  return `R-${id.slice(0, 5).toUpperCase()}`;
}

/** No draft is listed, and a report that the city turned down only while someone backs it. */
export function knownIn(
  { reports, examples, backers, fixed }: Terms,
  atCity: readonly Known[] = [],
): Known[] {
  const made = [...reports.values()].filter(
    (each) => each.stage !== 'draft' && (!isStopped(each) || backers.has(each.id)),
  );
  const numbers = new Set(made.map(numberOf));
  return [
    ...made.map((report): Known => {
      const { id, at, status } = report;
      const { description, category, address, point } = report.draft;
      const standing = {
        isClosed: fixed.has(id) || Boolean(status?.isClosed),
        isStopped: isStopped(report),
      };
      return { id, source: 'room', description, category, address, point, at, ...standing };
    }),
    ...[...examples.values()].map((each): Known => ({
      ...each,
      source: 'room',
      isClosed: fixed.has(each.id),
    })),
    ...atCity.filter(({ number }) => !numbers.has(number)),
  ];
}

/** The report that was started from one which the city does not have. */
export function retryOf({ terms }: ReportScene, { id, author }: Report): Report | undefined {
  return [...terms.reports.values()].find(
    (each) => each.author === author && each.draft.retry?.of === id,
  );
}

/** It was submitted, and the city is known not to have it. */
export function isStopped({ stage }: Report): boolean {
  return ['refused', 'busy', 'incomplete', 'stranded'].includes(stage);
}

/**
 * The server posts once for each of an author's names. Each next one follows from the last, so
 * devices that try again apart still post once.
 */
export function postingNameOf({ draft, retries }: Pick<Report, 'draft' | 'retries'>): string {
  let name = draft.retry?.name ?? draft.name;
  for (let used = 0; used < retries; used++) name = digestOf([name]);
  return name;
}
