import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { CANCELLED } from '../../workers/read-in-worker.ts';

export interface Question {
  /** Sent as a form, which makes it a POST. */
  readonly form?: URLSearchParams;
  readonly signal?: AbortSignal;
  /** How long the service may stay silent. */
  readonly patienceMs: number;
  readonly maxBytes: number;
  readonly onBytes?: (received: number) => void;
}

/** The service asks for a pause, and may have said how long. */
export interface Busy extends Refusal {
  readonly code: 'service_busy';
  readonly retryAfterMs?: number;
}

const BUSY_STATUSES = [429, 503, 504];

/** The whole answer or none. The service learns the page's origin, and never a room's link. */
export async function askService(url: URL, question: Question): Promise<Result<Uint8Array> | Busy> {
  const { host } = url;
  const ending = new AbortController();
  const giveUpLater = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => ending.abort(), question.patienceMs);
  let timer = giveUpLater();
  if (question.signal?.aborted) ending.abort();
  question.signal?.addEventListener('abort', () => ending.abort(), { signal: ending.signal });
  try {
    const response = await fetch(url, {
      method: question.form ? 'POST' : 'GET',
      body: question.form,
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
      signal: ending.signal,
    });
    if (!response.ok || !response.body) return refusalOf(response, host);

    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      received += next.value.length;
      if (received > question.maxBytes) {
        return refuse('answer_too_large', say('{host} sent more than Parley can read.', { host }));
      }
      chunks.push(next.value);
      question.onBytes?.(received);
    }
    return ok(new Uint8Array(await new Blob(chunks).arrayBuffer()));
  } catch {
    if (question.signal?.aborted) return CANCELLED;
    return ending.signal.aborted
      ? refuse('service_silent', say('{host} did not answer in time. Try again later.', { host }))
      : refuse(
          'service_unreachable',
          say(
            'The connection to {host} failed, so nothing was loaded. Try again when you are online.',
            { host },
          ),
        );
  } finally {
    clearTimeout(timer);
    // Hangs up on whatever is left unread.
    ending.abort();
  }
}

export function unreadable({ host }: URL): Refusal {
  return refuse(
    'service_unreadable',
    say('{host} sent a broken answer, so nothing was loaded. Try again later.', { host }),
  );
}

/** Ends early when cancelled. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', end);
  });
}

function refusalOf({ status, headers }: Response, host: string): Refusal | Busy {
  if (!BUSY_STATUSES.includes(status)) {
    return refuse(
      'service_refused',
      say('{host} refused the request (status {status}). A file of places works without it.', {
        host,
        status: String(status),
      }),
    );
  }
  const seconds = /^\d+$/.exec(headers.get('retry-after') ?? '');
  return {
    ok: false,
    code: 'service_busy',
    message: say('{host} is too busy to answer. Try again in a few minutes.', { host }),
    ...(seconds && { retryAfterMs: Number(seconds[0]) * 1000 }),
  };
}
