import { cartKind } from '@parley/domain/kinds/cart/kind.ts';
import { foldDecisions } from '@parley/domain/room/decisions/fold.ts';
import { offerToGoOn } from '@parley/domain/room/going-on/sum-up.ts';
import { decodeSummary, encodeSummary } from '@parley/domain/room/going-on/summary.ts';
import { HeldRecords } from '@parley/domain/room/held-records.ts';
import { partsOfPack } from '@parley/domain/room/packs.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { expect, test } from 'vitest';
import { randomHousehold } from '../../support/random-household.ts';

const KINDS = new Map([['cart', cartKind]]);

function hold(records, followed?) {
  const held = new HeldRecords(records[0].id, followed);
  held.add(records.map((record) => ({ ...record })));
  return held.fold();
}

function cartIn({ ledger }) {
  const [{ entries, accepted, needs }] = foldDecisions(ledger, KINDS);
  const { basket, books, changes, products, payees } = cartKind.foldTerms(
    entries,
    ledger,
    accepted,
  );
  const lines = [...basket.lines.values()];
  return {
    list: lines.map((line) => [line, basket.ticks.get(line.id)]),
    shares: basket.shares(),
    history: books.latest(books.size),
    balances: [...books.balances].filter(([, balance]) => balance !== 0).sort(),
    waiting: [...changes.pending].map((each) => [
      each.id,
      changes.assess(each)?.awaited.toSorted(),
    ]),
    products,
    payees,
    needs,
    members: ledger.members,
    written: ledger.written,
  };
}

/** Everyone confirms, but the record that takes the room on is left to the test. */
function offerAndConfirm({ people, writeTogether }, membership) {
  const offer = offerToGoOn(membership.ledger, KINDS)
    .map((body) => writeTogether('Ann', body))
    .at(-1);
  for (const name of people.slice(1))
    writeTogether(name, { type: 'summary.confirmed', offer: offer.id });
  return { offer };
}

test.each([1, 2, 3, 4, 5, 6])('seed %i: going on twice changes nothing in the cart', (seed) => {
  const household = randomHousehold(seededRandom(seed));
  const { records } = household.room;
  for (const count of [seed % 2 === 0 ? 30 : 90, 170]) {
    household.liveUntil(count);
    const { offer } = offerAndConfirm(household, hold(records));
    household.liveUntil(count + 25);
    household.writeTogether('Ben', { type: 'room.continued', offer: offer.id });
    expect(hold(records).ledger.summary.offer).toBe(offer.id);
  }
  household.liveUntil(260);

  const whole = cartIn(household.room.fold());
  const kept = hold(records).carried();
  expect(cartIn(hold(records))).toEqual(whole);
  expect(cartIn(hold(kept))).toEqual(whole);
  expect(kept.length).toBeLessThan(records.length - 50);
});

function goneOn() {
  const household = randomHousehold(seededRandom(1));
  const { records } = household.room;
  household.liveUntil(60);
  const { offer } = offerAndConfirm(household, hold(records));
  household.writeTogether('Ben', { type: 'room.continued', offer: offer.id });
  return { ...household, records, offer };
}

test('a summary that is dated back to a smaller room is not followed', () => {
  const { room, records, offer } = goneOn();
  const before = cartIn(hold(records));
  const states = new Map([['cart', { version: 1 }]]);
  const [part] = partsOfPack(
    encodeSummary({ upTo: [room.opened.id], stubs: [], states }),
    'summary.part',
  );
  const parted = room.write('Ann', room.opened, 'summary.part', part);
  const alone = room.write('Ann', parted, 'summary.offered', { summary: part.hash });
  const taken = room.write('Ann', alone, 'room.continued', { offer: alone.id });
  expect(hold(records).ledger.roster.accepted.has(taken.id)).toBe(true);
  expect(hold(records).ledger.summary.offer).toBe(offer.id);
  expect({ ...cartIn(hold(records)), written: 0 }).toEqual({ ...before, written: 0 });
});

test('a join that is dated back cannot undo a summary that a device has followed', () => {
  const { room, records, offer } = goneOn();
  const kept = hold(records).carried();
  const join = room.join('Puppet', records[1]);
  const { history } = cartIn(hold(kept));
  expect(cartIn(hold([...kept, join], offer.id)).history).toEqual(history);
});

test('the room does not go on before everyone has confirmed', () => {
  const { room, liveUntil, writeTogether } = randomHousehold(seededRandom(1));
  const offer = offerToGoOn(hold(liveUntil(40)).ledger, KINDS)
    .map((body) => writeTogether('Ann', body))
    .at(-1);
  for (const name of ['Ben', 'Cleo'])
    writeTogether(name, { type: 'summary.confirmed', offer: offer.id });
  writeTogether('Ann', { type: 'room.continued', offer: offer.id });
  expect(hold(room.records).ledger.summary).toBeUndefined();
});

test('a summary that is cut off or garbled is not read', () => {
  const { records } = goneOn();
  const { bytes } = records.find(({ body }) => body.type === 'summary.part').body;
  expect(encodeSummary(decodeSummary(bytes))).toEqual(bytes);
  expect(decodeSummary(bytes.slice(0, -9))).toBeUndefined();
  expect(decodeSummary(new Uint8Array(40).fill(7))).toBeUndefined();
});
