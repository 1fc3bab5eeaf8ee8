import type { Bounds } from '@parley/domain/geo/bounds.ts';
import type { Result } from '@parley/domain/result.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { bytesOf } from '../../../page/kit/file-bytes.ts';
import { fetchArea, type Progress as NetworkProgress } from '../services/overpass.ts';
import { readInWorker } from '../../../workers/read-in-worker.ts';
import type { Loaded, ReadJob, ReadNote } from './reader.worker.ts';

export type Progress = NetworkProgress | { readonly step: 'reading'; readonly share: number };

export interface Watcher {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export async function loadFile(
  file: File,
  how: Pick<ReadJob, 'categories' | 'answers'>,
  watcher: Watcher,
  onTable: (table: Table) => void,
): Promise<Result<Loaded>> {
  const bytes = await bytesOf(file);
  return bytes.ok
    ? readPlaces({ bytes: bytes.value, name: file.name, ...how }, watcher, onTable)
    : bytes;
}

export async function loadArea(
  endpoint: string,
  area: { name: string; bounds: Bounds; categories: readonly string[] },
  watcher: Watcher,
): Promise<Result<Loaded>> {
  const answer = await fetchArea(endpoint, { ...area, ...watcher });
  return answer.ok ? readPlaces({ ...area, bytes: answer.value }, watcher) : answer;
}

function readPlaces(
  job: ReadJob,
  { signal, onProgress }: Watcher,
  onTable?: (table: Table) => void,
): Promise<Result<Loaded>> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const onNote = (note: ReadNote): void =>
    typeof note === 'number' ? onProgress({ step: 'reading', share: note }) : onTable?.(note);
  onNote(0);
  return readInWorker(worker, job, { signal, onNote });
}
