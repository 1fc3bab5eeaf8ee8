import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';

/** A stand-in for a browser's push service on loopback. It checks VAPID, and opens each message. */
export async function startPushService() {
  const browser = createECDH('prime256v1');
  const keys = {
    p256dh: browser.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const received: {
    endpoint: string;
    signedBy?: string;
    token?: string;
    size: number;
    text: string;
  }[] = [];

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const secrets = { version: 'aes128gcm', privateKey: browser, authSecret: keys.auth };
    received.push({
      endpoint: url + request.url,
      signedBy: signerOf(request.headers.authorization ?? '', url),
      token: request.headers.authorization,
      size: body.length,
      text: body.length > 0 ? decrypt(body, secrets).toString() : '',
    });
    const { redirectTo } = service;
    response.writeHead(redirectTo ? 307 : 201, redirectTo ? { Location: redirectTo } : {}).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const service = {
    url,
    received,
    redirectTo: '',
    subscribe: () => ({ endpoint: `${url}/${randomUUID()}`, keys }),
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return service;
}

/** The public key, if the token is signed by it and meant for this service (RFC 8292). */
function signerOf(authorization: string, audience: string) {
  const parts = /^vapid t=(.+\.(.+))\.(.+), k=(.+)$/.exec(authorization);
  if (!parts) return undefined;
  const [claims, signature, point] = parts.slice(2).map((part) => Buffer.from(part, 'base64url'));
  const [x, y] = [1, 33].map((at) => point.toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(parts[1]),
    { key, dsaEncoding: 'ieee-p1363' },
    signature,
  );
  return isSigned && JSON.parse(claims.toString()).aud === audience ? parts[4] : undefined;
}
