import type { Bounds } from '@parley/domain/geo/bounds.ts';
import { packFeed } from '@parley/domain/kinds/place/transit/feed-pack.ts';

export interface FeedJob {
  readonly bytes: Uint8Array;
  readonly bounds: Bounds;
}

// A throw ends in the page's `error` handler, which a rejected promise would never reach.
addEventListener('message', ({ data: { bytes, bounds } }: MessageEvent<FeedJob>) =>
  packFeed(bytes, bounds, (share) => postMessage(share)).then(
    (feed) => postMessage(feed),
    reportError,
  ),
);
