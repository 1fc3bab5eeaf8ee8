import { DAY } from '../../calendar/days.ts';
import { dayAt, instantOn } from '../../calendar/zones.ts';
import { DATE } from '../../calendar/wording.ts';
import { say, type Phrase, type PhraseValue, type Quantity } from '../../words/phrase.ts';
import type { Demand } from './plan/brief.ts';
import type { Job, Resource, Span } from './shapes.ts';

const CLOCK = { hour: '2-digit', minute: '2-digit' } as const;

export function demandInWords({ type, count, capacity }: Demand): Phrase {
  if (type === undefined) return say('{count} person|{count} people', { count });
  return capacity
    ? say('{count} × {type} for {capacity}', { count, type, capacity })
    : say('{count} × {type}', { count, type });
}

export function hoursInWords(minutes: number): Phrase {
  return say('{count} hour|{count} hours', { count: Math.round(minutes / 0.6) / 100 });
}

export const clockAt = (instant: number, timeZone: string): Quantity => ({
  instant,
  format: { ...CLOCK, timeZone },
});
export const dateAt = (instant: number, timeZone: string): Quantity => ({
  instant,
  format: { ...DATE, timeZone },
});

/** On the event's clocks, as that is where everyone will be. */
export function spanInWords(span: Span | undefined, zone: string): Phrase {
  if (!span) return say('Any time');
  const { start, end } = span;
  const values = { day: dateAt(start, zone), from: clockAt(start, zone), to: clockAt(end, zone) };
  const isMidnight = (instant: number): boolean =>
    instantOn(dayAt(instant, zone), 0, zone) === instant;
  if (isMidnight(start) && isMidnight(end))
    return dayAt(start, zone) === dayAt(end - 1, zone)
      ? say('{day}, all day', values)
      : say('all of {day} to {lastDay}', { ...values, lastDay: dateAt(end - 1, zone) });
  return end - start < DAY
    ? say('{day}, {from}–{to}', values)
    : say('{day}, {from} until {lastDay}, {to}', { ...values, lastDay: dateAt(end, zone) });
}

export function clocksInWords({ start, end }: Span, zone: string): Phrase {
  return say('{from}–{to}', { from: clockAt(start, zone), to: clockAt(end, zone) });
}

export function availableInWords(
  available: readonly Span[] | undefined,
  zone: string,
): PhraseValue {
  if (available?.length === 0) return say('Not at all');
  return available ? available.map((span) => spanInWords(span, zone)) : say('Any time');
}

/** What a job asks for: people, their skills, and things. */
export function needsInWords({ people, essential, skills, things }: Job): Phrase[] {
  const team = demandInWords({ count: people });
  const skilled = skills.length > 0 ? say('{team} with {skills}', { team, skills }) : team;
  return [
    ...(essential ? [say('Essential')] : []),
    ...(people > 0 ? [skilled] : []),
    ...things.map(demandInWords),
  ];
}

/** What a volunteer or thing brings, and its limits, but for when it is available. */
export function traitsInWords(resource: Resource): PhraseValue[] {
  const { type, quantity, capacity, skills, mostMinutes, mostMetres } = resource;
  return [
    type !== undefined && demandInWords({ type, count: quantity, capacity }),
    skills.length > 0 &&
      (type === undefined ? skills : say('needs someone with {skills}', { skills })),
    mostMinutes !== undefined && say('at most {most}', { most: hoursInWords(mostMinutes) }),
    mostMetres !== undefined && say('within {way}', { way: { metres: mostMetres } }),
  ].filter((trait) => trait !== false);
}
