import type { Chance } from '../chance.ts';
import type { PublicOrder } from '../view/decision-state.ts';

/** How strongly lots lean to options that meet many needs, and so betray few. */
const LEAN = 20;

export function weightOf({ merit }: PublicOrder, option: number): number {
  return Math.exp(LEAN * merit!.scoreAt(option));
}

/** A weighted draw without replacement, among those that the shared needs find equally good. */
export function byLot(order: PublicOrder, among: readonly number[], seed: number): number[] {
  const { options, tierOf } = order;
  return among
    .map((option) => ({
      option,
      tier: tierOf(option),
      lot: -Math.log(uniformFor(seed, options.idAt(option))) / weightOf(order, option),
    }))
    .sort((a, b) => a.tier - b.tier || a.lot - b.lot)
    .map(({ option }) => option);
}

export function seedFrom(chance: Chance): number {
  return new DataView(chance.randomBytes(4).slice().buffer).getUint32(0);
}

/** By id, not position, so that an option keeps its lot when the list changes. */
function uniformFor(seed: number, id: string): number {
  let mixed = seed | 0;
  for (let at = 0; at < id.length; at++) {
    mixed = Math.imul(mixed ^ id.charCodeAt(at), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return ((Math.imul(mixed, 0x85ebca6b) >>> 0) + 1) / 2 ** 32;
}
