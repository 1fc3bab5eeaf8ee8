import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draftRoom, idOf } from '../../tests/support/drafts.ts';
import { foldMembership } from '../room/membership/fold.ts';
import { digestOf } from './digest.ts';
import { signEnvelope, Sort } from './envelope.ts';
import { History } from './history.ts';
import { identityOf, signerOf } from './keys.ts';
import { readLetter, writeLetter } from './letters.ts';
import { readLink, writeFragment } from './link.ts';
import { encodePlain } from './plain-value.ts';
import { SEALED_SIZES, sealingKeyOf } from './sealing.ts';
import { readRecord, signRecord } from './signed-record.ts';
import { readSlot, signSlot, slotOwnerOf } from './slot-record.ts';

const secret = (n) => new Uint8Array(32).fill(n);
const [ann, ben] = await Promise.all([1, 2].map((n) => identityOf(secret(n))));
const [key, otherKey] = await Promise.all([3, 4].map((n) => sealingKeyOf(secret(n))));
const [annsSlots, bensSlots] = await Promise.all([5, 6].map((n) => slotOwnerOf(secret(n))));
const sign = (body) =>
  signRecord({ member: ann.id, parents: [], at: 1, throughAgent: false, body }, ann);
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 200 });
const damaged = (bytes) =>
  fc.oneof(
    fc.nat(bytes.length - 1).map((at) => bytes.slice(0, at)),
    fc
      .tuple(fc.nat(bytes.length - 1), fc.nat(7))
      .map(([at, bit]) => bytes.with(at, bytes[at] ^ (1 << bit))),
    fc.uint8Array(),
  );

describe('a signed record', () => {
  it('carries any plain value, `__proto__` as a key included', async () => {
    const body = {
      type: 'note',
      bytes: Uint8Array.of(1, 2),
      tags: JSON.parse('{"__proto__":{"a":1}}'),
    };
    const read = (await readRecord((await sign(body)).bytes)).body;
    expect([read.bytes, Object.keys(read.tags), read.tags.a]).toEqual([
      body.bytes,
      ['__proto__'],
      undefined,
    ]);
    await check(fc.jsonValue({ maxDepth: 5 }), async (value) => {
      expect(JSON.stringify((await sign({ type: 'note', value })).body.value)).toBe(
        JSON.stringify(value),
      );
    });
  });

  it('is refused if any bit changes, or another signs in its author’s name', async () => {
    const { bytes } = await sign({ type: 'note' });
    await check(damaged(bytes), async (bad) => (await readRecord(bad)) === undefined);
    const content = [1, ann.id, ann.id, undefined, [], 1, false, { type: 'note' }];
    expect(await readRecord(await signEnvelope(Sort.record, content, [ann]))).toBeDefined();
    expect(await readRecord(await signEnvelope(Sort.record, content, [ben]))).toBeUndefined();
    expect(
      await readRecord(await signEnvelope(Sort.record, content.with(3, ben.id), [ann])),
    ).toBeUndefined();
  });

  it('is refused if it nests without end or claims a huge length', async () => {
    const nested = new Uint8Array(100_000).map((_, at) => (at % 2 ? 117 : 1));
    expect(await readRecord(Uint8Array.from([...nested, 0]))).toBeUndefined();
    expect(await readRecord(Uint8Array.of(1, 117, 255, 255, 255, 255, 7, 0))).toBeUndefined();
  });

  it('of a newer version is kept and carried, but not judged', async () => {
    const content = [3, ann.id, ann.id, undefined, [], 1, false, { type: 'note' }, 'something new'];
    expect(await readRecord(await signEnvelope(Sort.record, content, [ann]))).toMatchObject({
      version: 3,
    });
    const room = draftRoom();
    const newer = Object.assign(room.write('Ann', room.opened, 'door.closed'), { version: 3 });
    const { counts, carried, roster, ledger } = room.fold();
    expect([ledger.hasNewerRecords, draftRoom().fold().ledger.hasNewerRecords]).toEqual([
      true,
      false,
    ]);
    expect([counts(newer), carried().includes(newer), roster.cuts]).toEqual([false, true, []]);
  });

  it('is judged by the old rules only if all in its past is as old', () => {
    const room = draftRoom();
    const old = (record) => Object.assign(record, { version: 1 });
    const before = old(room.write('Ann', old(room.opened), 'note'));
    const current = room.write('Ann', before, 'note');
    const beside = old(room.write('Ann', before, 'note'));
    const after = old(room.write('Ann', [beside, current], 'note'));
    const later = old(room.write('Ann', after, 'note'));
    const { records } = room.fold().ledger;
    const versionOf = ({ id }) => records.find((each) => each.id === id).version;
    expect([before, current, beside, after, later].map(versionOf)).toEqual([1, 2, 1, 2, 2]);
  });

  it('cannot crash the fold, whatever a member puts in it', async () => {
    const types =
      'room.opened room.upgraded invitation.made invitation.revoked member.joined member.removed device.added device.dropped seat.asked seat.confirmed seat.declined seat.settled seat.undone organiser.named organiser.returned key.changed key.seen passkey.added __proto__';
    const value = fc.oneof(
      fc.constantFrom(...['Ann', 'Ben', 'link'].map(idOf), 'Ann'),
      fc.anything({ maxDepth: 1 }),
    );
    const fields = 'member device invitation request key box label name title version'.split(' ');
    const said = fc.record(Object.fromEntries(fields.map((field) => [field, value])));
    const act = fc.tuple(
      fc.constantFrom('Ann', 'Ben', 'Eve'),
      fc.constantFrom(...types.split(' ')),
      said,
    );
    await check(fc.array(act), async (acts) => {
      const room = draftRoom();
      acts.reduce(
        (last, [by, type, body]) => room.write(by, last, type, body, 'link'),
        room.gather('Ben'),
      );
      expect(room.fold().ledger.title).toBe('Dinner');
    });
    expect(foldMembership(new History(idOf('nothing')))).toBeUndefined();
  });
});

