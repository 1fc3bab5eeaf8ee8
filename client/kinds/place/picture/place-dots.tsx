import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createMemo, type JSX } from 'solid-js';
import { Dots } from '../../../map/dots/dots.tsx';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { DOT_STYLES, looksOf } from './looks.ts';

/** The room's places on a small map, to find one's way by. */
export function PlaceDots(): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const looks = createMemo(() => looksOf(decision(), decision().verdicts));
  return <Dots points={decision().scene.world.places} styles={DOT_STYLES} looks={looks()} />;
}
