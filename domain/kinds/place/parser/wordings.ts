import { DAY, readDay } from '../../../calendar/days.ts';
import { dayAt } from '../../../calendar/zones.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { choiceLabel, TYPE_KEY, valueLabel } from '../facts/choices.ts';
import { CUISINES } from '../facts/cuisines.ts';
import { localTime, minutesOfVisit, NIGHT_ENDS, zoneOf } from '../needs/local-time.ts';
import type { OpenRule } from '../hours/open-schema.ts';
import { ruleTypeOf, type Rule } from '../needs/rules.ts';
import { BY_MODE } from '../travel/travel-schema.ts';
import type { Origin } from '../origin.ts';
import type { Setting } from './hours-part.ts';

/** Short words that the parser reads as a rule, to offer in place of a person's own. */
export function wordingOf(rule: Rule, setting: Setting): Phrase {
  const { scene } = setting;
  switch (rule.type) {
    case 'either':
      return rule.of
        .map((each) => wordingOf(each, setting))
        .reduce((first, second) => say('{first} or {second}', { first, second }));
    case 'choice': {
      if (rule.key === TYPE_KEY || (rule.key === 'cuisine' && CUISINES.has(rule.value))) break;
      const value = valueLabel(rule.key, rule.value, scene.world);
      const need = say('{label}: {value}', { label: choiceLabel(rule.key), value });
      return rule.wanted ? need : say('Anything but {need}', { need });
    }
    case 'distance':
      return from(rule.from, say('Within {distance}', { distance: { metres: rule.metres } }));
    case 'travel': {
      const values = { time: { minutes: rule.minutes }, mode: BY_MODE[rule.mode] };
      return from(rule.from, say('Within {time} {mode}', values));
    }
    case 'open':
      return hoursWording(rule, setting);
  }
  return ruleTypeOf(rule).describe(rule, scene);
}

function from({ name, privacy }: Origin, need: Phrase): Phrase {
  return name && privacy === 'open' ? say('{need} from {name}', { need, name }) : need;
}

function hoursWording({ date, from: begins, to }: OpenRule, setting: Setting): Phrase {
  if (!begins) return say('Open on {day}', { day: dayWording(date, setting) });
  const [start, end] = minutesOfVisit(begins, to);
  if (end - start === 1) {
    const evening = localTime(readDay(date)!, start - NIGHT_ENDS).date;
    const time = to === '00:00' ? '24:00' : to!;
    return say('Open on {day} until {time}', { day: dayWording(evening, setting), time });
  }
  const day = dayWording(date, setting);
  return to
    ? say('Open on {day} from {from} to {to}', { day, from: begins, to })
    : say('Open on {day} at {time}', { day, time: begins });
}

function dayWording(date: string, { speaker, scene }: Setting): Phrase | string {
  const day = readDay(date)!;
  const ahead = day - dayAt(speaker.now, zoneOf(scene.world.region));
  const format = { weekday: 'long', timeZone: 'UTC' } as const;
  return ahead >= 0 && ahead < 7 ? say('{name}', { name: { instant: day * DAY, format } }) : date;
}
