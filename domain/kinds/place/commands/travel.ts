import * as v from 'valibot';
import { readDay } from '../../../calendar/days.ts';
import { dayAt, instantOn, type Instant } from '../../../calendar/zones.ts';
import { atStep, isUndecided } from '../../../commands/command.ts';
import { centreOfCell } from '../../../geo/cell.ts';
import { canonical } from '../../../records/digest.ts';
import { ok, refuse } from '../../../result.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import { render, spell } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { directionsTo } from '../directions.ts';
import { addressOf, websiteOf } from '../facts/place-facts.ts';
import { ClockSchema, DateSchema, minutesIn, zoneOf } from '../needs/local-time.ts';
import { MODES } from '../../../region/streets/modes.ts';
import { summaryLines } from '../summary.ts';
import { NameSchema } from '../terms.ts';
import { groupStartIn, likelyLeaving, meetingOf, ownTimeIn } from '../travel/meeting-time.ts';
import { ModeSchema } from '../scene.ts';
import type { PlaceTypes } from '../types.ts';
import { middleOfArea, placeWithId } from '../world.ts';
import { entryRecord, ownWrite, placeCommand, unknownPlace } from './place-command.ts';
import { findLandmarks as landmarksNamed } from '../../../region/landmarks/find-landmarks.ts';

export const findLandmarks = placeCommand({
  name: 'find_landmarks',
  input: v.strictObject({
    text: v.pipe(NameSchema, v.description('A name, part of one, or a sort such as "station".')),
  }),
  tool: {
    description:
      'Find stations, squares, sights and places by name, best first. Use a result as the origin of a distance or travel need, or for set_area or set_origin. The search stays on this device.',
    readOnly: true,
    untrustedContent: true,
  },
  async run({ decision: { scene }, language }, { text }) {
    const vicinity = {
      world: scene.world,
      language,
      middle: middleOfArea(scene.terms, scene.world),
    };
    const found = landmarksNamed(text, vicinity);
    const landmarks = found.map(({ name, type, lat, lon }) => ({
      name: name.slice(0, 100),
      type,
      lat,
      lon,
    }));
    return ok({ reply: () => ({ landmarks }) });
  },
});

/** Page-only, because it tells the others something new: roughly where this member starts. */
export const shareStart = placeCommand({
  name: 'share_start',
  // Without a mode, the start is taken back.
  input: v.strictObject({ mode: v.optional(v.picklist(MODES)) }),
  when: isUndecided,
  run(context, { mode }) {
    if (!mode) return ok({ records: [entryRecord(context, { type: 'start', start: null })] });
    const { own } = context.decision.scene;
    if (!own?.origin) return refuse('origin_needed', say('You have not set a starting point yet.'));
    const leaving = likelyLeaving(meetingOf(context.decision), context.chance.now());
    const start = { ...centreOfCell(own.origin), mode, ...(mode === 'transit' && { leaving }) };
    return ok({
      records: [entryRecord(context, { type: 'start', start })],
      slots: [ownWrite(context, { ...own, mode })],
    });
  },
});

export const planArrival = placeCommand({
  name: 'plan_arrival',
  input: v.strictObject({
    mode: v.optional(ModeSchema),
    date: v.optional(DateSchema),
    time: v.optional(
      v.pipe(
        v.nullable(ClockSchema),
        v.description(
          'When to be there, by the place’s clocks. It is kept. null returns to the group’s time.',
        ),
      ),
    ),
    calendar: v.optional(
      v.pipe(v.boolean(), v.description('Give the text of an .ics file in place of the links.')),
    ),
  }),
  tool: {
    description:
      'Choose how your person travels to the agreed place. Gives links for directions, its address and website, and a summary to paste into a chat. After set_origin it also gives the route and when to leave. Neither the links nor the calendar file hold the starting point.',
    isNext: atStep('arrive'),
    untrustedContent: true,
  },
  when: (views) => !isUndecided(views),
  async run(context, input) {
    const { language } = context;
    const { scene, agreement } = context.decision;
    const place = placeWithId(agreement!.content.place, scene.world);
    if (!place) return unknownPlace();
    if (input.date && !input.time)
      return refuse('time_needed', say('A date needs a time with it.'));
    const now = context.chance.now();
    const own = {
      ...scene.own,
      ...(input.mode && { mode: input.mode }),
      ...(input.time !== undefined && { arrival: arrivalAt(input, context.decision, now) }),
    };
    const mode = own.mode ?? 'foot';
    const decision = { ...context.decision, scene: { ...scene, own } };
    const plan = (await import('../travel/arrival.ts')).arrivalPlan(decision, place, {
      mode,
      now,
    });
    if (input.calendar && !plan.calendar) {
      return refuse('time_needed', say('A calendar file needs a time to meet.'));
    }

    const route = plan.journey && {
      leave: new Date(plan.journey.leave).toISOString(),
      arrive: new Date(plan.journey.arrive).toISOString(),
      estimated: plan.journey.estimated,
      steps: plan.steps.map((step) => render(step, language)),
    };
    const links = {
      address: addressOf(place),
      website: websiteOf(place),
      directions: directionsTo(place, mode),
      summary: summaryLines(place, decision)
        .map((line) => spell(line, language))
        .join('\n'),
    };
    return ok({
      slots: canonical(own) === canonical(scene.own ?? {}) ? [] : [ownWrite(context, own)],
      reply: () => ({
        name: place.name,
        mode,
        advice: render(plan.advice, language),
        route,
        ...(input.calendar ? { calendar: plan.calendar!(language) } : links),
      }),
    });
  },
});

/** A time without a date is on the day that was planned so far. */
function arrivalAt(
  { date, time }: { date?: string | undefined; time?: string | null | undefined },
  decision: DecisionView<PlaceTypes>,
  now: Instant,
): PlaceTypes['own']['arrival'] {
  if (!time) return undefined;
  const zone = zoneOf(decision.scene.world.region);
  const insteadOf = groupStartIn(decision);
  const day = date ? readDay(date)! : dayAt(ownTimeIn(decision) ?? insteadOf ?? now, zone);
  return { at: instantOn(day, minutesIn(time), zone), insteadOf };
}
