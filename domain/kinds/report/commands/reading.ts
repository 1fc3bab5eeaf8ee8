import * as v from 'valibot';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import type { Point } from '../../../geo/point.ts';
import { Latitude, Longitude } from '../../../geo/schemas.ts';
import { ok, refuse } from '../../../result.ts';
import { render } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { isSafetyOpen, questionsAbout } from '../draft.ts';
import { safetyQuestionWith } from '../guidance.ts';
import { duplicatesOf, NEARBY_METRES, nearTo, reasonsFor, type Known } from '../duplicates.ts';
import { cityHasIt } from '../history.ts';
import { atMove } from '../next-step.ts';
import { cityApiAt } from '../open311/city-api.ts';
import { readBack, whereItStands } from '../read-back.ts';
import {
  currentDraft,
  findReport,
  knownIn,
  numberOf,
  ownReports,
  referenceOf,
} from '../room-reports.ts';
import {
  clipped,
  emergencyNumberFor,
  guidanceIn,
  inWords,
  knownRow,
  reportCommand,
  WhichReport,
  type ReportContext,
} from './replies.ts';

const LISTING_PATIENCE_MS = 8000;
const READS = { readOnly: true, untrustedContent: true };
const NOT_PLACED = refuse(
  'not_placed',
  say('There is no place to look around yet. Give a position or an address first.'),
);

/** The room's reports with the city's, and how far the city's could be had. */
async function knownAround(
  context: ReportContext,
  point: Point | undefined,
): Promise<{ known: Known[]; city: string }> {
  const { terms } = context.decision.scene;
  const cityApi = cityApiAt(context.server);
  if (terms.isSample || !(await cityApi.setUp()).city)
    return { known: knownIn(terms), city: 'none set up' };
  const listing = await Promise.race([
    cityApi.recent(point, context.chance.now()),
    context.pause(LISTING_PATIENCE_MS),
  ]);
  if (!listing?.ok)
    return { known: knownIn(terms), city: 'unreachable, so only the room’s reports were searched' };
  return {
    known: knownIn(terms, listing.value.reports),
    city: listing.value.isCutShort ? 'only its newest were searched' : 'searched',
  };
}

export const checkDuplicateReports = reportCommand({
  name: 'check_duplicate_reports',
  input: v.strictObject({ report: WhichReport, cursor: CursorSchema }),
  tool: {
    description:
      'Compare a draft with the room’s and the city’s reports nearby. Each is graded likely, possible or unlikely, with the reasons. For a likely one, offer your person back_report instead.',
    ...READS,
    isNext: atMove('confirm'),
  },
  async run(context, { report: id, cursor }) {
    const report = findReport(
      context.decision.scene,
      id ?? currentDraft(context.decision)?.report.id,
    );
    if (!report.ok) return report;
    const { draft } = report.value;
    if (!draft.point && !draft.address) return NOT_PLACED;
    const { known, city } = await knownAround(context, draft.point);
    const others = known.filter((each) => each.id !== report.value.id);
    const { rows, next } = pageOf(
      duplicatesOf(draft, others, context.chance.now()),
      cursor,
      (match) => ({
        grade: match.grade,
        ...knownRow(match.known, context),
        reasons: reasonsFor(match).map((reason) => render(reason, context.language)),
      }),
    );
    return ok({ reply: () => ({ matches: rows, next, city }) });
  },
});

export const listNearbyReports = reportCommand({
  name: 'list_nearby_reports',
  input: v.strictObject({
    lat: v.optional(Latitude),
    lon: v.optional(Longitude),
    metres: v.optional(v.pipe(v.number(), v.minValue(10), v.maxValue(5000)), NEARBY_METRES),
    cursor: CursorSchema,
  }),
  tool: {
    description:
      'The room’s and the city’s reports around a position, the nearest first. By default around the draft. With no position at all, every report in the room, the newest first.',
    ...READS,
    inChat: true,
  },
  async run(context, { lat, lon, metres, cursor }) {
    if ((lat === undefined) !== (lon === undefined))
      return refuse('invalid_input', say('A position takes both “lat” and “lon”.'));
    const point =
      lat === undefined ? currentDraft(context.decision)?.report.draft.point : { lat, lon: lon! };
    if (!point) {
      const all = knownIn(context.decision.scene.terms).sort((a, b) => b.at! - a.at!);
      const { rows, next } = pageOf(all, cursor, (each) => knownRow(each, context));
      return ok({
        reply: () => ({ reports: rows, next, city: 'not searched without a position' }),
      });
    }
    const { known, city } = await knownAround(context, point);
    const { rows, next } = pageOf(nearTo(point, known, metres), cursor, (each) => ({
      ...knownRow(each.known, context),
      metres: Math.round(each.metres),
    }));
    return ok({ reply: () => ({ reports: rows, next, city }) });
  },
});

