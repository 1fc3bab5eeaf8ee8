import { expect, it } from 'vitest';
import { createWorld, namesIn, unwrap } from '../../tests/support/replicas.ts';
import { reopenRoom } from './rooms.ts';

const LINKS = 30;

/** Ann has made a link for each volunteer, and Ben and Cat came by the one for everyone. */
async function crew() {
  const world = createWorld();
  const [ann, ben, cat] = await world.gather('Ann', 'Ben', 'Cat');
  const opened = new Map([ann, ben].map((person) => [person, countChannels(person.device.host)]));
  const links = unwrap(await ann.inviteEach(Array(LINKS).fill({ admits: 'one-person' })));
  await world.settle();
  const reopen = async (person) => {
    await person.close();
    opened.get(person).clear();
    return world.adopt(person.device, reopenRoom(person.device, person.room));
  };
  return { world, ann, ben, cat, links, opened, reopen };
}

function countChannels(host) {
  const addresses = new Set();
  const { openChannel } = host;
  host.openChannel = (options) => (addresses.add(options.address), openChannel(options));
  return addresses;
}

it('opens only a few mailboxes on a later visit, and keeps only a few', async () => {
  const { world, ann, ben, links, opened, reopen } = await crew();
  for (const person of [ann, ben]) {
    await reopen(person);
    expect(opened.get(person).size).toBeLessThanOrEqual(12);
    expect(person.device.host.held().size).toBeLessThanOrEqual(8);
  }
  expect(namesIn(await world.join(links[7], 'Dan'))).toContain('Dan');
});

it('lets Ben fill every link’s mailbox again after the keeper has lost them', async () => {
  const { world, ann, ben, cat, links, reopen } = await crew();
  await Promise.all([ann, ben, cat].map((person) => person.close()));
  world.network.wipeKeeper();
  await reopen(ben);
  for (const link of [links[0], links[13]])
    expect(namesIn(await world.join(link, 'Dan'))).toContain('Dan');
});

it('gives every link the key that follows a removal', async () => {
  const { world, ann, cat, links } = await crew();
  unwrap(await ann.append([{ type: 'member.removed', member: cat.state().self.member }]));
  expect(namesIn(await world.join(links[5], 'Dan'))).toEqual(['Ann', 'Ben', 'Dan']);
});

it('lets Ben notice that loss when his page, still open, connects again', async () => {
  const { world, ann, ben, cat, links } = await crew();
  await Promise.all([ann, cat].map((person) => person.close()));
  ben.device.host.setOnline(false);
  await world.settle();
  world.network.wipeKeeper();
  ben.device.host.setOnline(true);
  expect(namesIn(await world.join(links[13], 'Dan'))).toContain('Dan');
});
