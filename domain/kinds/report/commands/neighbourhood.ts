import * as v from 'valibot';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { perform } from '../../../commands/perform.ts';
import { editsTo } from '../../../decision/edits.ts';
import { Latitude, Longitude } from '../../../geo/schemas.ts';
import { ok } from '../../../result.ts';
import { IdSchema, type BodyOf } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import { AreaSchema, entryRecord, ExampleSchema, ReportIdSchema, type Entry } from '../entries.ts';
import type { Marks } from '../marks.ts';
import { coordinatesOf } from '../read-back.ts';
import { knownIn, UNKNOWN_REPORT } from '../room-reports.ts';
import type { ReportScene, ReportTypes } from '../types.ts';
import { ownDraft } from './drafts.ts';
import { reportCommand } from './replies.ts';

const isInRoom = ({ terms }: ReportScene, report: string): boolean =>
  knownIn(terms).some(({ id }) => id === report);

export const backReport = reportCommand({
  name: 'back_report',
  input: v.strictObject({
    report: v.pipe(
      ReportIdSchema,
      v.description('From check_duplicate_reports or list_nearby_reports.'),
    ),
    insteadOf: v.optional(v.pipe(IdSchema, v.description('A draft of your person’s to discard.'))),
    backed: v.optional(v.boolean(), true),
  }),
  tool: {
    description:
      'Back an existing report instead of making another. The room sees it, and it lapses if the report is rewritten. Nothing is sent to the city, which has no way to take it.',
    consequential: true,
  },
  run(context, { report, insteadOf, backed }) {
    const { id: decision, scene } = context.decision;
    if (!/^city:./.test(report) && !isInRoom(scene, report)) return UNKNOWN_REPORT;
    const draft = insteadOf === undefined ? undefined : ownDraft(context, insteadOf);
    if (draft && !draft.ok) return draft;
    const discarded: BodyOf<'proposal.withdraw'>[] = draft
      ? [{ type: 'proposal.withdraw', decision, proposal: draft.value.version }]
      : [];
    const isAmong = (those: Marks['backers']): boolean =>
      those.get(report)?.has(scene.self) ?? false;
    const isNews = isAmong(scene.terms.backers) !== backed || isAmong(scene.terms.formerBackers);
    return ok({
      records: [
        ...(isNews ? [entryRecord(decision, { type: 'backed', report, isBacked: backed })] : []),
        ...discarded,
      ],
      reply: (after) => ({ backers: after.decision.scene.terms.backers.get(report)?.size ?? 0 }),
    });
  },
});

export const markReport = reportCommand({
  name: 'mark_report',
  input: v.strictObject({ report: IdSchema, isFixed: v.boolean() }),
  run: ({ decision }, mark) =>
    isInRoom(decision.scene, mark.report)
      ? ok({ records: [entryRecord(decision.id, { type: 'marked', ...mark })] })
      : UNKNOWN_REPORT,
});

export const setNeighbourhood = reportCommand({
  name: 'set_neighbourhood',
  input: v.strictObject({ area: AreaSchema }),
  when: ({ room }) => room.isOrganiser,
  run: ({ decision }, { area }) =>
    ok({ records: [entryRecord(decision.id, { type: 'area', area })] }),
});

export const suggestSettings = suggestingSettings<ReportTypes>()({
  input: v.strictObject({
    lat: v.pipe(
      Latitude,
      v.description('The neighbourhood’s middle. The room sees it, so not your person’s home.'),
    ),
    lon: Longitude,
  }),
  when: ({ room }) => room.isOrganiser,
  change: async (context, centre) =>
    ok({
      lines: [
        say('The map opens at {position} for everyone in the room.', {
          position: coordinatesOf(centre),
        }),
      ],
      outcomes: [await perform(context, setNeighbourhood, { area: { centre } })],
    }),
});

/** Changes one of the sample's invented reports, or without a new one, removes it. */
export const editExample = reportCommand({
  name: 'edit_example_report',
  input: v.strictObject({
    report: IdSchema,
    example: v.optional(v.omit(ExampleSchema, ['id'])),
    seen: v.optional(ExampleSchema),
  }),
  run({ decision }, { report, example, seen }) {
    const before = decision.scene.terms.examples.get(report);
    if (!before) return UNKNOWN_REPORT;
    const entries: Entry[] = example
      ? editsTo(seen ?? before, { ...example, id: report }).map((edit) => ({
          type: 'example',
          example: edit,
        }))
      : [{ type: 'example-gone', report }];
    return ok({ records: entries.map((entry) => entryRecord(decision.id, entry)) });
  },
});
