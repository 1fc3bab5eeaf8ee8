import {
  approve,
  beDone,
  button,
  inviteLink,
  join,
  kept,
  openRoom,
  proposal,
  proposeFirst,
  region,
} from './support/room.ts';
import { expect, test } from './support/story.ts';

test('someone who approves and leaves at once leaves no ballot behind', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann');
  await join(ben, await inviteLink(ann), 'Ben');
  for (const page of [ann, ben]) await beDone(page);
  const place = await proposeFirst(ann);
  await approve(ann, place);
  await kept(ann);

  // His ballot's delay never ends, so only his leaving can send it.
  await expect(proposal(ben, place)).toBeVisible();
  await ben.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = ((action, ms = 0) =>
      wait(action, ms < 100 || ms > 1500 ? ms : 1e9)) as typeof wait;
  });
  await approve(ben, place);
  await expect(region(ann, 'Your next step')).toContainText('on their way');
  await ben.goto('about:blank');

  await expect(button(proposal(ann, place), /^Settle/)).toBeEnabled();
});
