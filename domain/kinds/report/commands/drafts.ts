import * as v from 'valibot';
import { randomName } from '../../../chance.ts';
import type { Outcome } from '../../../commands/command.ts';
import { propose } from '../../../commands/consent/proposals.ts';
import { Latitude, Longitude } from '../../../geo/schemas.ts';
import { digestOf, digestOfBytes } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { IdSchema } from '../../../room/decisions/bodies.ts';
import { partsOfPack } from '../../../room/packs.ts';
import { EmailSchema, MOST_PHOTO_BYTES } from '../../../wire/open311.ts';
import { say } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import {
  CategorySchema,
  DraftSchema,
  LONGEST_ADDRESS,
  LONGEST_DESCRIPTION,
  type Draft,
} from '../draft.ts';
import { blankDraft, redraft } from '../drafting.ts';
import { entryRecord, type Entry } from '../entries.ts';
import { atMove } from '../next-step.ts';
import { readBack } from '../read-back.ts';
import { currentDraft, findReport, isStopped, postingNameOf, retryOf } from '../room-reports.ts';
import { reportIdOf, type Report } from '../terms.ts';
import type { ReportTypes } from '../types.ts';
import { hazardsIn } from '../wording/hazards.ts';
import { drafterIn, draftReply, guidanceIn, reportCommand, type ReportContext } from './replies.ts';

const described = (length: number, meaning: string) =>
  v.pipe(v.string(), v.trim(), v.maxLength(length), v.description(meaning));
const Description = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(LONGEST_DESCRIPTION),
  v.description('The problem, in your person’s own words.'),
);

export const describeIssueAccessibly = reportCommand({
  name: 'describe_issue_accessibly',
  input: v.strictObject({ text: Description }),
  tool: {
    description:
      'Turn loose words about a problem in the street into suggested fields, and the questions still to ask, one at a time. The first is always whether anyone is hurt or in danger. Saves nothing. If it gives `safety`, tell your person that before anything else.',
    readOnly: true,
    untrustedContent: true,
  },
  async run(context, { text }) {
    const { forms, ...drafter } = drafterIn(context);
    // Safety guidance does not wait for a slow city.
    const isUrgent = hazardsIn(text).length > 0;
    const draft = await redraft(
      blankDraft(context.room.self, ''),
      { description: text },
      { ...drafter, forms: isUrgent ? undefined : forms },
    );
    if (!draft.ok) return draft;
    const reply = await draftReply(context, draft.value);
    return ok({ reply: () => ({ ...reply, saved: false }) });
  },
});

export const reportCivicIssue = reportCommand({
  name: 'report_civic_issue',
  input: v.strictObject({
    draft: v.optional(
      v.pipe(IdSchema, v.description('The draft to change. Without it, a new one is begun.')),
    ),
    description: v.optional(Description),
    category: v.optional(CategorySchema),
    address: v.optional(described(LONGEST_ADDRESS, 'A street and number, or a junction.')),
    landmark: v.optional(
      described(
        LONGEST_ADDRESS,
        'A named place, in place of an address. If the room’s map has it, it gives the position too.',
      ),
    ),
    lat: v.optional(
      v.pipe(v.nullable(Latitude), v.description('null for both takes the position away.')),
    ),
    lon: v.optional(v.nullable(Longitude)),
    dangerous: v.optional(
      v.pipe(
        v.boolean(),
        v.description(
          'Your person’s own answer to whether anyone is hurt or in danger. Always ask, never guess. false lifts no warning.',
        ),
      ),
    ),
    service: v.optional(
      v.pipe(
        v.nullable(v.pipe(v.string(), v.trim(), v.maxLength(128))),
        v.description(
          'The code of one of the city’s services. null if none fits: it then stays in the room.',
        ),
      ),
    ),
    email: v.optional(
      v.pipe(
        v.nullable(EmailSchema),
        v.description(
          'Your person’s own, if the city asks for it. The room can read it. null takes it away.',
        ),
      ),
    ),
    answers: v.optional(
      v.pipe(
        v.array(
          v.strictObject({
            code: IdSchema,
            values: v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(50)),
          }),
        ),
        v.maxLength(50),
        v.description(
          'To the city’s questions. The field answers.CODE takes {code: CODE, values: [a choice or a text]}.',
        ),
      ),
    ),
  }),
  tool: {
    description:
      'Save a draft report, or change one, without sending it. Fields left out are kept or worked out. The room can read it. Ask your person its `questions`, and save the answers under their `field` (`location` takes address, landmark, or lat and lon). With none left, call confirm_submission. Any change voids a confirmation. If it gives `safety`, tell your person that before anything else.',
    untrustedContent: true,
    consequential: true,
    inChat: true,
    isNext: atMove('begin', 'safety question', 'answers'),
  },
  slow: true,
  async run(context, { draft: id, lat, lon, ...changes }) {
    if (typeof lat !== typeof lon)
      return refuse('invalid_input', say('A position takes both “lat” and “lon”.'));
    if (id === undefined && !changes.description)
      return refuse(
        'invalid_input',
        say('“{field}” is missing. Add it.', { field: 'description' }),
      );
    const report = id === undefined ? ok(undefined) : ownDraft(context, id);
    if (!report.ok) return report;

    const before = report.value?.draft ?? blankDraft(context.room.self, newName(context));
    const point = typeof lat === 'number' ? { lat, lon: lon! } : lat;
    const draft = await redraft(before, { ...changes, point }, drafterIn(context, changes));
    if (!draft.ok) return draft;
    const isSame = digestOf(draft.value) === digestOf(before) && isCurrent(context, report.value);
    const saved = isSame ? ok({}) : nextVersion(context, draft.value, report.value);
    if (!saved.ok) return saved;
    const reply = await draftReply(context, draft.value);
    const summary = inTurn([
      ...(await guidanceIn(context, draft.value)),
      say('Save a draft, which this room can read. Nothing is sent until you confirm it.'),
      ...readBack(draft.value),
    ]);
    return ok({
      ...saved.value,
      summary: isSame ? undefined : summary,
      reply: () => ({ ...reply, draft: reportIdOf(before), sent: false }),
    });
  },
});

