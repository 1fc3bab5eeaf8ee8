import { expectAccessible } from './support/accessibility.ts';
import * as room from './support/room.ts';
import { expect, test } from './support/story.ts';

const { beDone, inviteLink, join, kept, openRoom, proposal, proposeFirst, region } = room;

test('the list shows which rooms await Ben, and opens only those with news', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  const row = (title: string) => region(ben, 'Your rooms').getByRole('link', { name: title });
  await ben.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    const opened = ((window as any).opened = new Set());
    indexedDB.open = (name, version) => (opened.add(name), open(name, version));
  });
  const opened = () => ben.evaluate(() => [...(window as any).opened] as string[]);

  const storesOf: Record<string, string[]> = {};
  for (const title of ['Lunch', 'Dinner']) {
    await openRoom(ann, 'Ann', { title });
    await join(ben, await inviteLink(ann), 'Ben');
    if (title === 'Dinner') await beDone(ben);
    await kept(ben);
    storesOf[title] = (await opened()).filter((name) => !name.endsWith('vault'));
    await ben.getByRole('link', { name: 'Your rooms' }).click();
    await expect(row('Lunch')).toContainText('Say what you need, if anything Your turn');
  }
  await expect(region(ben, 'Your rooms')).toContainText('1 awaits you');
  await expect(row('Dinner')).not.toContainText('Your turn');
  await ben.goto('about:blank');

  const place = await proposeFirst(ann);
  await kept(ann);
  await ben.goto('/');
  await expect(row('Dinner')).toContainText(`Answer the proposal: ${place} Your turn`);
  await expect(region(ben, 'Your rooms')).toContainText('2 await you');
  expect((await opened()).filter((name) => storesOf.Lunch.includes(name))).toEqual([]);
  await expectAccessible(ben);
  await row('Dinner').click();
  await expect(proposal(ben, place)).toBeVisible();
});
