import { seededRandom } from '@parley/domain/seeded-random.ts';
import { install } from '@sinonjs/fake-timers';
import { setIfUndefined } from 'lib0/map';
import { createHash, createHmac, KeyObject, sign, verify } from 'node:crypto';
import { deflateSync, unzipSync } from 'node:zlib';

const CRYPTO = [
  'sign',
  'verify',
  'encrypt',
  'decrypt',
  'digest',
  'importKey',
  'exportKey',
  'deriveBits',
  'deriveKey',
];

const checkedWith = new WeakMap();

/** The commonest calls, answered on this thread: handing them to another costs more than they do. */
const AT_ONCE = {
  'digest SHA-256': (data) => createHash('sha256').update(data).digest(),
  'sign HMAC': (key, data) => createHmac('sha256', KeyObject.from(key)).update(data).digest(),
  'sign Ed25519': (key, data) => sign(null, data, KeyObject.from(key)),
  'verify Ed25519': (key, signature, data) => {
    // Every device checks the same signatures.
    const claim = createHash('sha256')
      .update(`${signature.length} `)
      .update(signature)
      .update(data)
      .digest('base64');
    const checked = setIfUndefined(checkedWith, key, () => new Map());
    return setIfUndefined(checked, claim, () => verify(null, data, KeyObject.from(key), signature));
  },
};

async function answer(way, input) {
  const result = way(...input);
  return typeof result === 'boolean' ? result : new Uint8Array(result).buffer;
}

/** Node's own streams work on another thread, and minutes could pass here before they are done. */
const streamOnThisThread = (convert) =>
  class extends TransformStream {
    constructor() {
      const chunks = [];
      super({
        transform: (chunk) => void chunks.push(chunk),
        flush: (output) => output.enqueue(new Uint8Array(convert(Buffer.concat(chunks)))),
      });
    }
  };

/**
 * Takes over all that would make two runs differ: timers, the clock, `Math.random`, and the order
 * in which WebCrypto and zlib answer. Time moves only when told to, once all other work is over.
 */
export function takeOverTime(seed: number, importsSettled = async () => {}) {
  const real = { setImmediate, CompressionStream, DecompressionStream };
  const { random } = Math;
  const clock = install({
    now: Date.UTC(2026, 5, 1),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  });
  const nextTurn = () => new Promise((resolve) => real.setImmediate(resolve));

  let last: Promise<unknown> = Promise.resolve();
  function inOrder<Value>(work: Promise<Value>): Promise<Value> {
    work.catch(() => {});
    const done = last.then(nextTurn).then(() => work);
    last = done.catch(() => {});
    return done;
  }

  const subtle = crypto.subtle as any;
  for (const name of CRYPTO) {
    const method = subtle[name].bind(subtle);
    subtle[name] = (algorithm, ...input) => {
      const way = AT_ONCE[`${name} ${algorithm}`];
      return inOrder(way ? answer(way, input) : method(algorithm, ...input));
    };
  }
  globalThis.setImmediate = ((action) => void inOrder(Promise.resolve()).then(action)) as any;
  globalThis.CompressionStream = streamOnThisThread(deflateSync);
  globalThis.DecompressionStream = streamOnThisThread(unzipSync);
  Math.random = seededRandom(seed);

  async function calm() {
    for (let before; before !== last; await nextTurn()) await (before = last);
  }

  /** Timers within one tick fire together. */
  async function pass(ms: number, tick = 250) {
    await calm();
    for (let passed = 0; passed < ms; passed += tick) {
      clock.tick(tick);
      await calm();
    }
  }

  return {
    pass,
    /** Lets time run until the work is done. */
    async until<Value>(work: Promise<Value>): Promise<Value> {
      let isDone = false;
      const watched = work.finally(() => (isDone = true));
      watched.catch(() => {});
      for (await calm(); !isDone; await calm()) {
        await importsSettled();
        await calm();
        if (!isDone) clock.tick(250);
      }
      return watched;
    },
    giveBack() {
      clock.uninstall();
      Object.assign(globalThis, real);
      Math.random = random;
      for (const name of CRYPTO) delete subtle[name];
    },
  };
}
