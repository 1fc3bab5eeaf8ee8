import { expect, type Page } from '@playwright/test';
import { cartAfter } from '../../support/weekly-lists.ts';
import { unwrap } from '../../support/replicas.ts';
import { tick } from './cart.ts';
import { button } from './room.ts';

const PASSPHRASE = 'an invented passphrase';

/** Opens Ann's cart after so many weeks of lists, by a room file. */
export async function openLongCart(page: Page, weeks: number) {
  const ann = await cartAfter(weeks);
  const buffer = Buffer.from(unwrap(await ann.replica.exportFile(PASSPHRASE)));
  await ann.session.close();
  await page.goto('/');
  await button(page, 'Open a room file').click();
  await page
    .getByLabel('Choose a room file')
    .setInputFiles({ name: 'cart.parley', mimeType: 'application/octet-stream', buffer });
  await page.getByLabel('Passphrase').fill(PASSPHRASE);
  await button(page, 'Open the room').click();
  await expect(tick(page, 'Thing aa')).toBeVisible({ timeout: 120_000 });
}
