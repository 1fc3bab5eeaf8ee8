import { request as ask, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';

/** Streams a request to another process and its answer back, and looks into neither. */
export function passOn(
  request: IncomingMessage,
  response: ServerResponse,
  to: string,
  network: string,
): void {
  const { method, url: path } = request;
  const headers = { ...request.headers, 'x-forwarded-for': network };
  const onward = ask(to, { method, path, headers, agent: false }, (answer) => {
    response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
    pipeline(answer, response, () => {});
  });
  onward.on('error', () => response.headersSent || response.writeHead(502).end());
  response.on('close', () => onward.destroy());
  request.pipe(onward);
}
