import type { Point } from '@parley/domain/geo/point.ts';
import {
  roughly,
  type CityApi,
  type Listing,
} from '@parley/domain/kinds/report/open311/city-api.ts';
import type { Result } from '@parley/domain/result.ts';
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { useRoom } from '../../page/room/room-context.ts';

/** The city's recent reports, asked for anew at another place or when the network is back. */
export function createCityListing(
  cityApi: CityApi,
  wanted: () => { near: Point | undefined } | undefined,
): () => Result<Listing> | undefined {
  const { state } = useRoom();
  const [listing, setListing] = createSignal<Result<Listing>>();
  const question = createMemo(() => {
    const asked = wanted();
    return (
      asked && JSON.stringify([asked.near && roughly(asked.near), state().sync.link === 'live'])
    );
  });
  createEffect(
    on(question, (asked) => {
      let isLatest = true;
      onCleanup(() => (isLatest = false));
      setListing(undefined);
      if (asked)
        void cityApi
          .recent(wanted()!.near, Date.now())
          .then((answer) => isLatest && setListing(answer));
    }),
  );
  return listing;
}
