import type { KeptNeed } from './effect.ts';

/** What a quiet need may give away by itself over the room's life: on options, and on changes. */
export const ALLOWANCE = { clearing: 20, answers: 5 } as const;

/** How many more options it may clear after one yes from its owner. */
export const GRANT = 10;

export function clearingLeft({ granted, examined, dryPools }: KeptNeed): number {
  return ALLOWANCE.clearing + granted - examined.length - dryPools.length;
}

export function answersLeft({ answered }: KeptNeed): number {
  return ALLOWANCE.answers - answered.length;
}
