import { boundsAround } from '@parley/domain/geo/bounds.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import type { Region } from '@parley/domain/region/region.ts';
import { Show, type JSX } from 'solid-js';
import type { MapViewProps } from '../../../map/map-view.tsx';
import { Tiles } from '../../../map/base/tiles.tsx';

const IN_SIGHT_METRES = 600;

export function backdropOf(
  centre: Point,
  region: Region | undefined,
): Pick<MapViewProps, 'bounds' | 'heart' | 'streets' | 'credit'> {
  return {
    bounds: boundsAround(centre, IN_SIGHT_METRES),
    heart: centre,
    streets: region,
    credit: region?.source.credit,
  };
}

/** The bundled region has streets of its own. Anywhere else, a tile server is offered. */
export function BaseMap(props: { centre: Point; region: Region | undefined }): JSX.Element {
  return (
    <Show when={!props.region}>
      <Tiles around={props.centre} scope="reports" />
    </Show>
  );
}
