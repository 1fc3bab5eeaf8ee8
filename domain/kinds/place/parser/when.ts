import { DAY, MINUTE, MINUTES_PER_DAY, nextWeekday, type Day } from '../../../calendar/days.ts';
import type { WallTime } from '../../../calendar/zones.ts';
import { NOON } from '../../../language/readers/clock.ts';
import type { Hours } from '../../../language/readers/hours.ts';
import type { When } from '../needs/agreed-hours.ts';
import { NIGHT_ENDS } from '../needs/local-time.ts';
import { only, pieceIn, type PartOfDay, type Said } from './pieces.ts';

type Times = Omit<When, 'day'>;

/** When something in each part of the day can begin. */
const SPANS: Readonly<Record<PartOfDay, readonly [earliest: number, latest: number]>> = {
  morning: [4 * 60, NOON - 1],
  noon: [11 * 60, 15 * 60],
  afternoon: [NOON, 19 * 60],
  evening: [16 * 60, MINUTES_PER_DAY + 4 * 60],
  late: [20 * 60, MINUTES_PER_DAY + 5 * 60],
};

/** What is offered for a part of the day without hours. */
const USUAL_TIMES: Readonly<Record<PartOfDay, Times>> = {
  morning: { from: 9 * 60, to: 11 * 60 },
  noon: { from: 12 * 60, to: 14 * 60 },
  afternoon: { from: 15 * 60, to: 17 * 60 },
  evening: { from: 19 * 60, to: 22 * 60 },
  late: { from: 23 * 60 - 1, to: 23 * 60 },
};

/** The times that a clause may mean, the likeliest first. `isClear` if nobody would disagree. */
export function whenIn(
  said: readonly Said[],
  now: WallTime,
  usualDay?: Day,
): { readings: When[]; isClear: boolean } {
  const today = Math.floor(now / DAY);
  const minute = Math.floor((now - today * DAY) / MINUTE);
  const [named, weekday, hours] = [
    pieceIn(said, 'day'),
    pieceIn(said, 'weekday'),
    pieceIn(said, 'hours'),
  ];
  if (pieceIn(said, 'now') && !hours)
    return { readings: [{ day: today, from: minute }], isClear: !named && !weekday };

  const part = pieceIn(only(said, 'part').reverse(), 'part')?.part ?? named?.part;
  const fitting = hours?.readings.filter((each) => part && fits(each, part)) ?? [];
  const meant = (fitting.length > 0 ? fitting : (hours?.readings ?? []))
    .toSorted((one, other) => Number(isUsual(other)) - Number(isUsual(one)))
    .map((each) => timesOf(each, part));
  const clear = hours ? meant.length === 1 : !part;
  const readings = (hours ? meant : [part ? USUAL_TIMES[part] : {}]).map((times): When => {
    const firstDay =
      named?.day ?? (weekday ? nextWeekday(today, weekday.weekday) : (usualDay ?? today));
    // In the small hours, "until 2am" is still about the night that began yesterday.
    const isThisNight = firstDay === today && !weekday && (!named || part === 'evening');
    if (isThisNight && minute < NIGHT_ENDS && (times.from ?? 0) - MINUTES_PER_DAY >= minute)
      return { day: today - 1, ...times };
    const isOver = !named && firstDay === today && (times.to ?? times.from ?? Infinity) < minute;
    return { day: isOver ? firstDay + (weekday ? 7 : 1) : firstDay, ...times };
  });
  const agrees = !named || !weekday || nextWeekday(named.day, weekday.weekday) === named.day;
  return { readings, isClear: clear && agrees && !named?.guessed && !weekday?.guessed };
}

function fits({ from, to }: Hours, part: PartOfDay): boolean {
  const start = (from ?? to)!;
  const [earliest, latest] = SPANS[part];
  // "Tonight until 5" ends at dawn.
  if (latest > MINUTES_PER_DAY && from === undefined) return start < NIGHT_ENDS || start > 18 * 60;
  return [start, start + MINUTES_PER_DAY].some((each) => each >= earliest && each <= latest);
}

/** Friends go out in the evening. */
function isUsual(hours: Hours): boolean {
  if (hours.from === undefined) return fits(hours, 'evening');
  return hours.from >= 17 * 60 && hours.from <= (hours.to === undefined ? 22 : 20) * 60;
}

function timesOf({ from, to }: Hours, part?: PartOfDay): Times {
  const isLate = part === 'evening' || part === 'late';
  let start = (from ?? to)!;
  if (isLate && start === NOON) start = MINUTES_PER_DAY;
  if (start < NIGHT_ENDS && (isLate || from === undefined)) start += MINUTES_PER_DAY;
  // "Until 23:00" asks for the last minute before it.
  if (from === undefined) return { from: start - 1, to: start };
  if (to === undefined) return { from: start };
  return {
    from: start,
    to: start + ((to - from + MINUTES_PER_DAY) % MINUTES_PER_DAY || MINUTES_PER_DAY),
  };
}
