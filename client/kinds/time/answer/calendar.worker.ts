import {
  readCalendar,
  type CalendarWindow,
} from '@parley/domain/kinds/time/calendar/read-calendar.ts';

self.onmessage = ({ data }: MessageEvent<{ bytes: Uint8Array; window: CalendarWindow }>): void =>
  // A throw ends in the page's `error` handler, which a rejected promise would never reach.
  void readCalendar(data.bytes, data.window).then((read) => self.postMessage(read), reportError);
