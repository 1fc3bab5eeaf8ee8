import { libraryOnDisk } from '@parley/client/cli/library.ts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

/** A room of a kind whose `dueEntries` a test decides. */
async function roomOwing(dueEntries) {
  const kind = { ...(await libraryOnDisk.kind('place')), dueEntries };
  const surroundings = { library: { ...libraryOnDisk, kind: async () => kind } };
  return createGroup(['Ann'], { opening: await smallTown(), surroundings });
}

test('a device that has written too much in a minute rests, and then goes on by itself', async () => {
  let owed = 0;
  const { people, world } = await roomOwing(({ ledger }) =>
    ledger.records.length < owed ? [0] : [],
  );
  const [ann] = people;
  const held = () => ann.replica.state().ledger.records.length;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  owed = held() + 125;
  await ann.does('set_ready');
  await world.settle();
  await ann.session.settled();
  expect(held()).toBe(owed - 4);
  world.clock.now += 60_000;
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await expect.poll(held).toBe(owed);
});

test('what cannot be worked out is shown, holds up no command, and is tried again', async () => {
  let isBroken = false;
  const { people } = await roomOwing(() => {
    if (isBroken) throw new Error('not loaded');
    return [];
  });
  const [ann] = people;
  isBroken = true;
  await ann.does('set_ready');
  expect(ann.session.state().trouble.code).toBe('failed');
  isBroken = false;
  await ann.session.settled();
  expect(ann.session.state().trouble).toBeUndefined();
});
