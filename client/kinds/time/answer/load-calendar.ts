import { MAX_CALENDAR_BYTES, tooLarge } from '@parley/domain/files/limits.ts';
import type { Calendar, CalendarWindow } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import type { Result } from '@parley/domain/result.ts';
import { readInWorker } from '../../../workers/read-in-worker.ts';
import { bytesOf } from '../../../page/kit/file-bytes.ts';
import type { CalendarJob } from './calendar.worker.ts';

/** In a worker that ends with the job, so the page never holds the file's events. */
export async function loadCalendar(file: File, window: CalendarWindow): Promise<Result<Calendar>> {
  if (file.size > MAX_CALENDAR_BYTES) return tooLarge(MAX_CALENDAR_BYTES);
  const bytes = await bytesOf(file);
  if (!bytes.ok) return bytes;
  const worker = new Worker(new URL('./calendar.worker.ts', import.meta.url), { type: 'module' });
  const job: CalendarJob = { bytes: bytes.value, window };
  return readInWorker(worker, job);
}
