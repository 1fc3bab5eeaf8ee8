import { say, type Phrase } from '../../../words/phrase.ts';

/** Ends the reading of one event. It never leaves the reader, which names the event and goes on. */
export class Unreadable extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.english);
    this.reason = reason;
  }
}

/** Enough of a value to find it in the file. */
export function excerpt(value: string): string {
  return value.length > 80 ? `${value.slice(0, 79)}…` : value;
}

export interface UnreadEvent {
  readonly title: string;
  readonly line: number;
  readonly reason: Phrase;
}

export function describeUnread({ title, line, reason }: UnreadEvent): Phrase {
  return title
    ? say('“{title}” (line {line}) was not read. {reason}', { title, line, reason })
    : say('The event at line {line} was not read. {reason}', { line, reason });
}

export function describeMarkedFree(count: number): Phrase {
  return say(
    '{count} whole-day event is marked as free, and was passed over. If you are away then, mark that yourself.|{count} whole-day events are marked as free, and were passed over. If you are away then, mark that yourself.',
    { count },
  );
}
