import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { clockAt, NOON } from '../../../language/readers/clock.ts';
import type { Cue } from '../../../language/sentences/cues.ts';
import { EVENING, hoursAt, partOfDayAt, type Hours } from '../../../language/readers/hours.ts';
import { marksOf, type Found, type Mark, type Span } from '../../../language/sentences/marks.ts';
import { quantityAt } from '../../../language/readers/quantity.ts';
import type { Token } from '../../../language/tokens.ts';
import { weekdayAt } from '../../../language/readers/weekdays.ts';
import { daysAt, type HeardDays, type Surroundings } from './days.ts';

/** What people say about their time, beyond what they say about anything. */
const SAYINGS = {
  only: 'only, just, nothing but, nur, erst, ausschließlich',
  can: `im in, can, could, free, available, able to, have time, got time, kann, könnte, zeit, verfügbar`,
  /** It allows a time, and may or may not rule out the others. */
  fine: `yes, yep, ja, could do, kann auch, works, work, suits, suit, fine, ok, okay, good, great, perfect, alright, possible, doable, im off, i am off, wide open, im open, nothing on on, day off, have nothing, got nothing, nothing planned, no plans, no work, no school, i dont work, i do not work, not working, we dont work, happy with, fine with, ok with, good with, works now, fine now, ok now, 👍, ✅,
         geht, gehts, frei, hab nichts, habe nichts, hab ich nichts, habe ich nichts, hab ich nichts vor, nichts vor, gehen, ginge, passt, passen, klappt, gut, perfekt, super, prima, möglich, in ordnung`,
  /** "I have Friday off" is a yes, and "Friday is off" a no. */
  off: 'off',
  /** They make a limit of a moment. */
  earliest: 'earliest, soonest, at the earliest, frühestens, das früheste',
  latest: 'latest, at the latest, spätestens, das späteste',
  than: 'than, rather than, instead of, als, statt, anstatt',
  also: 'too, as well, after all, additionally, auch, ebenfalls, zusätzlich',
  without: `doesnt work, dont work for, wont work, does not work, do not work for, no good, out, no can do, just not, nur nicht, have no time, unavailable, impossible, rule out, ❌, 🚫,
            geht nicht, gehen nicht, geht gar nicht, passt nicht, klappt nicht, keine zeit, unmöglich, raus, fällt flach, fällt weg`,
  busy: `busy, away, booked, booked up, full, packed, fully booked, tied up, blocked, taken, occupied, on holiday, on vacation, on leave, out of town, out of office, ooo, abroad, im off to, travelling, traveling,
         i work, we work, i only work, i also work, i usually work, i always work, i often work, got plans, im working, working, at work, have work, have to work, got work, in class, at school, at uni, on call, on shift, have plans,
         beschäftigt, weg, verreist, unterwegs, verplant, voll, belegt, verhindert, ausgebucht, urlaub, dienstreise, nicht da, arbeite, arbeiten, auf der arbeit, bei der arbeit`,
  /** At the time that follows, they become free. */
  arrives: `clock off, clock out, knock off, im done, im finished, im home, im off work, get up, finish work, finish, get off work, get off, off work, out of work, get out, get home, get back, back, land, arrive, be there, get there, start, feierabend, zurück, wieder da, da sein`,
  leaves: `start work, leave, be home, be back, be done, be gone, be finished, head off, head out, have to go, need to go, gotta go, done, end, wrap up, los, muss weg, muss ich weg, fertig, zu hause sein, schluss`,
  wish: 'best, better, ideal, easiest, easier, works best, work best, suits me best, favourite, favorite, preference, besser, wäre perfekt, lieb, am allerliebsten',
  /** A wish against. */
  meh: 'not great, isnt great, arent great, not ideal, isnt ideal, arent ideal, not the best, passt nicht so, nicht so gut, nicht ideal, nicht optimal, ungern',
  weary:
    'cant leave, cannot leave, doubt, a maybe, last choice, last resort, tough, tight, awkward, a struggle, a pain, a nightmare, hectic, ungünstig, eng, knapp, blöd, doof, stressig',
  /** It may be what the group is planning, or what stands in its way. */
  event:
    'meeting, meetings, dinner, drinks, something, thing, things, stuff, termin, termine, was, etwas',
  /** With "free", it is a no. */
  keeps: 'keep, keeping, halten, freihalten',
  allDay: `all day, any time, anytime, the whole day, whole day, ganztags, ganztägig, den ganzen tag, jederzeit`,
  early: 'early, too early, first thing, zu früh, so früh, frühen, früher',
  late: 'late, too late, later, spät, zu spät, so spät, späten, später',
  filler: `day, days, time, times, every, make, make it, meet, usually, generally, normally, mostly, never mind, starting, so is, so are, same for, same with, ditto, dito, sometime, some time, irgendwann, slot, slots, around, otherwise not, nothing else, sonst nicht, sonst nie,
           am, an, in, um, gegen, tag, tage, tagen, jeden, jeder, jedem, allen, jetzt doch, meistens, meist, generell, grundsätzlich`,
} as const;

export type Piece = Span & { readonly guessed?: boolean | undefined } & Meaning;

type Meaning =
  | { readonly is: Cue | keyof typeof SAYINGS | 'unknown' }
  | ({ readonly is: 'days' } & Omit<HeardDays, 'length'>)
  /** `part`: a part of the day. `moment`: "at 7", which has only a `from`. */
  | {
      readonly is: 'hours' | 'part' | 'moment';
      readonly readings: readonly Hours[];
      readonly guessed?: boolean;
    };

