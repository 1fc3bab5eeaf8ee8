import type { Message } from './messages.ts';

/** Hears a page's worker. One that cannot load, or runs out of memory, has failed too. */
export function listenTo<Note, Value>(
  worker: Worker,
  hear: (message: Message<Note, Value>) => void,
): void {
  worker.onmessage = ({ data }: MessageEvent<Message<Note, Value>>) => hear(data);
  worker.onerror = ({ message }) => hear({ failure: message ?? 'it did not load' });
}
