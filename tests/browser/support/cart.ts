import type { Page } from '@playwright/test';
import { expectAccessible } from './accessibility.ts';
import { button, sheet } from './room.ts';

export const tick = (page: Page, item: string) =>
  page.getByRole('checkbox', { name: new RegExp(`^${item}`) });
export const card = (page: Page, name: string) => page.getByRole('article', { name });
export const totals = (page: Page) => page.getByRole('status', { name: 'Totals' });
export const choose = (page: Page, name: string) =>
  sheet(page).getByRole('button', { name }).first().click();

export async function add(page: Page, text: string) {
  await page.getByRole('radio', { name: 'An item' }).check();
  await page.getByLabel('What to buy').fill(text);
  await button(page, 'Add it').click();
}

export async function act(page: Page, item: string, action: string) {
  await button(page, `More about ${item}`).click();
  await choose(page, action);
}

export async function fillIn(page: Page, fields: Record<string, string>, action = 'Save') {
  for (const [label, text] of Object.entries(fields))
    await sheet(page).getByLabel(label).fill(text);
  await expectAccessible(page);
  await button(sheet(page), action).click();
}
