// What people do on the page, in its own words.
import { readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

export const button = (page: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const sheet = (page: Page) => page.getByRole('dialog').last();
export const counts = (page: Page) => page.getByRole('status', { name: 'Counts' });
export const brief = (page: Page) => region(page, 'What everyone needs');
export const needRow = (page: Page, words: string | RegExp) =>
  brief(page).getByRole('button', { name: words });
export const closeSheet = (page: Page) => button(sheet(page), 'Close').first().click();

export async function openRoom(
  page: Page,
  name: string,
  { title = 'Friday dinner', kind = /place/i } = {},
) {
  await page.goto('/');
  await region(page, 'Start something').getByRole('button', { name: kind }).first().click();
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('What is it for?').fill(title);
  await button(page, 'Open the room').click();
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
}

/** Waits until the server has all that this person has done, so that they can close the tab. */
export async function kept(page: Page) {
  await expect(page.locator('[data-status]')).toHaveText('Saved here and on the server');
}

export async function inviteLink(page: Page) {
  await button(page, 'Share the link').click();
  const link = await page.locator('[data-link]').innerText();
  await closeSheet(page);
  await kept(page);
  return link;
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await enter(page, name);
}

/** Joins the room whose link is open. */
export async function enter(page: Page, name: string) {
  await expect(button(page, 'I was in this room before')).toBeEnabled();
  await page.getByLabel('Your name').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(button(page, 'Menu')).toBeVisible();
}

export async function stateNeed(
  page: Page,
  words: string,
  visibility: 'Shared' | 'Private' = 'Shared',
) {
  const field = page.getByRole('textbox', { name: 'What do you need?' });
  await field.click();
  await page.getByRole('radio', { name: visibility }).check();
  await field.fill(words);
  await field.press('Enter');
  await expect(page.getByRole('radio', { name: visibility })).toBeHidden();
}

export async function chooseFromMenu(page: Page, item: string | RegExp) {
  await button(page, 'Menu').click();
  await sheet(page).getByRole('button', { name: item }).click();
}

export async function beDone(page: Page) {
  const done = button(region(page, 'Your next step'), 'Done');
  await done.click();
  await expect(done).toBeHidden();
}

export const shortlist = (page: Page) => page.locator('.shortlist strong');

/** Proposes the shortlist's first option, and gives its name. */
export async function proposeFirst(page: Page) {
  const name = await shortlist(page).first().innerText();
  await button(page.locator('.shortlist'), `Propose ${name}`).first().click();
  await expect(proposal(page, name)).toBeVisible();
  return name;
}

export const proposal = (page: Page, name: string) =>
  page.getByRole('article', { name, exact: true });

export async function approve(page: Page, name: string) {
  await button(proposal(page, name), 'Approve').click();
  await expect(button(proposal(page, name), 'Take back my approval')).toBeVisible();
}

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Resolves once the service worker runs the page, for a person made with `serviceWorkers: 'allow'`. */
export const installed = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

/** Resolves once it also holds the kinds that the page has not loaded. */
export async function whollyStored(page: Page) {
  await installed(page);
  const paths = readdirSync('dist/app/assets')
    .filter((name) => !/\.(br|gz)$/.test(name))
    .map((name) => `/assets/${name}`);
  const missing = () =>
    page.evaluate(async (all) => {
      const found = await Promise.all(all.map((path) => caches.match(path)));
      return all.filter((_, at) => !found[at]);
    }, paths);
  await expect.poll(missing, { timeout: 60_000 }).toEqual([]);
}
