import { MAX_CALENDAR_BYTES, tooLarge } from '@parley/domain/files/limits.ts';
import type { Calendar, CalendarWindow } from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';

/** In a worker that ends with the job, so the page never holds the file's events. */
export async function loadCalendar(file: File, window: CalendarWindow): Promise<Result<Calendar>> {
  if (file.size > MAX_CALENDAR_BYTES) return tooLarge(MAX_CALENDAR_BYTES);
  const failed = refuse(
    'file_unreadable',
    say('The browser could not open this file. Choose it again.'),
  );
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return failed;
  const worker = new Worker(new URL('./calendar.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result<Calendar>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Result<Calendar>>) => resolve(data);
    worker.onerror = () => resolve(failed);
    worker.postMessage({ bytes: new Uint8Array(buffer), window }, [buffer]);
  }).finally(() => worker.terminate());
}
