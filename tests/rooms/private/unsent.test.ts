import { expect, test } from 'vitest';
import { gather } from './friends.ts';

test('an answer never counts as sent while its ballot is still being saved', async () => {
  const { people, propose, settle } = await gather();
  const [ann, ben] = people;
  const proposal = await propose('n7');
  const { writeSlots } = ben.replica;
  let halfway;
  ben.replica.writeSlots = async (writes) => {
    await expect.poll(() => ann.view().proposals[0].poll.voters).toHaveLength(1);
    await expect.poll(() => ben.view().proposals[0].poll.voters).toHaveLength(1);
    halfway ??= ben.session.state().sync;
    return writeSlots.call(ben.replica, writes);
  };
  await ben.does('respond_to_proposal', { proposal, response: 'approve' });
  await settle();
  expect(halfway.unkept).toBeGreaterThan(0);
  expect(ben.session.state().sync.unkept).toBe(0);
});
