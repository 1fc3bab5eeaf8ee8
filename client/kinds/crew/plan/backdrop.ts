import {
  boundsAround,
  boundsOf,
  contains,
  cornersOf,
  type Bounds,
} from '@parley/domain/geo/bounds.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { BUNDLED_PACK } from '@parley/domain/region/pack/bundled.ts';
import { readPack } from '@parley/domain/region/pack/read-pack.ts';
import type { Region } from '@parley/domain/region/region.ts';
import { createMemo, createResource, type Accessor } from 'solid-js';
import type { MapViewProps } from '../../../map/map-view.tsx';
import { surroundings } from '../../../page/device/surroundings.ts';
import { useCrew } from '../use-crew.ts';

const MARGIN_METRES = 200;
const EARTH: Bounds = { south: -55, west: -170, north: 70, east: 170 };

async function bundledRegion(): Promise<Region | undefined> {
  const file = await surroundings.library.pack(BUNDLED_PACK);
  const read = file?.ok ? await readPack(file.value) : undefined;
  return read?.ok ? read.value : undefined;
}

/** A crew has no streets of its own. It borrows those of the room's places, or of the app. */
export function createBackdrop(
  points: Accessor<readonly Point[]>,
): Accessor<Pick<MapViewProps, 'bounds' | 'streets' | 'credit'>> {
  const { room } = useCrew();
  const inRoom = createMemo(() =>
    room()
      .decisions.flatMap(({ view }) => view?.kind.regionOf?.(view.scene.world) ?? [])
      .at(-1),
  );
  const [bundled] = createResource(() => !inRoom(), bundledRegion);

  return createMemo(() => {
    const region = inRoom() ?? bundled.latest;
    const around = points().flatMap((point) => cornersOf(boundsAround(point, MARGIN_METRES)));
    const bounds = around.length > 0 ? boundsOf(around) : (inRoom()?.bounds ?? EARTH);
    const isOfUse =
      region?.bounds && (inRoom() || points().some((point) => contains(region.bounds!, point)));
    return isOfUse ? { bounds, streets: region, credit: region.source.credit } : { bounds };
  });
}
