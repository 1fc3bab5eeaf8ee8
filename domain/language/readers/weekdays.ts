import { bookOf } from '../lookup/phrase-book.ts';
import { type Heard, type Token } from '../tokens.ts';

export interface HeardWeekdays extends Heard {
  /** Monday is 0. */
  readonly weekdays: readonly number[];
}

const NAMES = bookOf(
  [
    'monday, mondays, mon, mo, montag, montags, montage',
    'tuesday, tuesdays, tue, tues, tu, dienstag, dienstags, dienstage, di',
    'wednesday, wednesdays, wed, weds, we, mittwoch, mittwochs, mi',
    'thursday, thursdays, thu, thur, thurs, th, donnerstag, donnerstags, donnerstage, do',
    'friday, fridays, fri, fr, freitag, freitags, freitage',
    'saturday, saturdays, sat, sa, samstag, samstags, samstage, sonnabend, sonnabends',
    'sunday, sundays, sun, su, sonntag, sonntags, sonntage, so',
  ].entries(),
);
const GROUPS = bookOf<readonly number[]>([
  [
    [0, 1, 2, 3, 4],
    `weekday, weekdays, weeknight, weeknights, week day, week days, workday, workdays, work days, working days, during the week, in the week,
     wochentag, wochentags, wochentage, wochentagen, werktag, werktags, werktage, werktagen, unter der woche, in der woche`,
  ],
  [[5, 6], 'weekend, weekends, week end, wknd, wochenende, wochenenden, wochenends'],
]);
const UNTIL = bookOf([[true, '-, –, —, to, until, till, til, through, thru, bis']]);
/** Short names that are everyday words too. */
const ALSO_WORDS = new Set(['we', 'th', 'do', 'so']);
const LISTING = /^(?:[-–—,./+&]|und|oder|bis|noch)$/;
const BEFORE_A_DAY = /^(?:am|ab|bis|nur|ausser|nicht|kein|jeden|nachsten|diesen)$/;
const AFTER_A_DAY =
  /^(?:\d.*|ab|bis|von|nach|vor|geht|passt|kann|nicht|ganztags|ganztagig|morgens|abends?|(?:vor|nach)?mittags?)$/;

/** One day by its name. */
export function weekdayAt(
  tokens: readonly Token[],
  at: number,
): (Heard & { weekday: number }) | undefined {
  const name = NAMES.at(tokens, at);
  if (!name || (ALSO_WORDS.has(tokens[at]!.word) && !standsAsDay(tokens, at))) return undefined;
  const isShortened = tokens[at]!.word.length <= 5 && tokens[at + 1]?.word === '.';
  return { weekday: name.meaning, length: isShortened ? 2 : 1 };
}

/** "Tuesdays", "Mon–Wed", "weekends", "unter der Woche". */
export function weekdaysAt(tokens: readonly Token[], at: number): HeardWeekdays | undefined {
  const group = GROUPS.at(tokens, at);
  if (group) return { weekdays: group.meaning, length: group.length };
  const first = weekdayAt(tokens, at);
  if (!first) return undefined;
  const joint = UNTIL.at(tokens, at + first.length)?.length ?? 0;
  const next = at + first.length + joint;
  const last = joint > 0 || tokens[next]?.hyphened ? weekdayAt(tokens, next) : undefined;
  if (!last) return { weekdays: [first.weekday], length: first.length };
  const count = ((last.weekday - first.weekday + 7) % 7) + 1;
  return {
    weekdays: Array.from({ length: count }, (_, step) => (first.weekday + step) % 7),
    length: next + last.length - at,
  };
}

/** German joins a day and its part, as in "Freitagabend". This makes two tokens of it. */
export function withDaysApart(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => {
    const [, day, part] =
      /^(\w+tag|mittwoch|sonnabend)s?((?:vor|nach)?mittags?|abends?|morgens?|fruh|nacht)$/.exec(
        token.word,
      ) ?? [];
    if (!day || !part) return [token];
    const cut = token.end - part.length;
    return [
      { ...token, word: day, end: cut },
      { ...token, word: part === 'morgen' ? 'morgens' : part, start: cut, hyphened: false },
    ];
  });
}

function standsAsDay(tokens: readonly Token[], at: number): boolean {
  const isBeside = (step: number): boolean => {
    let next = at + step;
    while (LISTING.test(tokens[next]?.word ?? '')) next += step;
    const isTied = next !== at + step || tokens[Math.max(at, next)]?.hyphened;
    return !!isTied && next >= 0 && tokens[next]?.word.length === 2 && !!NAMES.at(tokens, next);
  };
  if (tokens.every(({ word }, each) => each === at || word === '.')) return true;
  if (isBeside(1) || isBeside(-1)) return true;
  const after = tokens.slice(at + 1, at + 3).find(({ word }) => word !== '.' && word !== ',');
  if (at === 0 && /^\d/.test(after?.word ?? '')) return true;
  return (
    /^\p{Lu}/u.test(tokens[at]!.typed) &&
    (BEFORE_A_DAY.test(tokens[at - 1]?.word ?? '') || AFTER_A_DAY.test(after?.word ?? ''))
  );
}
