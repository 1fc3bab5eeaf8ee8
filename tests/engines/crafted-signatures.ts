// Signatures on which Ed25519 libraries are known to differ, built from the curve's own equations.
import { createHash } from 'node:crypto';

type Point = readonly [x: bigint, y: bigint];

const P = 2n ** 255n - 19n;
const L = 2n ** 252n + 27742317777372353535851937790883648493n;
const mod = (n: bigint) => ((n % P) + P) % P;
const power = (n: bigint, e: bigint): bigint =>
  e === 0n ? 1n : mod(power(mod(n * n), e >> 1n) * (e & 1n ? n : 1n));
const over = (a: bigint, b: bigint) => mod(a * power(b, P - 2n));
const D = over(-121665n, 121666n);

function pointAt(y: bigint): Point | undefined {
  const square = over(y * y - 1n, D * y * y + 1n);
  const root = power(square, (P + 3n) / 8n);
  const x = [root, mod(root * power(2n, (P - 1n) / 4n))].find((it) => mod(it * it) === square);
  return x === undefined ? undefined : [x & 1n ? P - x : x, y];
}

/** With a common denominator, so that a multiple needs only one division. */
function addFractions([x1, y1, z1]: bigint[], [x2, y2, z2]: bigint[]) {
  const [z, e] = [mod(z1 * z2), mod(D * x1 * x2 * y1 * y2)];
  const [f, g] = [z * z - e, z * z + e];
  return [z * f * (x1 * y2 + y1 * x2), z * g * (y1 * y2 + x1 * x2), f * g].map(mod);
}
const reduced = ([x, y, z]: bigint[]): Point => [over(x, z), over(y, z)];
const plus = (a: Point, b: Point) => reduced(addFractions([...a, 1n], [...b, 1n]));
function times(n: bigint, point: Point) {
  let sum = [0n, 1n, 1n];
  for (const bit of n.toString(2)) {
    sum = addFractions(sum, sum);
    if (bit === '1') sum = addFractions(sum, [...point, 1n]);
  }
  return reduced(sum);
}

const BASE = pointAt(over(4n, 5n))!;
const ORDER_8 = [3n, 4n, 5n, 6n, 9n, 10n]
  .map((y) => times(L, pointAt(y) ?? BASE))
  .find((point) => times(4n, point)[1] !== 1n)!;
const SMALL = Array.from({ length: 8 }, (_, n) => times(BigInt(n), ORDER_8));

const bytesOf = (n: bigint) => Buffer.from(n.toString(16).padStart(64, '0'), 'hex').reverse();
const written = ([x, y]: Point) => bytesOf(y | ((x & 1n) << 255n));
const hashOf = (...parts: Buffer[]) =>
  BigInt(
    `0x${createHash('sha512').update(Buffer.concat(parts)).digest().reverse().toString('hex')}`,
  );

const [SECRET, NONCE] = ['secret', 'nonce'].map((word) => hashOf(Buffer.from(word)) % L);
const [KEY, R] = [times(SECRET, BASE), times(NONCE, BASE)];

export interface Claim {
  name: string;
  publicKey: string;
  signature: number[];
  message: number[];
  isValid: boolean;
}

/** Tries messages until the hash suits. Its last three bits decide what a small part adds. */
function craft(
  name: string,
  isValid: boolean,
  {
    key = written(KEY),
    secret = SECRET,
    r = written(R),
    nonce = NONCE,
    added = 0n,
    suits = (_hash: bigint): boolean => true,
  },
): Claim {
  for (let attempt = 0; ; attempt++) {
    const message = Buffer.from(`${name} ${attempt}`);
    const hash = hashOf(r, key, message);
    if (!suits(hash)) continue;
    const signature = [...r, ...bytesOf(((nonce + hash * secret) % L) + added)];
    const publicKey = key.toString('base64url');
    return { name, publicKey, signature, message: [...message], isValid };
  }
}

const cancels = (hash: bigint) => (hash % L) % 8n === 0n;
const cancelsWhole = (hash: bigint) => hash % 8n === 0n;
const mixedKey = written(plus(KEY, ORDER_8));
const MISWRITTEN = {
  'y = p': bytesOf(P),
  'y = p + 1': bytesOf(P + 1n),
  'y = 1 and x = -0': bytesOf(1n | (1n << 255n)),
  'y = -1 and x = -0': bytesOf((P - 1n) | (1n << 255n)),
};

export const CRAFTED: Claim[] = [
  craft('an honest one', true, {}),
  craft('a wrong S', false, { added: 1n }),
  craft('S + L', false, { added: L }),
  craft('S + 8 L', false, { added: 8n * L }),
  craft('a key off the curve', false, { key: bytesOf(2n) }),
  craft('an R off the curve', false, { r: bytesOf(2n) }),
  craft('an R with a small part', false, { r: written(plus(R, ORDER_8)) }),
  craft('a key with a small part that cancels', true, {
    key: mixedKey,
    suits: (hash) => cancels(hash) && cancelsWhole(hash),
  }),
  craft('a key with a small part that stays', false, {
    key: mixedKey,
    suits: (hash) => !cancels(hash) && !cancelsWhole(hash),
  }),
  craft('a key with a small part that cancels only if the hash is reduced', true, {
    key: mixedKey,
    suits: (hash) => cancels(hash) && !cancelsWhole(hash),
  }),
  craft('a key with a small part that cancels only if the hash is not reduced', false, {
    key: mixedKey,
    suits: (hash) => !cancels(hash) && cancelsWhole(hash),
  }),
  craft('small parts in the key and R that cancel each other', true, {
    key: mixedKey,
    r: written(plus(R, ORDER_8)),
    suits: (hash) => (hash % L) % 8n === 7n,
  }),
  ...SMALL.flatMap((point, n) => [
    craft(`small key ${n}`, false, { key: written(point), secret: 0n, suits: cancels }),
    craft(`small R ${n}`, false, {
      key: mixedKey,
      r: written(point),
      nonce: 0n,
      suits: (hash) => ((hash % L) + BigInt(n)) % 8n === 0n,
    }),
  ]),
  ...Object.entries(MISWRITTEN).flatMap(([how, bytes]) => [
    craft(`a key with ${how}`, false, { key: bytes, secret: 0n, suits: cancels }),
    craft(`an R with ${how}`, false, { r: bytes, nonce: 0n }),
  ]),
];
