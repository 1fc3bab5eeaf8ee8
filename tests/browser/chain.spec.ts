import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, toolNames, write } from './support/agent.ts';
import { approve, button, kept, needRow, proposeFirst, region, sheet } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

async function addDecision(page: Page, kind: RegExp, title: string) {
  await button(page, 'Decide something else').click();
  await sheet(page).getByRole('button', { name: kind }).click();
  await page.getByLabel('What is it for?').fill(title);
  await button(page, 'Add the decision').click();
}

async function settleOnFirst(page: Page) {
  const name = await proposeFirst(page);
  await approve(page, name);
  await button(page, 'Settle on it').click();
  await expect(region(page, 'Agreement')).toBeVisible();
  return name;
}

test('a place that was picked first learns the time, and a grid opens on its best slot', async ({
  person,
}) => {
  const olga = await person({ timezoneId: 'Europe/Helsinki' });
  await olga.goto('/');
  await call(olga, 'open_room', { name: 'Olga', title: 'Dinner', kind: 'place' });
  await settleOnFirst(olga);
  await addDecision(olga, /Find a time/, 'When?');
  // Marks that are left behind still reach their own poll.
  await olga.getByRole('gridcell').first().click();
  for (const tab of ['Dinner', 'When?']) await olga.getByRole('navigation').getByText(tab).click();
  await expect(region(olga, 'Who has answered')).toContainText('1 of 1');
  await olga.getByRole('radio', { name: 'My times' }).check();
  await write(olga, 'set_times', {
    dates: ['2031-05-16'],
    hours: { from: '04:00', to: '24:00', minutes: 60, step: 30 },
  });
  await write(olga, 'set_availability', {
    visibility: 'shared',
    times: [{ from: '2031-05-16T23:00', to: '2031-05-17T00:00', mark: 'yes' }],
    rest: 'no',
  });
  await expectAccessible(olga);
  await button(olga, 'Done').click();
  await expect(olga.getByRole('gridcell', { name: /16 May, 23:00/ })).toBeInViewport();
  await expectAccessible(olga);
  await settleOnFirst(olga);

  await olga.getByRole('navigation').getByText('Dinner').click();
  await expect(needRow(olga, /Open .*16 May from 23:00/)).toBeAttached();
  await expectAccessible(olga);
});

test('the agreed time must suit the place, and both pass on to the crew', async ({ person }) => {
  const [olga, ann] = [
    await person({ ...DESKTOP, timezoneId: 'Europe/Helsinki' }),
    await person({ timezoneId: 'Europe/Helsinki' }),
  ];
  await olga.goto('/');
  await call(olga, 'open_room', { name: 'Olga', title: 'Quiz night', kind: 'time' });
  await write(olga, 'set_times', {
    dates: ['2031-05-16'],
    hours: { from: '18:00', to: '20:00', minutes: 120, step: 60 },
  });
  await write(olga, 'set_availability', { visibility: 'shared', times: [], rest: 'yes' });
  await settleOnFirst(olga);

  await addDecision(olga, /Pick a place/, 'Where?');
  await expect(needRow(olga, /Open .*18:00/)).toBeVisible();
  const venue = await settleOnFirst(olga);

  await addDecision(olga, /Staff an event/, 'Helpers');
  await expect(olga.locator('.crew').getByRole('heading', { name: venue })).toBeVisible();
  await button(olga, 'Add a job').click();
  await olga.getByLabel('Job', { exact: true }).fill('Keep score');
  await button(olga, 'Save').click();
  await olga.getByRole('radio', { name: 'Volunteers' }).check();
  await button(olga, 'Add a volunteer').click();
  await olga.getByLabel('Name', { exact: true }).fill('Ann');
  await expectAccessible(olga);
  await button(olga, 'Save').click();
  expect(await call(olga, 'get_workspace')).toMatchObject({
    venue,
    jobs: [{ name: 'Keep score', when: '2031-05-16T18:00/2031-05-16T20:00', where: venue }],
  });
  expect(await toolNames(olga)).not.toContain('propose_option');
  await button(olga, 'Find a plan').click();
  await button(olga, 'Approve').click();
  await button(olga, 'Settle on it').click();
  await olga.getByRole('radio', { name: 'Map' }).check();
  await expect(olga.getByRole('application', { name: 'Map of the jobs' })).toContainText(venue);
  await expectAccessible(olga);

  await button(olga, 'Ann’s link').click();
  const link = await olga.locator('[data-link]').innerText();
  await button(sheet(olga), 'Close').click();
  // Her link opens on her shift even so.
  await addDecision(olga, /Plan a trip/, 'Prize trip');
  await expect(olga.locator('.trip h2').first()).toHaveText(/^Fri,? 16 May$/);
  await kept(olga);
  await ann.goto(link);
  await expect(ann.getByLabel('Your name')).toHaveValue('Ann');
  await button(ann, 'Join').click();
  const shift = ann.getByRole('article', { name: 'Keep score' });
  await expect(shift).toContainText(/16 May, 18:00–20:00/);
  await expect(shift.getByRole('link')).toHaveText(venue);
  await expectAccessible(ann);
});
