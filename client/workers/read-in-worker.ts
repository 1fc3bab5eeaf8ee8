import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { listenTo } from './listen.ts';

export const CANCELLED = refuse('cancelled', say('Cancelled. Nothing was loaded.'));
const FAILED = refuse(
  'reader_failed',
  say('Reading stopped on this device, perhaps for lack of memory. Nothing was loaded.'),
);

/** A worker for each file: ending it is the only way to stop a reader, and it frees its memory. */
export function readInWorker<Note, Value>(
  worker: Worker,
  job: { readonly bytes: Uint8Array },
  { signal, onNote }: { signal?: AbortSignal; onNote?(note: Note): void } = {},
): Promise<Result<Value>> {
  return new Promise<Result<Value>>((resolve) => {
    if (signal?.aborted) return resolve(CANCELLED);
    signal?.addEventListener('abort', () => resolve(CANCELLED));
    listenTo<Note, Result<Value>>(worker, (message) => {
      if ('note' in message) onNote?.(message.note);
      else resolve('result' in message ? message.result : FAILED);
    });
    worker.postMessage(job, [job.bytes.buffer]);
  }).finally(() => worker.terminate());
}
