import type { Bounds } from '@parley/domain/geo/bounds.ts';
import type { Result } from '@parley/domain/result.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { bytesOf } from '../../../page/kit/file-bytes.ts';
import { fetchArea, type Progress as NetworkProgress } from '../services/overpass.ts';
import { inWorker } from './in-worker.ts';
import type { Loaded, ReadJob } from './reader.worker.ts';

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
    ? readInWorker({ bytes: bytes.value, name: file.name, ...how }, watcher, onTable)
    : bytes;
}

export async function loadArea(
  endpoint: string,
  area: { name: string; bounds: Bounds; categories: readonly string[] },
  watcher: Watcher,
): Promise<Result<Loaded>> {
  const answer = await fetchArea(endpoint, { ...area, ...watcher });
  return answer.ok ? readInWorker({ ...area, bytes: answer.value }, watcher) : answer;
}

function readInWorker(
  job: ReadJob,
  { signal, onProgress }: Watcher,
  onTable?: (table: Table) => void,
): Promise<Result<Loaded>> {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  return inWorker(worker, job, signal, (share) => onProgress({ step: 'reading', share }), onTable);
}
