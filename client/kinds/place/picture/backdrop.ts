import { boundsAround } from '@parley/domain/geo/bounds.ts';
import { hasPosition, type Point } from '@parley/domain/geo/point.ts';
import type { PlaceScene } from '@parley/domain/kinds/place/scene.ts';
import type { MapViewProps } from '../../../map/map-view.tsx';

/** Fewer places than this are best seen all at once. */
const CROWD = 100;

/** What every map of a decision starts from: its area, its streets, and whose data that is. */
export function backdropOf({
  terms: { area },
  world,
}: PlaceScene): Pick<MapViewProps, 'bounds' | 'heart' | 'streets' | 'credit'> {
  const credits = world.packs.map(({ source: { credit, name, date } }) =>
    [credit ?? name, date].filter(Boolean).join(' · '),
  );
  const pinned = world.places.filter(hasPosition);
  return {
    bounds: area ? boundsAround(area.centre, area.metres) : world.bounds,
    heart: area || pinned.length < CROWD ? undefined : heartOf(pinned),
    streets: world.region,
    credit: [...new Set(credits)].join('; '),
  };
}

/** The median of a sample, which lies where places are thick. */
function heartOf(places: readonly Point[]): Point {
  const sample = Array.from(
    { length: CROWD },
    (_, at) => places[Math.floor((at / CROWD) * places.length)]!,
  );
  const median = (axis: keyof Point): number =>
    sample.map((place) => place[axis]).sort((a, b) => a - b)[CROWD / 2]!;
  return { lat: median('lat'), lon: median('lon') };
}
