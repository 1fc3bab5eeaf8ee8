import { MAX_FILE_BYTES } from '@parley/domain/files/limits.ts';
import type { Bounds } from '@parley/domain/geo/bounds.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { canLoad, WIDEST_AREA } from './area-size.ts';
import { askService, pause, unreadable, type Busy } from '../../../map/services/ask-service.ts';
import { overpassQuery, QUERY_SECONDS } from './overpass-query.ts';
import { CANCELLED } from '../../../workers/read-in-worker.ts';

export type Progress =
  | { readonly step: 'asking' }
  | { readonly step: 'waiting'; readonly seconds: number }
  | { readonly step: 'receiving'; readonly bytes: number };

export interface AreaRequest {
  readonly bounds: Bounds;
  /** Ids from `CATEGORIES`. */
  readonly categories: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const ATTEMPTS = 3;
const BUSY_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 120_000;
/** A query may wait 15 seconds for a slot before its own time begins. */
const PATIENCE_MS = (QUERY_SECONDS + 30) * 1000;

/**
 * One query for an area's places, landmarks, streets and water, as a file for `readRegion`. That
 * refuses an answer that Overpass marks as partial, and one without places.
 */
export async function fetchArea(
  endpoint: string,
  request: AreaRequest,
): Promise<Result<Uint8Array>> {
  const { bounds, categories, signal, onProgress } = request;
  if (!canLoad(bounds)) {
    return refuse(
      'area_too_large',
      say('An area can be up to {width} across. Zoom in to choose a smaller one.', {
        width: { metres: WIDEST_AREA },
      }),
    );
  }
  const url = new URL(endpoint);
  const form = new URLSearchParams({ data: overpassQuery(bounds, categories) });

  for (let attempt = 1; ; attempt++) {
    onProgress?.({ step: 'asking' });
    const answer = await askService(url, {
      form,
      signal,
      patienceMs: PATIENCE_MS,
      maxBytes: MAX_FILE_BYTES,
      onBytes: (bytes) => onProgress?.({ step: 'receiving', bytes }),
    });
    if (answer.ok) return isWholeObject(answer.value) ? ok(answer.value) : unreadable(url);

    const wait = (answer as Busy).retryAfterMs ?? BUSY_PAUSE_MS;
    if (answer.code !== 'service_busy' || attempt === ATTEMPTS || wait > LONGEST_PAUSE_MS) {
      return answer;
    }
    onProgress?.({ step: 'waiting', seconds: wait / 1000 });
    await pause(wait, signal);
    if (signal?.aborted) return CANCELLED;
  }
}

/** An overloaded server sends a web page with status 200, and a proxy may stop halfway. */
function isWholeObject(bytes: Uint8Array): boolean {
  const ends = [bytes.subarray(0, 20), bytes.subarray(-20)];
  const [start, end] = ends.map((part) => new TextDecoder().decode(part).trim());
  return start!.startsWith('{') && end!.endsWith('}');
}
