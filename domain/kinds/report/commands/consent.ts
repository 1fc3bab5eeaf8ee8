import * as v from 'valibot';
import { stage, type Outcome, type Views } from '../../../commands/command.ts';
import { approve } from '../../../commands/consent/answering.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import { alarmDismissed, hasUnmarkedHazard, hazardsOf } from '../alarm.ts';
import { isSafetyOpen, questionsAbout } from '../draft.ts';
import { dismissalOf, safetyQuestionWith } from '../guidance.ts';
import { entryRecord } from '../entries.ts';
import { stepsFor } from '../history.ts';
import { atMove } from '../next-step.ts';
import { readBack, whereItStands } from '../read-back.ts';
import { currentDraft, findReport, ownReports, UNDO_SECONDS } from '../room-reports.ts';
import type { ReportTypes } from '../types.ts';
import { nextVersion, NOT_AUTHOR } from './drafts.ts';
import {
  emergencyNumberFor,
  guidanceIn,
  inWords,
  reportCommand,
  WhichReport,
  type ReportContext,
} from './replies.ts';

type Done = Result<Outcome<ReportTypes>>;

const Yes = v.pipe(
  v.boolean(),
  v.value(true),
  v.description('Only the boolean true, once your person has said so.'),
);

const CHANGED = refuse(
  'draft_changed',
  say('The draft has changed, or is not yours. Read it again first.'),
);
const TOO_LATE = refuse('too_late', say('That report has already left, and cannot be taken back.'));

const currentVersion = ({ decision }: Views<ReportTypes>): unknown =>
  currentDraft(decision)?.report.version;

/** Confirms one version for a person, and stages that for an agent. */
async function confirm(context: ReportContext, version: string): Promise<Done> {
  const current = currentDraft(context.decision);
  if (current?.report.version !== version) return CHANGED;
  const { draft, isAcknowledged } = current.report;
  if (hasUnmarkedHazard(draft))
    return refuse(
      'hazard_unmarked',
      say('These words describe a hazard that the draft does not mark. Save it again first.'),
    );
  const safetyQuestion = safetyQuestionWith(await emergencyNumberFor(context));
  const [question] = questionsAbout(draft);
  if (question)
    return refuse(
      'draft_incomplete',
      say('One question is still open: {question}', {
        question: question.field === 'dangerous' ? inTurn(safetyQuestion) : question.words,
      }),
    );
  if (!isAcknowledged)
    return refuse(
      'safety_unacknowledged',
      say('This is a hazard. Its safety guidance has to be acknowledged on the page first.'),
    );
  // An agent may have passed on a “no” that nobody gave, so the person sees the question here too.
  if (context.caller === 'agent')
    return stage(inTurn([...safetyQuestion, say('Confirm this report?'), ...readBack(draft)]));
  return approve(context, current.proposal, stepsFor(draft));
}

/** The page's button, which names the version that the person was looking at. */
export const confirmDraft = reportCommand({
  name: 'confirm_draft',
  input: v.strictObject({ version: IdSchema }),
  run: (context, { version }) => confirm(context, version),
});

export const confirmSubmission = reportCommand({
  name: 'confirm_submission',
  input: v.strictObject({ confirmed: Yes }),
  tool: {
    description:
      'Ask your person to confirm their latest draft, exactly as it is. This only stages: they confirm on their page. Then it can be sent, by submit_report where you have it, or else by their tap. Any edit voids it.',
    isNext: atMove('confirm'),
  },
  when: ({ decision }) => currentDraft(decision)?.proposal.stage === 'approving',
  dependsOn: currentVersion,
  run: (context) => confirm(context, currentDraft(context.decision)!.report.version),
});

export const acknowledgeSafetyGuidance = reportCommand({
  name: 'acknowledge_safety_guidance',
  input: v.strictObject({ acknowledged: Yes }),
  tool: {
    description:
      'Ask your person to acknowledge the safety guidance for their hazard draft. This only stages: they do it on their page. A hazard cannot be confirmed without it.',
    isNext: atMove('guidance'),
  },
  when: ({ decision }) => currentDraft(decision)?.report.isAcknowledged === false,
  dependsOn({ decision }) {
    const report = currentDraft(decision)?.report;
    return [report?.id, report?.draft.hazards];
  },
  async run(context) {
    const { version, draft } = currentDraft(context.decision)!.report;
    if (context.caller === 'agent')
      return stage(
        inTurn([
          ...(await guidanceIn(context, draft)),
          say('Have you read this, and are you safe?'),
        ]),
      );
    return ok({
      records: [
        entryRecord(context.decision.id, { type: 'acknowledged', version, hazards: draft.hazards }),
      ],
    });
  },
});

