import type { Instant } from './zones.ts';

/** Its end is not included. */
export type Period = readonly [start: Instant, end: Instant];

/** In order, with those that overlap as one. Those that only touch can stay apart, as days do. */
export function merged(periods: readonly Period[], touching: 'join' | 'apart' = 'join'): Period[] {
  const result: [Instant, Instant][] = [];
  for (const [start, end] of periods
    .filter(([from, to]) => from < to)
    .sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && (start < last[1] || (start === last[1] && touching === 'join')))
      last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** What is left of some periods outside the gaps. */
export function outside(periods: readonly Period[], gaps: readonly Period[]): readonly Period[] {
  return gaps.reduce(
    (left, [from, to]) =>
      left
        .flatMap(([start, end]): Period[] => [
          [start, Math.min(end, from)],
          [Math.max(start, to), end],
        ])
        .filter(([start, end]) => start < end),
    periods,
  );
}
