import type { MemberId, RecordId } from '../../records/ids.ts';
import type { BodyOf } from '../../room/decisions/bodies.ts';
import type { Counted, Ledger } from '../../room/ledger.ts';
import { SAFETY_STEP, type Draft } from './draft.ts';
import type { Entry, Outcome } from './entries.ts';
import type { Hazard } from './wording/hazards.ts';

export interface Version {
  /** Its proposal's id. */
  readonly id: string;
  readonly draft: Draft;
  readonly record: Counted<unknown>;
  readonly history: History;
  readonly approvals: Map<string, Counted<BodyOf<'proposal.approve'>>>;
  /** Its withdrawal, and the author's taking a confirmation back. */
  readonly doubts: RecordId[];
  isWithdrawn: boolean;
  submitted?: Counted<unknown>;
  undone?: RecordId;
}

/** All that has been said of one report. */
export interface History {
  readonly id: string;
  readonly author: MemberId;
  /** Its own id, or that of the first report that it was started from. */
  readonly origin: string;
  readonly versions: Version[];
  readonly acknowledged: Set<Hazard>;
  left?: Version;
  retries: number;
  outcome?: Outcome;
  differs?: boolean;
  status?: { readonly isClosed: boolean; readonly note: string };
}

/** Two devices may hear different things. The later in this list is the better knowledge. */
const KNOWLEDGE: readonly Outcome['is'][] = [
  'incomplete',
  'stranded',
  'unknown',
  'busy',
  'refused',
  'accepted',
  'received',
];

export function isNews(outcome: Outcome, before: Outcome | undefined): boolean {
  return !before || KNOWLEDGE.indexOf(outcome.is) > KNOWLEDGE.indexOf(before.is);
}

export function cityHasIt(outcome: Outcome | undefined): boolean {
  return outcome?.is === 'accepted' || outcome?.is === 'received';
}

export function stepsFor({ hazards }: Draft): string[] {
  return hazards.length > 0 ? [SAFETY_STEP] : [];
}

/** Takes one of the author's entries into a report's history, and says whether it counts. */
export function follow(
  version: Version,
  record: Counted<Extract<Entry, { version: string }>>,
  ledger: Ledger,
): boolean {
  const { history, draft } = version;
  const { body } = record;
  if (record.member !== history.author) return false;

  if (body.type === 'submitted') {
    if (version.submitted || !isConfirmed(version, body.approval, record.id, ledger)) return false;
    version.submitted = record;
    return true;
  }
  if (body.type === 'undone') {
    if (!version.submitted || version.undone || draft.hazards.length > 0) return false;
    version.undone = record.id;
    return true;
  }

  // An agent can neither read guidance for a person nor speak for the city.
  if (record.role !== 'person' || record.throughAgent) return false;
  switch (body.type) {
    case 'acknowledged':
      for (const hazard of body.hazards) history.acknowledged.add(hazard);
      return true;
    case 'leaving': {
      // An undo that this device had not seen came too late.
      const isUndone = version.undone && ledger.sees(record.id, version.undone);
      if (history.left || !version.submitted || !draft.city || isUndone) return false;
      history.left = version;
      return true;
    }
    case 'retried':
      if (history.outcome?.is !== 'busy' || body.retries !== history.retries + 1) return false;
      history.retries = body.retries;
      delete history.outcome;
      return true;
    case 'outcome':
      // Late word of an earlier post matters only if that post arrived.
      if ((body.retries ?? 0) !== history.retries && !cityHasIt(body.outcome)) return false;
      if (!history.left || !isNews(body.outcome, history.outcome)) return false;
      history.outcome = body.outcome;
      history.differs = body.differs || version !== history.left;
      return true;
    case 'status':
      if (history.outcome?.is !== 'received') return false;
      history.status = { isClosed: body.isClosed, note: body.note };
      return true;
  }
}

/** As the submission saw the room: its author had confirmed this version, and not moved on since. */
function isConfirmed(
  version: Version,
  approvalId: string,
  submission: RecordId,
  ledger: Ledger,
): boolean {
  const approval = version.approvals.get(approvalId);
  if (!approval || !ledger.sees(submission, approval.id)) return false;
  const isEdit = ({ record }: Version): boolean =>
    record !== version.record &&
    ledger.sees(record.id, version.record.id) &&
    ledger.sees(submission, record.id);
  return (
    stepsFor(version.draft).every((step) => approval.body.steps.includes(step)) &&
    !version.history.versions.some(isEdit) &&
    !version.doubts.some(
      (doubt) => ledger.sees(submission, doubt) && !ledger.sees(approval.id, doubt),
    )
  );
}