export const readReportSummary = reportCommand({
  name: 'read_report_summary',
  input: v.strictObject({ report: WhichReport }),
  tool: {
    description:
      'A draft or report in plain sentences, to read to your person word for word before they confirm it.',
    ...READS,
  },
  async run(context, { report: id }) {
    const current = currentDraft(context.decision);
    const found = findReport(context.decision.scene, id ?? current?.report.id);
    if (!found.ok) return found;
    const report = found.value;
    const { draft, stage } = report;
    const isDraft = stage === 'draft';
    const summary = [
      ...(isDraft && isSafetyOpen(draft)
        ? safetyQuestionWith(await emergencyNumberFor(context))
        : []),
      ...(await guidanceIn(context, draft)),
      ...readBack(draft),
      ...whereItStands(report),
    ];
    return ok({
      reply: () => ({
        report: report.id,
        summary: inWords(summary, context),
        stage,
        missing: isDraft ? questionsAbout(draft).map(({ field }) => field) : [],
        safetyAcknowledged: draft.hazards.length > 0 ? report.isAcknowledged : undefined,
        confirmed:
          stage !== 'draft' ||
          (current?.report === report && current.proposal.stage === 'approved'),
      }),
    });
  },
});

export const getReportStatus = reportCommand({
  name: 'get_report_status',
  input: v.strictObject({ report: WhichReport }),
  tool: {
    description:
      'Where a report stands, with its tracking number and the city’s latest word if there is one. Say that the city has it only if cityHasIt is true.',
    ...READS,
    isNext: (_, { decision }) => !currentDraft(decision) && ownReports(decision.scene).length > 0,
  },
  async run(context, { report: id }) {
    const { scene } = context.decision;
    const cityApi = cityApiAt(context.server);
    const marks = (of: string): object => ({
      report: of,
      markedFixed: scene.terms.fixed.has(of),
      backers: scene.terms.backers.get(of)?.size ?? 0,
      backedBeforeRewrite: scene.terms.formerBackers.get(of)?.size,
    });
    if (id !== undefined && scene.terms.examples.has(id))
      return ok({
        reply: () => ({ ...marks(id), stage: 'kept', cityHasIt: false, invented: true }),
      });
    if (id?.startsWith('city:')) {
      const theirs = await cityApi.report(id.slice('city:'.length));
      if (!theirs.ok) return theirs;
      const { number, isClosed, note } = theirs.value;
      return ok({
        reply: () => ({
          ...marks(id),
          cityHasIt: true,
          trackingNumber: number,
          closed: isClosed,
          status: note,
        }),
      });
    }

    const found = findReport(scene, id);
    if (!found.ok) return found;
    const number = numberOf(found.value);
    const isSameCity = found.value.draft.city?.id === (await cityApi.setUp()).city?.id;
    const latest = number && isSameCity ? await cityApi.report(number) : undefined;
    const report = latest?.ok ? { ...found.value, status: latest.value } : found.value;
    const { stage } = report;
    return ok({
      reply: () => ({
        ...marks(report.id),
        stage,
        cityHasIt:
          stage === 'sending' || stage === 'unknown' ? 'unknown' : cityHasIt(report.outcome),
        trackingNumber: number,
        roomReference: stage === 'kept' ? referenceOf(report.id) : undefined,
        closed: report.status?.isClosed,
        statusIsFresh: number ? latest?.ok === true : undefined,
        status: inWords(whereItStands(report), context),
      }),
    });
  },
});

export const listCityServices = reportCommand({
  name: 'list_city_services',
  input: v.strictObject({
    service: v.optional(
      v.pipe(
        v.string(),
        v.maxLength(128),
        v.description('A service’s code, for the questions that it asks.'),
      ),
    ),
    cursor: CursorSchema,
  }),
  tool: {
    description: 'The services that the city takes reports for, or all that one of them asks.',
    ...READS,
  },
  async run(context, { service: code, cursor }) {
    const cityApi = cityApiAt(context.server);
    if (!(await cityApi.setUp()).city)
      return ok({ reply: () => ({ services: [], city: 'none set up' }) });
    const services = await cityApi.services();
    if (!services.ok) return services;
    if (code === undefined) {
      const { rows, next } = pageOf(services.value, cursor, (each) => ({
        code: each.code,
        name: each.name,
      }));
      return ok({ reply: () => ({ services: rows, next }) });
    }
    const service = services.value.find((each) => each.code === code);
    if (!service)
      return refuse(
        'unknown_service',
        say('The city has no service “{code}”. Choose one that it lists.', { code }),
      );
    const attributes = await cityApi.attributesOf(service);
    if (!attributes.ok) return attributes;
    const { rows, next } = pageOf(attributes.value, cursor, ({ choices, label, ...rest }) => ({
      ...rest,
      label: clipped(label, 160),
      choices: choices.map(({ name }) => name),
    }));
    return ok({ reply: () => ({ questions: rows, next }) });
  },
});
