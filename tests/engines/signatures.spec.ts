import { signerOfSeed } from '@parley/domain/records/ed25519.ts';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect } from '../browser/support/story.ts';
import { CRAFTED } from './crafted-signatures.ts';
import { lacksEngines, test } from './engines.ts';
import { browserOf } from './member.ts';

test.skip(lacksEngines('Signatures in three engines'));

/** A zero at either end of a number is where libraries slip, and one seed in 128 has one. */
const SEEDS = Array.from({ length: 600 }, (_, n) => [
  ...createHash('sha256').update(`seed ${n}`).digest(),
]);

async function bundled() {
  const entry = fileURLToPath(new URL('../../domain/records/ed25519.ts', import.meta.url));
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'ed25519', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Runs in the browser, and names what it got wrong. An honest claim's message is its seed. */
async function judge({ claims, isHonest }) {
  const { signerOfSeed, isSignedBy } = (window as any).ed25519;
  const wrong = [];
  for (const { name, publicKey, isValid, ...lists } of claims) {
    const [signature, message] = [Uint8Array.from(lists.signature), Uint8Array.from(lists.message)];
    if ((await isSignedBy(publicKey, signature, message)) !== isValid) wrong.push(name);
    if (!isHonest) continue;
    const signer = await signerOfSeed(message);
    if (signer.id !== publicKey) wrong.push(`the key of ${name}`);
    if (!(await isSignedBy(publicKey, await signer.sign(message), message)))
      wrong.push(`signing with ${name}`);
  }
  return wrong;
}

test('Firefox, WebKit and Chromium make the same keys and accept the same signatures', async ({
  firefox,
  webkit,
  person,
  relay,
}) => {
  const honest = await Promise.all(
    SEEDS.map(async (message, n) => {
      const { id, sign } = await signerOfSeed(Uint8Array.from(message));
      const signature = [...(await sign(Uint8Array.from(message)))];
      return { name: `seed ${n}`, publicKey: id, signature, message, isValid: true };
    }),
  );
  const install = `() => { ${await bundled()}; window.ed25519 = ed25519; }`;
  for (const browser of [firefox, browserOf('Chromium', await person()), webkit]) {
    await browser.goto(relay.url);
    await browser.evaluate(install);
    for (const [claims, isHonest] of [
      [CRAFTED, false],
      [honest, true],
    ])
      expect.soft(await browser.evaluate(judge, { claims, isHonest }), browser.name).toEqual([]);
  }
});
