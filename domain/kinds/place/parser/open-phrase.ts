import { wallTimeAt } from '../../../calendar/zones.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { say, vocabulary } from '../../../words/phrase.ts';
import type { Speaker } from '../../../decision/needs.ts';
import { agreedDay, agreedHours, openRuleFor } from '../needs/agreed-hours.ts';
import { zoneOf } from '../needs/local-time.ts';
import type { PlaceScene } from '../scene.ts';
import type { Rule } from '../needs/rules.ts';
import { readWhen, type When } from './when-words.ts';
import { WordCursor } from './word-cursor.ts';

const OPEN = vocabulary('need_open', 'open, is open, be open, stays open, still open');

/** "Open Friday 19:00 to 22:00". The day becomes a date now, so the need never drifts. */
export function readOpen(
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
): Result<Rule> | undefined {
  const words = new WordCursor(text, speaker.language);
  const saysOpenFirst = words.take(OPEN);
  const when = whenIn(words, speaker, scene);
  if (!(saysOpenFirst || words.take(OPEN)) || !words.done) return undefined;
  if (when === 'unclear') return unclearTime();
  const rule = when ? openRuleFor(when) : agreedHours(scene);
  return rule && ok(rule);
}

/** By the clocks where the places are. With no day named, on the day that the group agreed on. */
export function whenIn(
  words: WordCursor,
  { now }: Speaker,
  { world, givens }: PlaceScene,
): When | 'unclear' | undefined {
  const zone = zoneOf(world.region);
  return readWhen(words, wallTimeAt(now, zone), givens.time && agreedDay(givens.time, zone));
}

export function unclearTime(): Refusal {
  return refuse(
    'time_unclear',
    say(
      'That could mean more than one time. A day with hours is clear, as in “Friday 19:00 to 22:00”.',
    ),
  );
}