describe('sealing', () => {
  it('gives the same bytes each time, in one of a few sizes, that only its key opens', async () => {
    await check(fc.uint8Array({ maxLength: 3000, size: 'max' }), async (plaintext) => {
      const sealed = await key.seal(plaintext);
      expect(SEALED_SIZES).toContain(sealed.length);
      expect(Buffer.compare(await key.seal(plaintext), sealed)).toBe(0);
      expect(Buffer.compare(await key.open(sealed), plaintext)).toBe(0);
      expect(await otherKey.open(sealed)).toBeUndefined();
    });
    await check(
      damaged(await key.seal(secret(0))),
      async (bad) => (await key.open(bad)) === undefined,
    );
  });
});

describe('a slot', () => {
  const seed = secret(9);
  const slot = (kept) =>
    signSlot({ name: 'need', seed, counter: 1, shown: 'effect', kept }, key.id, annsSlots, ann);

  it('shows others neither its owner nor the length of what is kept', async () => {
    const [short, long] = [await slot('vegan'), await slot('a long story '.repeat(40))];
    expect(long.length).toBe(short.length);
    expect(Buffer.from(short).includes(ann.id)).toBe(false);
    expect((await readSlot(short, bensSlots)).own).toBeUndefined();
    expect((await readSlot(short, annsSlots)).own).toEqual({
      name: 'need',
      device: ann.id,
      kept: 'vegan',
      seed,
      owner: annsSlots,
    });
    await check(damaged(short), async (bad) => (await readSlot(bad, annsSlots)) === undefined);
  });

  it('does not take an earlier sealed part as its owner’s word on a later version', async () => {
    const bytes = await slot('vegan');
    const signer = await signerOf(seed);
    const sealed = bytes.slice(-65 - 1024, -65);
    const replay = (counter) =>
      signEnvelope(Sort.slot, [1, signer.id, key.id, counter, 'effect', sealed], [signer]);
    expect((await readSlot(await replay(1), annsSlots)).own).toBeDefined();
    expect((await readSlot(await replay(2), annsSlots)).own).toBeUndefined();
  });
});

describe('a letter', () => {
  it('gives its key to the one it was boxed for', async () => {
    const bytes = await writeLetter({ type: 'key', room: idOf('room'), key, serial: 2 }, ben.box);
    expect((await readLetter(bytes, ben)).key.id).toBe(key.id);
    expect(await readLetter(bytes, ann)).toBeUndefined();
    const odd = { version: 1, type: 'key', sender: Uint8Array.of(1), boxed: new Uint8Array() };
    expect(await readLetter(encodePlain(odd), ben)).toBeUndefined();
    await fc.assert(
      fc.asyncProperty(damaged(bytes), async (bad) =>
        [undefined, key.id].includes((await readLetter(bad, ben))?.key.id),
      ),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('a link', () => {
  const fragment = writeFragment(idOf('room'), new Uint8Array(18).fill(9));

  it('survives a chat', () => {
    for (const text of [fragment, `#${fragment}`, ` https://a.example/x#${fragment}).\n`])
      expect(readLink(text).value.secret).toEqual(new Uint8Array(18).fill(9));
  });

  it('is refused if cut off, mistyped or newer', async () => {
    const at = fc.nat(fragment.length - 1);
    const typo = at.map((n) => [...fragment].with(n, fragment[n] === '3' ? '4' : '3').join(''));
    const texts = fc.oneof(
      at.map((n) => fragment.slice(0, n)),
      typo,
      fc.string({ unit: 'binary' }),
    );
    await check(texts, async (text) => readLink(text).code === 'link_broken');
    const newer = `2${fragment.slice(1, -4)}`;
    expect(readLink(newer + digestOf(newer).slice(0, 4)).code).toBe('link_too_new');
  });
});

describe('causal order', () => {
  it('agrees with a plain search, across chunks and in any order of arrival', () => {
    const room = draftRoom();
    const pasts = new Map([[room.opened, new Set()]]);
    for (const [one, two] of fc.sample(fc.tuple(fc.nat(30), fc.nat(600)), {
      seed: 1,
      numRuns: 1100,
    })) {
      const parents = [one, two].map((back) => room.records.at(-1 - back) ?? room.opened);
      const past = new Set(parents.flatMap((parent) => [parent, ...pasts.get(parent)]));
      pasts.set(room.write('Ann', parents, 'note'), past);
    }
    const history = new History(room.opened.id);
    for (const record of room.records.toReversed()) history.add([record]);
    const wrong = [...pasts].filter(([later, past]) =>
      room.records.some((earlier) => history.sees(later.id, earlier.id) !== past.has(earlier)),
    );
    expect(wrong).toEqual([]);
  });
});
