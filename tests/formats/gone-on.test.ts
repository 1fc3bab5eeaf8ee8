// Ben's device wrote this file of an invented cart after it had gone on from a summary.
import { readFileSync } from 'node:fs';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { expect, it } from 'vitest';
import { shopper } from '../cart/shoppers.ts';
import { befriend } from '../support/group.ts';
import { createWorld } from '../support/replicas.ts';

it('opens a room with a summary of version 1', async () => {
  const world = createWorld();
  const device = world.addDevice();
  const file = readFileSync(new URL('stored/gone-on-1.parley', import.meta.url));
  const replica = await world.adopt(device, openRoomFile(device, file, 'an invented passphrase'));
  const ben = shopper(await befriend(replica), world.settle);

  expect(replica.state().ledger.summary.dropped.size).toBeGreaterThan(0);
  expect(accountsOf(ben.terms()).accounts.map(({ balance }) => balance)).toEqual([1000, -1000]);
  expect(ben.terms().books.latest(2)[1].lines).toMatchObject([{ goods: { name: 'Milk' } }]);
  const [{ proposal }] = await ben.inbox();
  await ben.answers(proposal, 'approve');
  expect(ben.list()).toEqual(['Tea', 'Sofa']);
});
