import { hash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitAddress, withAddress } from './addressed.ts';
import { decodeFrame, encodeFrame, REFUSAL_REASONS, type Outgoing } from './frames.ts';
import { KEEPER_LIMITS, WIRE_LIMITS } from './limits.ts';

const hex = (bytes: number) =>
  fc
    .uint8Array({ minLength: bytes, maxLength: bytes })
    .map((each) => Buffer.from(each).toString('hex'));
const request = fc.maxSafeNat();
const named = (all) => new Map(all.map((bytes) => [hash('sha256', bytes), bytes]));
const records = fc.array(fc.uint8Array({ minLength: 1, maxLength: 300 })).map(named);
const clients = fc.array(fc.maxSafeNat());
const ids = fc.array(hex(32));
const shapes = {
  ask: { clients },
  page: { records },
  records: { records },
  awareness: { states: fc.uint8Array() },
  hello: { hasKeeper: fc.boolean(), keptForDays: fc.nat() },
  ping: {},
  leave: {},
  unfinished: {},
  kept: { ids },
  refused: { request, reason: fc.constantFrom(...REFUSAL_REASONS) },
  check: { request, digest: hex(32) },
  checked: { request, isSame: fc.boolean() },
  alone: { request },
  declined: { clients },
  askByPart: { part: fc.nat(3), clients },
  list: { request, after: fc.oneof(fc.constant(''), hex(32)) },
  listed: { request, listed: fc.array(fc.record({ id: hex(32), size: fc.nat() })) },
  read: { request, ids },
  found: { request, records },
};
const asRead = (frame) => ({
  ...frame,
  ...(frame.records && { records: [...frame.records.values()] }),
});
const asWritten = (frame) => ({
  ...frame,
  ...(frame.records && { records: named(frame.records) }),
});
const anyFrame = fc.oneof(
  ...Object.entries(shapes).map(([type, shape]) =>
    fc.record({ type: fc.constant(type), ...shape }),
  ),
) as fc.Arbitrary<Outgoing>;
const ROOM = 'an-address-for-a-room';

describe('a frame', () => {
  it('reads back as it was written', () => {
    const holds = fc.property(anyFrame, (frame) => {
      expect(decodeFrame(encodeFrame(frame))).toEqual(asRead(frame));
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });

  it('is refused when cut short, even with the rest still in memory behind it', () => {
    const holds = fc.property(anyFrame, fc.nat(), (frame, at) => {
      const bytes = encodeFrame(frame);
      expect(decodeFrame(bytes.subarray(0, at % bytes.length))).toBeUndefined();
      expect(decodeFrame(Uint8Array.of(...bytes, 0))).toBeUndefined();
    });
    fc.assert(holds, { seed: 2, numRuns: 1000 });
  });

  it('is refused, or is still a whole frame, however it is damaged', () => {
    const run = fc.tuple(
      fc.nat(),
      fc.constantFrom(0, 1, 0x7f, 0x80, 0xff),
      fc.integer({ min: 1, max: 12 }),
    );
    const holds = fc.property(
      anyFrame,
      fc.array(run, { minLength: 1, maxLength: 3 }),
      (frame, runs) => {
        const bytes = encodeFrame(frame);
        for (const [at, value, length] of runs)
          bytes.fill(value, at % bytes.length, (at % bytes.length) + length);
        const read = decodeFrame(bytes);
        if (read)
          expect(decodeFrame(encodeFrame(asWritten(read)))).toEqual(asRead(asWritten(read)));
      },
    );
    fc.assert(holds, { seed: 3, numRuns: 5000 });
  });

  it('is refused past each limit, and read at it', () => {
    const holding = (count: number, size: number) =>
      decodeFrame(
        encodeFrame({
          type: 'records',
          records: new Map(
            Array.from({ length: count }, (_, at) => [
              hash('sha256', `${at}`),
              new Uint8Array(size),
            ]),
          ),
        }),
      );
    const { recordBytes, batchLength } = WIRE_LIMITS;
    expect([holding(1, recordBytes), holding(batchLength, 1)]).not.toContain(undefined);
    for (const [count, size] of [
      [1, recordBytes + 1],
      [batchLength + 1, 1],
      [4, recordBytes],
      [1, 0],
    ]) {
      expect(holding(count, size)).toBeUndefined();
    }
  });

  it('names no more records than a state vector may, however short their numbers', () => {
    const naming = (length: number, client: number) =>
      decodeFrame(encodeFrame({ type: 'ask', clients: Array(length).fill(client) }));
    expect(naming(WIRE_LIMITS.vectorLength, Number.MAX_SAFE_INTEGER)).toBeDefined();
    expect(naming(WIRE_LIMITS.vectorLength + 1, 1)).toBeUndefined();
    expect(KEEPER_LIMITS.records).toBeLessThan(WIRE_LIMITS.vectorLength);
  });

  it('takes no bytes from behind an update that claims more than it has', () => {
    const frame = encodeFrame({ type: 'records', records: named([Uint8Array.of(1, 2, 3)]) });
    const memory = Uint8Array.of(...frame, ...Array(50).fill(9));
    memory[frame.length - 5] = 40;
    expect(decodeFrame(memory.subarray(0, frame.length))).toBeUndefined();
  });

  it('travels behind a valid address only', () => {
    const frame = encodeFrame({ type: 'leave' });
    expect(splitAddress(withAddress(ROOM, frame))).toEqual([ROOM, frame]);
    expect(splitAddress(withAddress('../../etc/passwd', frame))).toBeUndefined();
  });
});