/** The page draws the photo anew, which is what takes its metadata away. */
export const setPhoto = reportCommand({
  name: 'set_report_photo',
  input: v.strictObject({
    draft: IdSchema,
    jpeg: v.optional(
      v.custom<Uint8Array>(
        (bytes) => bytes instanceof Uint8Array && bytes.length <= MOST_PHOTO_BYTES,
      ),
    ),
  }),
  run(context, { draft: id, jpeg }) {
    const report = ownDraft(context, id);
    if (!report.ok) return report;
    const saved = nextVersion(
      context,
      { ...report.value.draft, photo: jpeg && digestOfBytes(jpeg) },
      report.value,
    );
    return saved.ok
      ? ok({ records: [...(jpeg ? partsOfPack(jpeg) : []), ...saved.value.records!] })
      : saved;
  },
});

/** Only for one that the city is known not to have. Made on two devices, it is still posted once. */
export const draftAgain = reportCommand({
  name: 'draft_report_again',
  input: v.strictObject({ report: IdSchema }),
  slow: true,
  async run(context, { report: id }) {
    const report = ownStopped(context, id);
    if (!report.ok) return report;
    // The city's no has used up a name. One that never left may yet do so from another device.
    const { stage, retries } = report.value;
    const wasPosted = stage === 'refused' || stage === 'busy';
    const name = postingNameOf({ ...report.value, retries: retries + Number(wasPosted) });
    const retry = { of: report.value.id, name };
    const draft = await redraft(
      { ...report.value.draft, name: newName(context), retry },
      {},
      drafterIn(context),
    );
    return draft.ok ? nextVersion(context, draft.value, undefined) : draft;
  },
});

/** The same confirmed words once more. Nothing but the author's own tap repeats a post. */
export const sendAgain = reportCommand({
  name: 'send_report_again',
  input: v.strictObject({ report: IdSchema }),
  run(context, { report: id }) {
    const report = ownStopped(context, id);
    if (!report.ok) return report;
    const { stage, version, retries } = report.value;
    if (stage !== 'busy')
      return refuse(
        'needs_new_draft',
        say('As it is, this report cannot arrive. Start a new draft from it.'),
      );
    const entry: Entry = { type: 'retried', version, retries: retries + 1 };
    return ok({ records: [entryRecord(context.decision.id, entry)] });
  },
});

function ownStopped({ decision, room }: ReportContext, id: string): Result<Report> {
  const report = findReport(decision.scene, id);
  if (!report.ok) return report;
  if (report.value.author !== room.self) return NOT_AUTHOR;
  if (!isStopped(report.value)) return ALREADY_SUBMITTED;
  return retryOf(decision.scene, report.value) ? ALREADY_RETRIED : report;
}

export const NOT_AUTHOR = refuse(
  'not_yours',
  say('Only its author can do that to a report. You can back it instead.'),
);
const ALREADY_RETRIED = refuse(
  'already_retried',
  say('A new report has been started from this one.'),
);
const ALREADY_SUBMITTED = refuse(
  'already_submitted',
  say('That report has been submitted, and can no longer be changed.'),
);

export function ownDraft({ decision, room }: ReportContext, id: string): Result<Report> {
  const report = findReport(decision.scene, id);
  if (!report.ok) return report;
  if (report.value.author !== room.self) return NOT_AUTHOR;
  return report.value.stage === 'draft' ? report : ALREADY_SUBMITTED;
}

export function nextVersion(
  context: ReportContext,
  draft: Draft,
  before: Report | undefined,
): Result<Outcome<ReportTypes>> {
  // Parsed, so that what is signed is what every fold will read.
  const content = v.parse(DraftSchema, { ...draft, after: before?.version });
  const proposed = propose(context, content);
  return proposed.ok ? ok({ records: proposed.value.records ?? [] }) : proposed;
}

function isCurrent({ decision }: ReportContext, report: Report | undefined): boolean {
  return report !== undefined && currentDraft(decision)?.report === report;
}

/** Long enough that nobody outside the room can guess the name under which it is posted. */
function newName({ chance }: ReportContext): string {
  return randomName(chance) + randomName(chance);
}
