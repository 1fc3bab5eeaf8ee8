import { difference, has } from '@parley/domain/eligibility/bitset.ts';
import type { Verdicts } from '@parley/domain/eligibility/verdicts.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { DotStyle } from '../../../map/dots/dot-sprites.ts';

/** `yours`: ruled out by nothing but the person's own private needs. */
export const LOOK = {
  out: 0,
  yours: 1,
  unverified: 2,
  unscreened: 3,
  works: 4,
} as const;

/** In the order of `LOOK`. */
export const DOT_STYLES: readonly DotStyle[] = [
  { shape: 'cross', colour: '--map-out', size: 0.8 },
  { shape: 'diamond', colour: '--yours', size: 0.8 },
  { shape: 'ring', colour: '--unverified', size: 0.9 },
  { shape: 'disc', colour: '--map-maybe', size: 0.75 },
  { shape: 'disc', colour: '--works', size: 1 },
];

/** How each place is drawn, given the verdicts in sight and the need that is left out of them. */
export function looksOf(
  { needs }: Pick<DecisionView, 'needs'>,
  verdicts: Verdicts,
  held?: string,
): Uint8Array {
  const active = needs.filter(({ id, required, aside }) => required && !aside && id !== held);
  const yoursAlone = active
    .filter(({ mine, rung }) => !mine || rung === 'shared')
    .reduce((rest, need) => difference(rest, need.verdicts.out), verdicts.out);

  const looks = new Uint8Array(verdicts.size);
  for (let option = 0; option < looks.length; option++) {
    if (has(verdicts.out, option)) looks[option] = has(yoursAlone, option) ? LOOK.yours : LOOK.out;
    else if (has(verdicts.unverified, option)) looks[option] = LOOK.unverified;
    else if (has(verdicts.unscreened, option)) looks[option] = LOOK.unscreened;
    else looks[option] = LOOK.works;
  }
  return looks;
}
