// Every request is read to its end before it is answered. A socket that is closed on unread bytes
// is reset, and the answer is lost with it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';

const MOST_PAGE_BYTES = 2048;

const UNFIT = refuse(
  'invalid_input',
  say('The connector needs the whole address from “Your agent”.'),
);

/** The first bytes of a request's body. The rest is dropped. */
export async function startOfBody(request: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request) {
    if (length < mostBytes) chunks.push(chunk);
    length += chunk.length;
  }
  return Buffer.concat(chunks, Math.min(length, mostBytes));
}

/** What a person's page has sent. */
export async function readJson<Value>(
  request: IncomingMessage,
  schema: v.GenericSchema<unknown, Value>,
): Promise<Result<Value>> {
  const text = String(await startOfBody(request, MOST_PAGE_BYTES));
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  // Another site's page cannot send this type without asking first, and is never allowed to.
  const isJson = request.headers['content-type']?.startsWith('application/json');
  return isJson && read.success ? ok(read.output) : UNFIT;
}

export async function sendJson(
  response: ServerResponse,
  status: number,
  value: unknown,
): Promise<void> {
  await startOfBody(response.req, 0);
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(value));
}
