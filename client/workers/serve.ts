import type { Message } from './messages.ts';

/** Makes this worker do each job that it is posted. */
export function serve<Job, Note, Value>(
  work: (job: Job, tell: (note: Note) => void) => Promise<Value>,
  port = self as unknown as MessagePort,
): void {
  const post = (message: Message<Note, Value>): void => port.postMessage(message);
  port.onmessage = ({ data }: MessageEvent<Job>) =>
    work(data, (note) => post({ note })).then(
      (result) => post({ result }),
      (error: unknown) => post({ failure: String(error) }),
    );
}
