import type { Bounds } from '@parley/domain/geo/bounds.ts';
import { packFeed } from '@parley/domain/kinds/place/transit/feed-pack.ts';
import { serve } from '../../../workers/serve.ts';

export interface FeedJob {
  readonly bytes: Uint8Array;
  readonly bounds: Bounds;
}

serve(({ bytes, bounds }: FeedJob, tell: (share: number) => void) => packFeed(bytes, bounds, tell));
