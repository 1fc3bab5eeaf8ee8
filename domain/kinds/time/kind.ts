import { cityOf } from '../../calendar/zone-names.ts';
import { instantOn } from '../../calendar/zones.ts';
import { verdictsFrom } from '../../eligibility/verdicts.ts';
import { canonical } from '../../records/digest.ts';
import { ok } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import { ableAt, attendanceIn, attendanceNeeds } from './answers/attendance.ts';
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
import { looserWindows, windowsStayWithin, windowVerdicts } from './needs/windows.ts';
import { describeEntry, describeRule, describeTurnout, explain } from './wording.ts';
import { pickOne } from '../../decision/processes/pick-one.ts';

const isStated = (rule: Rule): rule is WindowRule => 'windows' in rule;

export const timeKind: Kind<TimeTypes> = {
  name: 'time',
  schemas: { entry: EntrySchema, rule: WindowRuleSchema, content: ContentSchema },

  open: ({ chance, zone }) => ({
    entries: [{ type: 'times', times: usualTimes(chance.now(), zone) }],
  }),
  foldTerms,
  describeEntry,
  worldKey: ({ times }) => canonical(times),
  loadWorld: async ({ times }) => ok(gridOf(times)),

  options: {
    count: countSlots,
    listIn: (grid) => grid.options,
    factsOf(option, scene) {
      const { bySlot } = attendanceIn(scene);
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
    exposureOf: (rule) =>
      isStated(rule) && rule.zone
        ? say('It also shows that you keep {zone} time, which may point to you.', {
            zone: cityOf(rule.zone),
          })
        : undefined,
    relaxations: (rule) => (isStated(rule) ? looserWindows(rule) : []),
    staysWithin: (rule, bound) =>
      isStated(rule) && isStated(bound) && windowsStayWithin(rule, bound),
    standingNeeds: attendanceNeeds,
    offers: timeOffers,
  },

  process: pickOne({ contentFor: (slot) => ({ slot }), optionOf: ({ slot }) => slot }),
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
    if ('start' in slot) return { time: slot };
    const { zone } = agreedTerms.times;
    return {
      time: {
        start: instantOn(slot.firstDay, 0, zone),
        end: instantOn(slot.lastDay + 1, 0, zone),
        wholeDays: slot,
      },
    };
  },

  firstCalls: ['get_availability', 'set_availability', 'list_options'],
};
