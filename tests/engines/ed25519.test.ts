import { createHash, createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CRAFTED } from './crafted-signatures.ts';

const unsupported = () => Promise.reject(new DOMException('', 'NotSupportedError'));

const ENGINES = {
  'with native Ed25519': () => {},
  'without it': () => vi.spyOn(crypto.subtle, 'importKey').mockImplementation(unsupported),
  'where it is too lenient': () => vi.spyOn(crypto.subtle, 'verify').mockResolvedValue(true),
  'where it is too strict': () => vi.spyOn(crypto.subtle, 'verify').mockResolvedValue(false),
  'where a private key gives no public one': () =>
    vi.spyOn(crypto.subtle, 'exportKey').mockImplementation(unsupported),
};

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(ENGINES))('%s', (engine, become) => {
  function load() {
    become();
    vi.resetModules();
    return import('@parley/domain/records/ed25519.ts');
  }

  test('a seed gives the key and the signatures that OpenSSL gives', async () => {
    const { signerOfSeed, isSignedBy } = await load();
    for (const first of [0, 1, 128, 255]) {
      const seed = createHash('sha256').update(String(first)).digest().fill(first, 0, 1);
      const der = Buffer.concat([Buffer.from('302e020100300506032b657004220420', 'hex'), seed]);
      const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
      const message = Buffer.from('Friday at eight');
      const signer = await signerOfSeed(seed);
      const signature = await signer.sign(message);
      expect(signer.id).toBe(createPublicKey(key).export({ format: 'jwk' }).x);
      expect(Buffer.from(signature)).toEqual(sign(null, message, key));
      expect(await isSignedBy(signer.id, signature, message)).toBe(true);
      expect(await isSignedBy(signer.id, signature, message.subarray(1))).toBe(false);
      expect(await isSignedBy(signer.id, signature.subarray(1), message)).toBe(false);
      // Node reads this as the same key, and browsers as none.
      expect(await isSignedBy(`${signer.id}!`, signature, message)).toBe(false);
    }
  });

  test('tweetnacl verifies only where it must', async () => {
    const { isSignedBy } = await load();
    const verify = vi.spyOn(crypto.subtle, 'verify');
    const [{ publicKey, signature, message }] = CRAFTED;
    await isSignedBy(publicKey, Buffer.from(signature), Buffer.from(message));
    const wasNative = verify.mock.calls.some((call) =>
      Buffer.from(message).equals(call[3] as Buffer),
    );
    expect(wasNative).toBe(/^with native|private key/.test(engine));
  });

  test('each crafted signature gets its one verdict', async () => {
    const { isSignedBy } = await load();
    for (const { name, publicKey, signature, message, isValid } of CRAFTED)
      expect(await isSignedBy(publicKey, Buffer.from(signature), Buffer.from(message)), name).toBe(
        isValid,
      );
  });
});
