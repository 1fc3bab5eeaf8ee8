import { libraryOnDisk } from '@parley/client/cli/library.ts';
import { openingRecords } from '@parley/domain/commands/decisions.ts';
import { expect, test } from 'vitest';
import { befriend } from '../support/group.ts';
import { createWorld, unwrap } from '../support/replicas.ts';
import { shopper } from './shoppers.ts';

/** Ann, Ben and Cleo in a cart that no page has open, writing records as before there were books. */
async function earlierCart() {
  const world = createWorld();
  const replicas = await world.gather('Ann', 'Ben', 'Cleo');
  const surroundings: any = {
    chance: replicas[0].device.chance,
    zone: 'UTC',
    library: libraryOnDisk,
  };
  const opening = { entries: [{ type: 'opening', currency: 'EUR', lines: [] }] };
  const { records }: any = unwrap(
    await openingRecords({ kind: 'cart', title: 'Flat', opening }, surroundings),
  );
  const [{ decision }] = records;
  const sessions = [];
  async function settle() {
    for (let turn = 0; turn < 3; turn++) {
      await world.settle();
      for (const session of sessions) await session.settled();
    }
  }
  async function open(replica) {
    const friend = await befriend(replica);
    sessions.push(friend.session);
    await settle();
    return shopper(friend, settle);
  }
  const [ann, ben, cleo] = replicas.map((replica) => {
    const write = async (...bodies) => (unwrap(await replica.append(bodies)), world.settle());
    function changes(change) {
      const content = { nonce: 'n', change, ownShare: 1e9, clearance: {} };
      return write({ type: 'proposal.make', decision, round: 0, content, note: '' });
    }
    return {
      replica,
      write,
      changes,
      adds: (name, price, claim = false) =>
        changes({ type: 'add', goods: { name, price }, quantity: 1, claim }),
      pays: (amount, to?) =>
        write({
          type: 'decision.entry',
          decision,
          entry: { type: 'payment', amount, to: to?.replica.state().self.member },
        }),
      open: () => open(replica),
    };
  });
  await ann.write(...records);
  const join = async (name) =>
    open(await world.join(unwrap(await ann.replica.inviteFragment()), name));
  return { ann, ben, cleo, join, settle };
}

test('it opens with its list and balances, and no newcomer or later line changes them', async () => {
  const { ann, ben, cleo, join } = await earlierCart();
  await ann.changes({ type: 'split', by: 'item', weights: [] });
  await ann.pays(40_001);
  await ann.adds('Sofa', 60_000);
  await ben.adds('Whisky', 3000, true);
  await ben.pays(23_299);
  await cleo.pays(5000, ann);

  const page = await cleo.open();
  // 633.00 was paid: Ben's 30.00, and 201.00 each.
  const balances = { Ann: 14_901, Ben: 199, Cleo: -15_100 };
  expect([page.list(), page.balances()]).toEqual([['Sofa', 'Whisky'], balances]);
  const dan = await join('Dan');
  expect(dan.balances()).toEqual({ ...balances, Dan: 0 });
  await dan.adds('Gin', 2000, { claim: true });
  expect(page.balances()).toEqual({ ...balances, Dan: 0 });

  const [{ id }] = (await page.call('get_room_state')).yourPayments;
  expect(await page.asks('mark_paid', { undo: id })).toMatchObject({ balance: -20_100 });
});

test('also if the first page to open it had not heard of its last records', async () => {
  const { ann, ben, cleo, settle } = await earlierCart();
  await ann.pays(3000);
  cleo.replica.device.host.setOnline(false);
  await ann.changes({ type: 'split', by: 'item', weights: [] });
  await ben.adds('Whisky', 2100, true);
  const page = await cleo.open();
  page.setOnline(true);
  await settle();
  await page.adds('Tea', 300, { claim: true });
  expect(page.balances()).toEqual({ Ann: 2700, Ben: -2400, Cleo: -300 });
});

test('also if the first to open it is a newcomer', async () => {
  const { ann, join } = await earlierCart();
  await ann.pays(3000);
  expect((await join('Dan')).balances()).toEqual({ Ann: 2000, Ben: -1000, Cleo: -1000, Dan: 0 });
});
