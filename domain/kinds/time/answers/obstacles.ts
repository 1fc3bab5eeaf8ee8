import { has, positionsOf, type Bitset } from '../../../eligibility/bitset.ts';
import { blockedBy } from '../../../eligibility/verdicts.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import { isBinding } from '../../../view/situation.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import { ableAt, attendanceIn, exactAttendanceIn, hopedAt } from './attendance.ts';
import { NO, UNANSWERED, YES } from './marks.ts';

/** What would have to change for one slot to work. */
export interface Obstacles {
  /** Required people who cannot come. */
  readonly absent: number;
  /** Stated needs that block it. No number of changes brings back a slot that has passed. */
  readonly needs: number;
  /** How many more the quorum would then still lack. */
  readonly short: number;
}

export function changesFor({ absent, needs, short }: Obstacles): number {
  return absent + needs + short;
}

/** For each slot. `blocked` is what each required need blocks, by the need's id. */
export function obstaclesIn(scene: TimeScene, blocked: ReadonlyMap<string, Bitset>): Obstacles[] {
  const stated = [...blocked].filter(([id]) => id !== 'required' && id !== 'quorum');
  const { requiredBySlot, people, own } = attendanceIn(scene);
  const self = people.find(({ id }) => id === scene.self);
  const quorum = blocked.has('quorum') ? scene.terms.quorum : 0;
  return scene.world.slots.map((_, option) => {
    // Only its owner knows of a private no that has not been told.
    const untold = Number(own?.slots[option] === NO && self?.voice.slots[option] === UNANSWERED);
    const absent = requiredBySlot[NO][option]! + (self?.optional ? 0 : untold);
    const blocking = stated.filter(([, bits]) => has(bits, option));
    return {
      absent,
      needs: blocking.some(([id]) => id === 'future') ? Infinity : blocking.length,
      short: Math.max(0, quorum - hopedAt(scene, option) + untold - absent),
    };
  });
}

/** The fewest changes lead, then the most people, then the most plain yeses. */
export function nearestMisses({ scene, needs, verdicts }: DecisionState<TimeTypes>): number[] {
  const blocked = new Map(needs.filter(isBinding).map((need) => [need.id, blockedBy(need)]));
  const changes = obstaclesIn(scene, blocked).map(changesFor);
  const { bySlot } = exactAttendanceIn(scene);
  return positionsOf(verdicts.out).sort(
    (a, b) =>
      changes[a]! - changes[b]! ||
      ableAt(bySlot, b) - ableAt(bySlot, a) ||
      bySlot[YES][b]! - bySlot[YES][a]!,
  );
}