const MAYBE = /^(?:maybe|perhaps|possibly|vielleicht|vllt|eventuell|evtl)$/i;
const HAVING = /\b(?:have|has|got|get|take|taking|took|booked|days?)\b[^,.;]*$/i;
const SAID = bookOf(Object.entries(SAYINGS) as [keyof typeof SAYINGS, string][]);
const ROUGH_HOURS = bookOf<readonly Hours[]>([
  [
    [{ from: 17 * 60 }, { from: 18 * 60 }],
    'after work, after hours, nach der arbeit, nach feierabend',
  ],
  [
    [{ from: 9 * 60, to: 17 * 60 }],
    'office hours, working hours, work hours, business hours, daytime, daytimes, during the day, tagsüber, arbeitszeit, bürozeiten',
  ],
  [[{ from: 13 * 60 }, { from: 14 * 60 }], 'after lunch, nach dem mittagessen'],
  [[{ to: 12 * 60 }], 'before lunch, vor dem mittagessen, am morgen'],
]);
const SPELLED =
  `monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays
  weekend weekends weekday weekdays morning mornings afternoon afternoons evening evenings tomorrow before after until between
  montag dienstag mittwoch donnerstag freitag samstag sonntag wochenende vormittags nachmittags abends morgens`.split(
    /\s+/,
  );

export function piecesOf(text: string, around: Surroundings): Piece[] {
  const subjectAt = (tokens: readonly Token[], at: number): Found<Meaning> | undefined =>
    meaningsAt(tokens, at, around).sort((one, other) => other.length - one.length)[0];
  const marks = marksOf(text, { subjectAt, words: SPELLED });
  return marks.flatMap((mark, at): Piece[] => {
    const { start, end } = mark;
    // "Tuesday maybe" is an answer as often as a wish, and "Friday?" only puts it forward.
    const guessed = MAYBE.test(text.slice(start, end)) || /^\s*\?\s*$/.test(text.slice(end));
    if (isPause(text, marks, at)) return [{ is: 'comma', start, end }];
    if (isAdding(text, marks, at)) return [{ is: 'also', start, end }];
    if (mark.role !== 'subject') return [{ is: mark.role, start, end, guessed }];
    if (mark.subject.is === 'off')
      return [{ is: HAVING.test(text.slice(0, start)) ? 'fine' : 'weary', start, end }];
    const piece = {
      ...mark.subject,
      start,
      end,
      ...((mark.mended || guessed) && { guessed: true }),
    };
    if (/^kann auch$/i.test(text.slice(start, end))) return [piece, { is: 'also', start, end }];
    return /^(?:tonight|weeknights?)$/i.test(text.slice(start, end))
      ? [piece, { is: 'part', readings: [EVENING], start, end }]
      : [piece];
  });
}

/** In "I'm also free on Monday", the "also" joins nothing, but adds to what was said before. */
function isAdding(text: string, marks: readonly Mark<Meaning>[], at: number): boolean {
  const [before, mark] = [marks[at - 1], marks[at]!];
  const followsVerb = before?.role === 'subject' && before.subject.is === 'can';
  return (
    /^(?:also|außerdem)$/i.test(text.slice(mark.start, mark.end)) &&
    (!before || followsVerb || before.role === 'person' || before.role === 'filler')
  );
}

/** An emoji before a day stands for a comma: "can't do Tuesday 😭 weekends are best". */
function isPause(text: string, marks: readonly Mark<Meaning>[], at: number): boolean {
  const [mark, next] = [marks[at]!, marks[at + 1]];
  return (
    mark.role === 'filler' &&
    /\p{Extended_Pictographic}/u.test(text.slice(mark.start, mark.end)) &&
    next?.role === 'subject' &&
    next.subject.is === 'days'
  );
}

/** Between two that are as long, the earlier counts. */
function meaningsAt(tokens: readonly Token[], at: number, around: Surroundings): Found<Meaning>[] {
  const found: Found<Meaning>[] = [];
  const add = (heard: { length: number }, subject: Meaning): number =>
    found.push({ subject, length: heard.length });
  const days = daysAt(tokens, at, around);
  if (days) add(days, { is: 'days', ...days });
  const rough = ROUGH_HOURS.at(tokens, at);
  if (rough) add(rough, { is: 'hours', readings: rough.meaning, guessed: true });
  const [part, hours, clock] = [partOfDayAt(tokens, at), hoursAt(tokens, at), clockAt(tokens, at)];
  if (part) add(part, { is: 'part', readings: part.readings });
  // "After 2 hours" and "2-3 people" are no times of day.
  if (hours && !(hours.bare && quantityAt(tokens, at + hours.length - 1)))
    add(hours, { is: 'hours', readings: hours.readings });
  // "Not until after 6" is "not until 6".
  const later = /^(?:until|till?)$/.test(tokens[at]!.word) ? hoursAt(tokens, at + 1) : undefined;
  if (later && tokens[at + 1]!.word === 'after')
    add(
      { length: later.length + 1 },
      { is: 'hours', readings: later.readings.map(({ from }) => ({ to: from! })) },
    );
  const isAnnounced = /^(?:at|@|um|gegen|around)$/.test(tokens[at - 1]?.word ?? '');
  if (clock && (!clock.bare || isAnnounced))
    add(clock, { is: 'moment', readings: clock.readings.map((from) => ({ from })) });
  // "Sat am".
  const isAfterDay =
    weekdayAt(tokens, at - 1) &&
    !/^[\p{L}\d]/u.test(tokens[at + 1]?.word.replace(/^(?:or|and|only|please)$/, '') ?? '');
  if (isAfterDay && /^[ap]m$/.test(tokens[at]!.word))
    add(
      { length: 1 },
      { is: 'part', readings: [tokens[at]!.word === 'am' ? { to: NOON } : { from: NOON }] },
    );
  const said = SAID.at(tokens, at);
  if (said) add(said, { is: said.meaning });
  return found;
}
