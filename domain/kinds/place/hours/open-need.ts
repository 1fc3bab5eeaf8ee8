import { readDay, type Day } from '../../../calendar/days.ts';
import { instantOn } from '../../../calendar/zones.ts';
import { verdictsFrom, type Verdicts } from '../../../eligibility/verdicts.ts';
import { centreOf } from '../../../geo/bounds.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { statementOf } from '../facts/provenance.ts';
import { minutesOfVisit, zoneOf } from '../needs/local-time.ts';
import type { OpenRule } from './open-schema.ts';
import { DISPUTED } from '../terms.ts';
import type { PlaceScene } from '../scene.ts';
import type { World } from '../world.ts';
import { holidaysOf } from './holidays.ts';
import { opennessDuring, opennessOn, visitBetween } from './openness.ts';
import { readSchedule } from './read-schedule.ts';
import type { Openness, Schedule } from './schedule.ts';

const KEY = 'opening_hours';
const VERDICTS = { open: 'works', unknown: 'unverified', closed: 'out' } as const;
const WORST_FIRST = ['closed', 'unknown', 'open'] as const;

export function openVerdicts(rule: OpenRule, world: World): Verdicts {
  const judge = judgeOf(rule, world);
  const judged = new Map<string, Openness>();
  return verdictsFrom(world.places.length, (option) => {
    const value = world.places[option]!.tags.get(KEY) ?? '';
    if (!judged.has(value)) {
      const schedule = readSchedule(value);
      judged.set(value, schedule ? judge(schedule) : 'unknown');
    }
    return VERDICTS[judged.get(value)!];
  });
}

export function explainOpen(rule: OpenRule, option: number, scene: PlaceScene): Phrase {
  const place = scene.world.places[option]!;
  const fact = statementOf(say('Opening hours'), place, KEY, scene);
  const value = place.tags.get(KEY);
  if (value === undefined || value === DISPUTED) return fact;
  const schedule = readSchedule(value);
  if (!schedule) return say('{fact}. Parley cannot read these hours.', { fact });
  return judgeOf(rule, scene.world)(schedule) === 'unknown'
    ? say('{fact}. They leave that time open to doubt.', { fact })
    : fact;
}

/** A place is as open as on the worst of the rule's days. */
function judgeOf(rule: OpenRule, world: World): (schedule: Schedule) => Openness {
  const judges = Array.from({ length: rule.days ?? 1 }, (_, step) =>
    judgeOfDay(readDay(rule.date)! + step, rule, world),
  );
  return (schedule) => {
    const found = judges.map((judge) => judge(schedule));
    return WORST_FIRST.find((openness) => found.includes(openness))!;
  };
}

function judgeOfDay(
  day: Day,
  { from, to }: OpenRule,
  { region, bounds, isOnMap }: World,
): (schedule: Schedule) => Openness {
  const timeZone = zoneOf(region);
  const locality = {
    timeZone,
    holidays: holidaysOf(region.bounds ? region : {}),
    centre: isOnMap ? centreOf(bounds) : undefined,
  };
  if (!from) return (schedule) => opennessOn(schedule, day, locality);
  const [start, end] = minutesOfVisit(from, to);
  const visit = visitBetween(
    instantOn(day, start, timeZone),
    instantOn(day, end, timeZone),
    timeZone,
  );
  return (schedule) => opennessDuring(schedule, visit, locality);
}
