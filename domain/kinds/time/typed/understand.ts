import * as v from 'valibot';
import { DAY, MINUTE } from '../../../calendar/days.ts';
import { dayAt } from '../../../calendar/zones.ts';
import type { Speaker, Understood } from '../../../decision/needs.ts';
import { asWish } from '../../../decision/typed-needs.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { render } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { wallsOf } from '../grid/grid.ts';
import { describeWindows } from '../needs/windows.ts';
import { WindowRuleSchema, type Rule, type WindowRule } from '../shapes.ts';
import type { TimeScene } from '../types.ts';
import type { Surroundings } from './days.ts';
import { needsIn } from './needs.ts';
import { hasHours } from './sparing.ts';

/** What has more than one reading is offered. What has none is a question that people answer. */
export function understand(
  text: string,
  speaker: Speaker,
  scene: TimeScene,
): Result<Understood<Rule>[]> {
  const { world: grid, terms, self } = scene;
  const zone = speaker.zone ?? grid.times.zone;
  const walls = wallsOf(grid, zone);
  const around: Surroundings = {
    today: dayAt(speaker.now, zone),
    days: [...new Set(walls.map((wall) => Math.floor(wall / DAY)))],
    minutes: grid.times.unit === 'hours' ? grid.times.minutes : undefined,
    isAsked: (minutes) =>
      walls.some(
        (wall) =>
          minutes * MINUTE >= wall % DAY && minutes * MINUTE <= (wall % DAY) + grid.cellLength,
      ),
  };
  // The group can meet without an optional person, so their needs only rank.
  const isOptional = terms.optional.has(self);
  // A need names its speaker's zone, so it means the same if the organiser changes the decision's.
  const clocks = grid.times.unit === 'hours' ? { zone } : {};

  const heard = needsIn(text, around);
  if (
    grid.times.unit === 'days' &&
    heard.some(({ readings }) => readings.some(({ windows }) => windows.some(hasHours)))
  )
    return refuse(
      'whole_days',
      say('This decision is about whole days, so a time of day cannot count.'),
    );

  /** Where "9:00" would be open to doubt in its turn, it is written "9:00 am". */
  function wordingsOf(rule: WindowRule, isWish: boolean): string[] {
    const phrase = asWish(describeWindows(rule, grid), isWish);
    const { language } = speaker;
    const withHalves = new Intl.Locale(language.locale, { hourCycle: 'h12' }).toString();
    return [language.locale, withHalves]
      .map((locale) => render(phrase, { ...language, locale }))
      .filter((words) => needsIn(words, around).every(({ sure }) => sure))
      .slice(0, 1);
  }

  const needs = heard.map((each): Understood<Rule> => {
    const { start, end, readings, sure, wish, aside, isAdding } = each;
    const words = text.slice(start, end);
    if (aside) return { text: words, aside };
    const rules = readings.filter((rule) => v.is(WindowRuleSchema, rule));
    const adds = isAdding && rules[0] && { adds: { ...rules[0], ...clocks } };
    const need = { text: words, wish: wish || isOptional, ...adds };
    if (sure && rules[0]) return { ...need, rule: { ...rules[0], ...clocks } };
    const suggestions = rules.flatMap((rule) => wordingsOf(rule, wish));
    return { ...need, ...(suggestions.length > 0 && { suggestions }) };
  });
  return ok(needs.length > 0 ? needs : [{ text, wish: isOptional }]);
}
