import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { visitRoom } from '@parley/client/replica/rooms.ts';
import { agreesWithOffer, offerSummary } from '@parley/client/session/going-on.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { offerToGoOn } from '@parley/domain/room/going-on/sum-up.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test, vi } from 'vitest';
import { shopper } from '../../cart/shoppers.ts';
import { createGroup } from '../../support/group.ts';
import { unwrap, wiretap } from '../../support/replicas.ts';
import { weekOfShopping } from '../../support/weekly-lists.ts';

vi.mock('@parley/domain/wire/limits.ts', async (original) => {
  const limits: any = await original();
  return { ...limits, ROOM_LIMITS: { ...limits.ROOM_LIMITS, records: 120 } };
});

const roomOf = (friend) => friend.session.state().room;
const termsOf = (friend) => friend.view().scene.terms;
const balances = (friend) => accountsOf(termsOf(friend)).accounts.map(({ balance }) => balance);
const listOf = (friend) =>
  [...termsOf(friend).basket.lines.values()].map(({ goods }) => goods.name);
const hasGoneOn = (friend) => roomOf(friend).ledger.summary !== undefined;
const held = async (friend) => (await wiretap(friend.replica)).length;

/** Ann has paid €30 for three, tea is on the list, and the room is nearly full. */
async function household() {
  const group = await createGroup(['Ann', 'Ben', 'Cleo'], { kind: 'cart' });
  const [ann, ben, cleo] = group.people.map((friend) => shopper(friend, group.settle));
  const shop = async (week) => {
    unwrap(await ann.replica.append(weekOfShopping(ann, week).all));
    await group.settle();
  };
  await shop(0);
  await ann.does('mark_paid', { amount: 3000 });
  await ben.adds('Tea');
  async function makeRoom(friend) {
    unwrap(await offerSummary(friend.replica, roomOf(friend)));
    await group.settle();
  }
  const close = ({ session }) => group.close(group.people.find((it) => it.session === session));
  return { ...group, close, ann, ben, cleo, shop, makeRoom };
}

test('a room goes on with its people, balances, list, needs and links', async () => {
  const { ann, ben, cleo, world, adopt, settle, makeRoom, shop } = await household();
  const link = unwrap(await ann.replica.inviteFragment());
  await cleo.needs('vegan', 'private');
  await ben.caps(90_000);
  expect(ann.session.state().fill).toBe('nearly-full');

  for (const week of [1, 2]) {
    await makeRoom(ben);
    for (const friend of [ann, ben, cleo]) {
      expect([balances(friend), listOf(friend)]).toEqual([[2000, -1000, -1000], ['Tea']]);
      expect([friend.session.state().fill, hasGoneOn(friend)]).toEqual(['ample', true]);
      expect(await held(friend)).toBeLessThan(40);
    }
    if (week === 1) await shop(week);
  }
  expect([cleo.view().privateNeeds.length, ben.terms().basket.capOf(ben.id)]).toEqual([1, 90_000]);
  expect(activityOf(roomOf(cleo)).map(({ words }) => render(words))).toContain(
    'Ben began to make room',
  );

  const dan = await adopt(await world.join(link, 'Dan'));
  expect([balances(dan), termsOf(dan).books.size]).toEqual([[2000, -1000, -1000, 0], 1]);
  await ben.does('mark_paid', { amount: 1000, to: ann.id });
  await settle();
  expect(balances(dan)).toEqual([1000, 0, -1000, 0]);
});

test('a full room can settle up at once, while it waits for someone who is away', async () => {
  const { ann, ben, cleo, close, settle, makeRoom } = await household();
  const reopen = await close(cleo);
  while ((await ann.replica.append([{ type: 'note' }])).ok);
  await settle();
  const repayment = { amount: 1000, to: ann.id };
  expect(await ben.tries('mark_paid', repayment)).toMatchObject({ code: 'room_full' });

  await makeRoom(ben);
  await ben.does('mark_paid', repayment);
  await settle();
  expect([hasGoneOn(ann), balances(ann)]).toEqual([false, [1000, 0, -1000]]);
  const back = await reopen();
  for (const friend of [ann, ben, back])
    expect([hasGoneOn(friend), balances(friend)]).toEqual([true, [1000, 0, -1000]]);
});

test('someone who has gone for good is removed, and their balance stays', async () => {
  const { ann, ben, cleo, close, settle, makeRoom } = await household();
  await close(cleo);
  await makeRoom(ann);
  unwrap(await ann.replica.append([{ type: 'member.removed', member: cleo.id }]));
  await settle();
  expect([hasGoneOn(ben), balances(ben)]).toEqual([true, [2000, -1000, -1000]]);
  expect(await held(ben)).toBeLessThan(40);
});

