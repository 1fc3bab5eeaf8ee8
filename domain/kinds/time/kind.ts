import { cityOf } from '../../calendar/zone-names.ts';
import { DAY, MINUTES_PER_DAY, writeDay, type Day } from '../../calendar/days.ts';
import { instantOn, type Instant } from '../../calendar/zones.ts';
import { verdictsFrom } from '../../eligibility/verdicts.ts';
import { canonical } from '../../records/digest.ts';
import { ok } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import { ableAt, attendanceIn, attendanceNeeds, exactAttendanceIn } from './answers/attendance.ts';
import { timeFacets } from './needs/facets.ts';
import { gridOf } from './grid/grid.ts';
import { IF_NEED_BE, NO, UNANSWERED, YES } from './answers/marks.ts';
import { countSlots, timeOffers } from './answers/offers.ts';
import { usualTimes } from './grid/opening.ts';
import {
  ContentSchema,
  EntrySchema,
  WindowRuleSchema,
  type Rule,
  type WindowRule,
} from './shapes.ts';
import type { TimeTypes } from './types.ts';
import { describeSlot, slotOfId } from './grid/slot.ts';
import { foldTerms } from './terms.ts';
import { understand } from './typed/understand.ts';
import { widened } from './typed/widening.ts';
import { looserWindows, windowsStayWithin, windowVerdicts } from './needs/windows.ts';
import { describeEntry, describeRule, describeTurnout, explain } from './wording.ts';
import { timeProcess } from './process.ts';
import { confidedEditsIn, openEdits } from './answers/own-grid.ts';
import { answerEntriesDue } from './answers/writes.ts';
import { nearestMisses } from './answers/obstacles.ts';
import { pastNeeds } from './grid/past.ts';
import { clocksOn } from './grid/offsets.ts';
import { offsetsDue, timesEntries } from './grid/writes.ts';

const isStated = (rule: Rule): rule is WindowRule => 'windows' in rule;

export const timeKind: Kind<TimeTypes> = {
  name: 'time',
  schemas: { entry: EntrySchema, rule: WindowRuleSchema, content: ContentSchema },

  open: ({ chance, zone }) => ({
    entries: timesEntries(usualTimes(chance.now(), zone)),
  }),
  foldTerms,
  describeEntry,
  worldKey: (terms) =>
    canonical([
      terms.times,
      [...terms.offsets],
      confidedEditsIn(terms).map(({ key }) => [key, terms.grants.get(key)?.length]),
    ]),
  loadWorld: async (terms, packs) =>
    ok({ ...gridOf(terms.times, terms.offsets), ownEdits: await openEdits(terms, packs) }),
  dueEntries: (_, chance, visit) => [
    ...offsetsDue(visit.decision),
    ...answerEntriesDue(visit, chance),
  ],

  options: {
    count: countSlots,
    listIn: (grid) => grid.options,
    factsOf(option, scene) {
      const { bySlot } = exactAttendanceIn(scene);
      const [yes, ifNeedBe, no, unanswered] = ([YES, IF_NEED_BE, NO, UNANSWERED] as const).map(
        (mark) => bySlot[mark][option],
      );
      return { yes, ifNeedBe, no, unanswered };
    },
    merit(scene) {
      const { bySlot, headcount } = attendanceIn(scene);
      return {
        scoreAt: (option) => ableAt(bySlot, option) + bySlot[YES][option]! / (headcount + 1),
        reasonAt: (option) => describeTurnout(scene, option),
      };
    },
  },

  needs: {
    facets: timeFacets,
    understand,
    describeRule,
    topicOf: (rule) =>
      isStated(rule) && rule.windows.some(({ from, to }) => from ?? to)
        ? say('the time of day')
        : say('the day'),
    verdicts: (rule, grid) =>
      isStated(rule)
        ? windowVerdicts(rule, grid)
        : verdictsFrom(grid.slots.length, () => 'unverified'),
    explain,
    exposureOf: (rule, { world }) =>
      isStated(rule) && rule.zone && rule.zone !== world.times.zone
        ? say('It also shows that you keep {zone} time, which may point to you.', {
            zone: cityOf(rule.zone),
          })
        : undefined,
    widened: (earlier, added, { world }) =>
      isStated(earlier) && isStated(added) ? widened(earlier, added, world) : undefined,
    relaxations: (rule) => (isStated(rule) ? looserWindows(rule) : []),
    staysWithin: (rule, bound) =>
      isStated(rule) && isStated(bound) && windowsStayWithin(rule, bound),
    standingNeeds: (scene) => [...attendanceNeeds(scene), ...pastNeeds(scene)],
    offers: timeOffers,
  },

  nearestMisses,

  process: timeProcess,
  describeContent: ({ slot }) => describeSlot(slotOfId(slot)),
  // Answers are left out: one more yes changes nothing that was approved, and a no rules it out.
  termsOf: (_, { optional, quorum }) => [[...optional].sort(), quorum],
  approval: {
    whoMustConsent({ takingPart, terms, organiser }) {
      const required = takingPart.filter((member) => !terms.optional.has(member));
      return required.length > 0 ? required : [organiser];
    },
    passesOverSilence: true,
  },
  gives(content, { terms, agreedTerms = terms }) {
    const slot = slotOfId(content.slot);
    if ('start' in slot) {
      const { zone } = agreedTerms.times;
      // The offsets of any date cover the days beside it too, but only the poll's own are on record.
      const recorded = [0, -1, 1].map(
        (shift) => terms.offsets.get(zone)?.[writeDay(Math.floor(slot.start / DAY) + shift)],
      );
      const offsets = recorded.find((each) => each !== undefined);
      return { time: slot, clocks: offsets && { zone, offsets } };
    }
    const midnight = (day: Day, minutes: number): Instant =>
      instantOn(
        day,
        minutes,
        clocksOn(writeDay(day), agreedTerms.times.zone, terms.offsets) ?? 'UTC',
      );
    const [start, end] = [midnight(slot.firstDay, 0), midnight(slot.lastDay, MINUTES_PER_DAY)];
    return { time: { start, end, wholeDays: slot } };
  },
};
