import { request as ask, type IncomingHttpHeaders } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';

/** Streams a request to another process and its answer back, and looks into neither. */
export function passOn(
  request: IncomingMessage,
  response: ServerResponse,
  to: string,
  network: string,
): void {
  const { method, url: path } = request;
  const headers = { ...endToEnd(request.headers), 'x-forwarded-for': network };
  const onward = ask(to, { method, path, headers, agent: false }, (answer) => {
    response.writeHead(answer.statusCode!, endToEnd(answer.headers)).flushHeaders();
    pipeline(answer, response, () => {});
  });
  onward.on('error', () => response.headersSent || response.writeHead(502).end());
  // Or what is left of the body would block the client's next request on this connection.
  onward.on('close', () => request.unpipe(onward).resume());
  response.on('close', () => onward.destroy());
  request.pipe(onward);
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const { connection: _, 'keep-alive': __, ...others } = headers;
  return others;
}