test('a second device that was offline throughout loses nothing that it saved', async () => {
  const { ann, ben, pair, settle, makeRoom } = await household();
  const laptop = shopper(await pair(ben, 'own-device'), settle);
  const agent = await pair(ann, 'own-agent');
  laptop.setOnline(false);
  await laptop.does('mark_paid', { amount: 1000, to: ann.id });
  await laptop.adds('Soap');
  // The laptop never gets these records, only the summary of them.
  await ann.adds('Jam');
  await makeRoom(ann);
  await ann.adds('Rice');

  laptop.setOnline(true);
  await settle();
  for (const friend of [ann, ben, laptop, agent]) {
    expect(balances(friend)).toEqual([1000, 0, -1000]);
    expect(listOf(friend)).toEqual(['Tea', 'Jam', 'Soap', 'Rice']);
    expect(await held(friend)).toBeLessThan(40);
  }
});

test('it opens again offline, and from a room file', async () => {
  const { ann, ben, world, adopt, close, makeRoom } = await household();
  await makeRoom(ann);
  const file = unwrap(await ann.replica.exportFile('an invented passphrase'));
  ben.setOnline(false);
  expect(balances(await (await close(ben))())).toEqual([2000, -1000, -1000]);

  const device = world.addDevice();
  device.host.setOnline(false);
  const restored = await world.adopt(device, openRoomFile(device, file, 'an invented passphrase'));
  expect(balances(await adopt(restored))).toEqual([2000, -1000, -1000]);
});

test('a change that waits is still there to approve', async () => {
  const { ann, ben, cleo, makeRoom } = await household();
  const { proposal } = await ann.adds('Sofa', 60_000);
  await ben.answers(proposal, 'approve');
  await makeRoom(cleo);
  expect([hasGoneOn(ann), ann.statusOf(proposal)]).toEqual([true, 'pending']);
  await cleo.answers(proposal, 'approve');
  expect(listOf(ben)).toEqual(['Tea', 'Sofa']);
});

test('a summary with other balances is not confirmed, and an honest one can follow', async () => {
  const { ann, ben, cleo, settle, makeRoom } = await household();
  const { kind } = ann.view();
  function sumUp(terms, accepted) {
    const summed: any = kind.sumUp(terms, accepted);
    return {
      ...summed,
      state: { ...summed.state, books: { bookings: [], byDay: [], guests: [] } },
    };
  }
  const { ledger } = roomOf(ben);
  unwrap(await ben.replica.append(offerToGoOn(ledger, new Map([['cart', { ...kind, sumUp }]]))));
  await settle();
  expect([agreesWithOffer(roomOf(ann)), hasGoneOn(ann)]).toEqual([false, false]);
  const offer = roomOf(ben).ledger.roster.offers[0].by.id;
  expect(await ben.replica.append([{ type: 'room.continued', offer }])).toMatchObject({
    code: 'not_confirmed',
  });

  await makeRoom(cleo);
  expect([hasGoneOn(ben), balances(ben)]).toEqual([true, [2000, -1000, -1000]]);
});

test('two people who make room apart end in one room', async () => {
  const { ann, ben, cleo, settle, makeRoom } = await household();
  for (const friend of [ann, ben]) friend.setOnline(false);
  for (const friend of [ann, ben]) await makeRoom(friend);
  for (const friend of [ann, ben]) friend.setOnline(true);
  await settle();
  expect(new Set([ann, ben, cleo].map((it) => roomOf(it).ledger.summary.offer)).size).toBe(1);
  expect(await held(cleo)).toBeLessThan(40);
});

test.each([[[]], [['Rice']]])(
  'someone who is still typing their name while the room goes on gets in, having missed %j',
  async (missed) => {
    const { ann, world, adopt, settle, makeRoom } = await household();
    const link = unwrap(await ann.replica.inviteFragment());
    const device = world.addDevice();
    const visit = unwrap(await visitRoom(device, link));
    device.host.setOnline(false);
    for (const item of missed) await ann.adds(item);
    await makeRoom(ann);
    device.host.setOnline(true);
    const joined = await world.adopt(device, visit.join({ name: 'Dan' }));
    const dan = shopper(await adopt(joined), settle);
    await dan.adds('Jam');
    const eve = await adopt(await world.join(link, 'Eve'));
    for (const friend of [ann, dan, eve]) {
      expect([hasGoneOn(friend), balances(friend)]).toEqual([true, [2000, -1000, -1000, 0, 0]]);
      expect(listOf(friend)).toEqual(['Tea', ...missed, 'Jam']);
    }
  },
);
