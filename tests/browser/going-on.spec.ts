import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility.ts';
import { tick } from './support/cart.ts';
import { openLongCart } from './support/long-cart.ts';
import { button, inviteLink, join, sheet } from './support/room.ts';
import { DESKTOP, expect as soon, test } from './support/story.ts';

const expect = soon.configure({ timeout: 90_000 });

test('a nearly full cart goes on, and its link still works', async ({ person }) => {
  test.setTimeout(300_000);
  const [ann, ben] = [await person(), await person(DESKTOP)];
  await openLongCart(ann, 167);
  await expect(ann.getByText('This room is nearly full.')).toBeVisible();
  const link = await inviteLink(ann);
  await tick(ann, 'Thing aa').check();

  await button(ann, 'Make room').click();
  await expectAccessible(ann);
  const saving = ann.waitForEvent('download');
  await button(ann, 'Save the activity as a file').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/Ann .*Thing aa/);
  await button(sheet(ann), 'Make room').click();
  await expect(ann.locator('.room-notices .notice')).toHaveCount(0);

  await join(ben, link, 'Ben');
  await expect(tick(ben, 'Thing aa')).toBeChecked();
  await tick(ben, 'Thing ba').check();
  await ann.reload();
  await expect(tick(ann, 'Thing ba')).toBeChecked();
});
