import type { Givens, Scene } from '../decision/scene.ts';
import type { Standing } from '../room/decisions/consent.ts';

/**
 * A group may ask where before it asks when. Such a decision takes the first time that is agreed
 * after it, unless one from before it was still to come when it was opened. One that was over by
 * then was for last week's outing, and is dropped.
 */
export function withLaterTime(
  scene: Scene,
  { decision }: Standing,
  later: readonly (Givens | undefined)[],
): Scene {
  const [opening] = decision.accepted;
  const { time, clocks } = later.find((givens) => givens?.time) ?? {};
  const hasOwn = scene.givens.time !== undefined && scene.givens.time.end > opening!.at;
  return hasOwn ? scene : { ...scene, givens: { ...scene.givens, time, clocks } };
}
