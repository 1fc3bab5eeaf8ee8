import type { Page } from '@playwright/test';
import { button, inviteLink, join, kept, region, sheet } from './support/room.ts';
import { expect, test } from './support/story.ts';

async function editItem(page: Page, name: RegExp) {
  await region(page, 'Catalogue').getByRole('button', { name }).first().click();
  await button(sheet(page), 'Edit').click();
}

test('a form that was open keeps the change that arrived meanwhile', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await ann.goto('/');
  await ann.getByRole('button', { name: /Coast weekend/ }).click();
  await button(ann, 'Add an item').click();
  await ann.getByLabel('Name', { exact: true }).fill('Fish supper');
  await ann.getByLabel('Price (EUR)').fill('20');
  await button(ann, 'Save').click();
  await join(ben, await inviteLink(ann), 'Ben');
  for (const page of [ann, ben]) {
    await region(page, 'Catalogue').getByRole('searchbox').fill('supper');
    await editItem(page, /^Fish supper/);
  }

  await ben.getByLabel('Price (EUR)').fill('33');
  await button(ben, 'Save').click();
  await kept(ben);
  await expect(ann.getByText('€33.00').first()).toBeAttached();
  await ann.getByLabel('Name', { exact: true }).fill('Crab supper');
  await button(ann, 'Save').click();
  for (const page of [ann, ben])
    await expect(page.getByRole('button', { name: /^Crab supper/ })).toContainText('€33.00');
});
