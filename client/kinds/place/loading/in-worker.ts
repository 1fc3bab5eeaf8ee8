import { refuse, type Result } from '@parley/domain/result.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { cancelled } from '../../../map/services/ask-service.ts';

/**
 * A worker for each job: ending it is the only way to stop a reader, and it frees its memory.
 * The worker posts how far it has come, from 0 to 1, any table that it finds, and then its result.
 */
export function inWorker<Value>(
  worker: Worker,
  job: { readonly bytes: Uint8Array },
  signal: AbortSignal,
  onShare: (share: number) => void,
  onTable?: (table: Table) => void,
): Promise<Result<Value>> {
  return new Promise<Result<Value>>((resolve) => {
    if (signal.aborted) return resolve(cancelled());
    onShare(0);
    signal.addEventListener('abort', () => resolve(cancelled()));
    worker.onmessage = ({ data }: MessageEvent<number | Table | Result<Value>>) => {
      if (typeof data === 'number') onShare(data);
      else if ('ok' in data) resolve(data);
      else onTable?.(data);
    };
    worker.onerror = () =>
      resolve(
        refuse(
          'reader_failed',
          say('Reading stopped on this device, perhaps for lack of memory. Nothing was loaded.'),
        ),
      );
    worker.postMessage(job, [job.bytes.buffer]);
  }).finally(() => worker.terminate());
}
