import {
  readCalendar,
  type CalendarWindow,
} from '@parley/domain/kinds/time/calendar/read-calendar.ts';
import { serve } from '../../../workers/serve.ts';

export interface CalendarJob {
  readonly bytes: Uint8Array;
  readonly window: CalendarWindow;
}

serve(({ bytes, window }: CalendarJob) => readCalendar(bytes, window));
