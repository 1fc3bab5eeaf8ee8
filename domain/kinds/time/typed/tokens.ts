import { DAY, dayOf } from '../../../calendar/days.ts';
import { spell, wordsOf, type Language } from '../../../words/language.ts';
import { vocabulary } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { weekdayInWords } from '../grid/slot.ts';
import { WEEK } from '../needs/windows.ts';

const WORDS = {
  filler: vocabulary(
    'time-filler',
    'i, im, am i, a, on, in, the, of, at, do, is, are, it, me, for, my, be, make, need, must, have to, please, any, every, all, day, days, time, anytime, whenever, has to, should, id, would, start, starting, to be, to start',
  ),
  can: vocabulary(
    'time-can',
    'only, just, can, free, available, works, work for me, fine, ok, okay, good',
  ),
  not: vocabulary(
    'time-not',
    'not, no, never, cant, cannot, wont, dont, doesnt, nothing, neither, avoid, busy, away, unavailable, doesnt work, dont work',
  ),
  wish: vocabulary('time-wish', 'ideally, preferably, prefer, rather, if possible, hopefully'),
  and: vocabulary('time-and', 'and, also, plus'),
  or: vocabulary('time-or', 'or, nor'),
  but: vocabulary('time-but', 'but'),
  except: vocabulary('time-except', 'except, apart from, other than, but not, except for'),
  after: vocabulary('time-after', 'after, from, later than, no earlier than, at the earliest'),
  before: vocabulary(
    'time-before',
    'before, by, earlier than, no later than, done by, finish by, at the latest',
  ),
  until: vocabulary('time-until', 'until, till, to, through'),
  between: vocabulary('time-between', 'between'),
  oclock: vocabulary('time-oclock', 'oclock, h'),
  noon: vocabulary('time-noon', 'noon, midday'),
  midnight: vocabulary('time-midnight', 'midnight'),
  morning: vocabulary('time-morning', 'morning, mornings'),
  lunch: vocabulary('time-lunch', 'lunchtime, lunchtimes'),
  afternoon: vocabulary('time-afternoon', 'afternoon, afternoons'),
  evening: vocabulary('time-evening', 'evening, evenings, night, nights'),
  weekdays: vocabulary('time-weekdays', 'weekday, weekdays, workdays, during the week'),
  weekend: vocabulary('time-weekend', 'weekend, weekends'),
  today: vocabulary('time-today', 'today'),
  tomorrow: vocabulary('time-tomorrow', 'tomorrow'),
  thisWeek: vocabulary('time-this-week', 'this week'),
  nextWeek: vocabulary('time-next-week', 'next week'),
};

export type Word = keyof typeof WORDS;

export type Token =
  | { readonly is: Word | 'comma' | 'unknown' }
  | { readonly is: 'weekday' | 'month'; readonly value: number }
  | { readonly is: 'date'; readonly date: number; readonly month?: number; readonly year?: number }
  /** `sure`: it can only be on the 24-hour clock. `bare`: it might also be a day of the month. */
  | {
      readonly is: 'clock';
      readonly minutes: number;
      readonly sure: boolean;
      readonly bare: boolean;
      readonly text: string;
    };

const PIECE =
  /(?<iso>\d{4}-\d\d-\d\d)|(?<dotted>\d\d?\.\d\d?\.(?:\d{4})?)|(?<ordinal>\d\d?)(?:st|nd|rd|th|\.(?= *\p{L}))|(?<hour>\d\d?)(?:[:.](?<minute>\d\d))?(?!\d)(?: ?(?<half>[ap])\.?m\b\.?)?|(?<words>[\p{L}\p{M}'’ ]+)|(?<dash>[-–—])|(?<comma>[,;]|[.!](?= +\S))|(?<and>&)|\d+|[^\s.!]/gu;
const LONGEST_PHRASE = 3;

const lexicons = new WeakMap<Language, Map<string, Token>>();

function lexiconOf(language: Language): Map<string, Token> {
  if (lexicons.has(language)) return lexicons.get(language)!;
  const lexicon = new Map<string, Token>();
  for (let month = 1; month <= 12; month++) {
    for (const width of ['long', 'short'] as const) {
      const name = plain(
        spell(
          { instant: dayOf(2000, month, 1) * DAY, format: { month: width, timeZone: 'UTC' } },
          language,
        ),
      );
      for (const form of [name, name.slice(0, 3)]) lexicon.set(form, { is: 'month', value: month });
    }
  }
  for (const value of WEEK) {
    const name = plain(spell(weekdayInWords(value), language));
    const short = plain(spell(weekdayInWords(value, 'short'), language));
    const longer = [4, 5].filter(() => short.length > 2).map((length) => name.slice(0, length));
    for (const form of [name, `${name}s`, short, ...longer])
      lexicon.set(form, { is: 'weekday', value });
  }
  for (const [is, list] of Object.entries(WORDS)) {
    for (const word of wordsOf(list, language)) lexicon.set(plain(word), { is: is as Word });
  }
  return lexicons.set(language, lexicon).get(language)!;
}

export function tokensOf(text: string, language: Language): Token[] {
  const lexicon = lexiconOf(language);
  return [...text.toLowerCase().matchAll(PIECE)].flatMap(({ 0: whole, groups }): Token[] => {
    const { iso, dotted, ordinal, hour, minute, half, words, dash, comma, and } = groups!;
    if (words !== undefined) return wordTokens(plain(words).split(' ').filter(Boolean), lexicon);
    if (iso ?? dotted) {
      const [date, month, year] = (iso?.split('-').reverse() ?? dotted!.split('.')).map(
        (part) => Number(part) || undefined,
      );
      return [{ is: 'date', date: date ?? 0, month, year }];
    }
    if (ordinal) return [{ is: 'date', date: Number(ordinal) }];
    if (hour === undefined)
      return [{ is: dash ? 'until' : comma ? 'comma' : and ? 'and' : 'unknown' }];
    if (Number(minute) > 59 || (half && Number(hour) > 12)) return [{ is: 'unknown' }];
    const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
    const sure = half !== undefined || hours >= 12 || hour.startsWith('0');
    return [
      {
        is: 'clock',
        minutes: hours * 60 + Number(minute ?? 0),
        sure,
        bare: !half && !minute,
        text: whole,
      },
    ];
  });
}

function wordTokens(words: readonly string[], lexicon: ReadonlyMap<string, Token>): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !lexicon.has(words.slice(at, at + length).join(' '))) length--;
    const phrase = words.slice(at, at + length).join(' ');
    tokens.push(...(lexicon.has(phrase) ? [lexicon.get(phrase)!] : compound(phrase, lexicon)));
    at += length;
  }
  return tokens;
}

/** German joins a day and its part: "Dienstagabend". */
function compound(word: string, lexicon: ReadonlyMap<string, Token>): Token[] {
  for (let cut = 6; cut < word.length; cut++) {
    const [day, part] = [lexicon.get(word.slice(0, cut)), lexicon.get(word.slice(cut))];
    if (day?.is === 'weekday' && part) return [day, part];
  }
  return [{ is: 'unknown' }];
}
