import { MINUTE } from '../../../calendar/days.ts';
import { wallTimeAt } from '../../../calendar/zones.ts';
import type { Speaker } from '../../../decision/needs.ts';
import { agreedDay, agreedHours, openRuleFor } from '../needs/agreed-hours.ts';
import { localTime, zoneOf } from '../needs/local-time.ts';
import type { PlaceScene } from '../scene.ts';
import { agreedMeeting, likelyLeaving } from '../travel/meeting-time.ts';
import {
  hasRepeats,
  only,
  pieceIn,
  question,
  TIME_PIECES,
  type Part,
  type Said,
} from './pieces.ts';
import { whenIn } from './when.ts';

export interface Setting {
  readonly speaker: Speaker;
  readonly scene: PlaceScene;
}

/** "Open Friday 19:00 to 22:00", "dinner at 7". The day becomes a date, so it never drifts. */
export function hoursPart(all: readonly Said[], setting: Setting): Part | undefined {
  const times = only(all, ...TIME_PIECES);
  const said = only(all, 'open', 'closed', ...TIME_PIECES);
  if (said.length === 0) return undefined;
  const closed = only(said, 'closed')[0];
  // "Not closed on Sunday" asks for something, and "not on Sunday" for nothing that hours can say.
  if (closed ? !closed.negated : said.some(({ negated }) => negated)) return question(said);
  const saysOpen = only(said, 'open', 'closed').length > 0;
  if (times.length === 0) {
    const agreed = agreedHours(setting.scene);
    return agreed ? { said, readings: [[agreed]], sure: true } : question(said);
  }

  const days = only(times, 'weekday');
  if (days.length > 1) {
    const rest = times.filter((each) => !days.includes(each));
    const rules = days.map((day) => openRuleFor(timesIn([day, ...rest], setting).readings[0]!));
    const each = rules.map((rule) => [rule]);
    return { said, readings: days[1]!.isAlternative ? each : [rules, ...each], sure: false };
  }
  const { readings, isClear } = timesIn(times, setting);
  const isMeal = only(said, 'part').some((each) => pieceIn([each], 'part')!.isMeal);
  // Without "open", only a whole appointment is plainly about opening hours.
  const isAppointment =
    pieceIn(said, 'hours')?.readings[0]!.from !== undefined &&
    (isMeal || only(said, 'day', 'weekday').length > 0);
  const isOne = !hasRepeats(only(said, 'day', 'weekday', 'hours'));
  return {
    said,
    readings: readings.map((when) => [openRuleFor(when)]),
    sure: isClear && isOne && (saysOpen || isAppointment),
  };
}

/** When a journey by public transport begins: as the words say, or in time for the meeting. */
export function leavingIn(
  said: readonly Said[],
  setting: Setting,
): { leaving: { date: string; time: string }; isClear: boolean } {
  const times = only(said, ...TIME_PIECES);
  const { readings, isClear } = timesIn(times, setting);
  const [when] = readings;
  if (when?.from !== undefined)
    return { leaving: localTime(when.day, when.from), isClear: isClear && when.to === undefined };
  const { speaker, scene } = setting;
  const usual = likelyLeaving(agreedMeeting(scene.givens), speaker.now);
  return {
    leaving: localTime(0, wallTimeAt(usual, zoneOf(scene.world.region)) / MINUTE),
    isClear: times.length === 0,
  };
}

/** By the clocks where the places are. With no day named, on the day that the group agreed on. */
function timesIn(said: readonly Said[], { speaker, scene }: Setting): ReturnType<typeof whenIn> {
  const zone = zoneOf(scene.world.region);
  const { time } = scene.givens;
  return whenIn(said, wallTimeAt(speaker.now, zone), time && agreedDay(time, zone));
}