export const dismissFalseAlarm = reportCommand({
  name: 'dismiss_false_alarm',
  input: v.strictObject({}),
  tool: {
    description:
      'Ask your person to dismiss their draft’s hazard warning, once they have said that it is a false alarm. This only stages: they do it on their page. No edit of yours lifts a warning.',
  },
  when({ decision }) {
    const draft = currentDraft(decision)?.report.draft;
    return draft !== undefined && hazardsOf(draft).length > 0;
  },
  dependsOn: currentVersion,
  run(context) {
    const { report } = currentDraft(context.decision)!;
    const { draft } = report;
    if (context.caller === 'person')
      return nextVersion(context, { ...draft, ...alarmDismissed(draft) }, report);
    return stage(
      inTurn([
        say('Is this a false alarm?'),
        say('The problem: “{description}”', { description: draft.description }),
        dismissalOf(hazardsOf(draft)),
      ]),
    );
  },
});

export const submitReport = reportCommand({
  name: 'submit_report',
  input: v.strictObject({}),
  tool: {
    description: `Submit the draft that your person has confirmed. It leaves from their open page: a hazard at once and with no undo, a routine report after ${UNDO_SECONDS} seconds. Only get_report_status says whether the city has it.`,
    consequential: true,
    isNext: atMove('submit'),
    afterApproval: true,
  },
  // The confirmation is checked as it stands now, whatever the caller last saw.
  when({ decision }) {
    const current = currentDraft(decision);
    // A stored draft may have been confirmed without the safety question.
    return current?.proposal.stage === 'approved' && !isSafetyOpen(current.report.draft);
  },
  run(context) {
    const { report, proposal } = currentDraft(context.decision)!;
    const approval = proposal.consent.approvals.get(report.author)!;
    return ok({
      records: [
        entryRecord(context.decision.id, { type: 'submitted', version: report.version, approval }),
      ],
      reply({ decision }) {
        const after = decision.scene.terms.reports.get(report.id) ?? report;
        return {
          report: report.id,
          stage: after.stage,
          cityHasIt: false,
          canUndo: report.draft.hazards.length === 0,
          status: inWords(whereItStands(after), context),
        };
      },
    });
  },
});

export const undoLastAction = reportCommand({
  name: 'undo_last_action',
  input: v.strictObject({ report: WhichReport }),
  tool: {
    description:
      'Take back the report that your person submitted last, if it has not left yet. It becomes a draft again, to be confirmed anew. A hazard has no undo.',
    consequential: true,
  },
  when: ({ decision }) => ownReports(decision.scene).some((each) => each.stage !== 'draft'),
  run(context, { report: id }) {
    const { scene } = context.decision;
    const found = findReport(
      scene,
      id ?? ownReports(scene).findLast((each) => each.stage !== 'draft')!.id,
    );
    if (!found.ok) return found;
    const report = found.value;
    if (report.author !== scene.self) return NOT_AUTHOR;
    if (report.stage === 'draft')
      return refuse('nothing_to_undo', say('That is still a draft, so there is nothing to undo.'));
    if (report.draft.hazards.length > 0)
      return refuse('no_undo', say('A hazard report cannot be undone.'));
    if (report.stage !== 'waiting' && report.stage !== 'kept') return TOO_LATE;

    const again = nextVersion(context, report.draft, report);
    if (!again.ok) return again;
    return ok({
      records: [
        entryRecord(scene.decision, { type: 'undone', version: report.version }),
        ...again.value.records!,
      ],
      reply: ({ decision }) => ({
        draft: report.id,
        stage: decision.scene.terms.reports.get(report.id)?.stage,
      }),
    });
  },
});

/** Ends the undo window. It is saved before anything is posted, and takes its turn with an undo. */
export const letReportLeave = reportCommand({
  name: 'let_report_leave',
  input: v.strictObject({ version: IdSchema }),
  run({ decision }, { version }) {
    const isWaiting = ownReports(decision.scene).some(
      (each) => each.version === version && each.stage === 'waiting',
    );
    return isWaiting
      ? ok({ records: [entryRecord(decision.id, { type: 'leaving', version })] })
      : refuse('not_waiting', say('That report is not waiting to be sent.'));
  },
});
