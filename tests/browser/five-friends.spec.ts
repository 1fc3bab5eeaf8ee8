// Five people, one after another, on the bundled places of Helsinki. Ann watches throughout.
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, seenBy, write } from './support/agent.ts';
import { inkOf } from './support/places.ts';
import {
  approve,
  beDone,
  button,
  chooseFromMenu,
  counts,
  enter,
  inviteLink,
  kept,
  needRow,
  openRoom,
  proposal,
  proposeFirst,
  region,
  sheet,
  shortlist,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';
import { visit } from './support/visits.ts';

const HER_NEED = /wheelchair|step-free/i;

const pageOf = async (page: Page) => ({
  words: await page.locator('#app').ariaSnapshot(),
  map: await inkOf(page, '--works'),
});

const toolsOf = async (page: Page) => ({
  session: await call(page, 'sync_session'),
  options: await call(page, 'list_options'),
  activity: await call(page, 'get_activity'),
});

/** Looks live, and again after a reload, by when the watcher has surely heard everything. */
async function expectUnnoticed(
  watcher: Page,
  look: (page: Page) => Promise<object>,
  act: () => Promise<void>,
) {
  async function lookAfresh() {
    await watcher.reload();
    await expect(shortlist(watcher).first()).toBeVisible();
    await kept(watcher);
  }
  await lookAfresh();
  const before = await look(watcher);
  await act();
  expect(await look(watcher)).toEqual(before);
  await lookAfresh();
  await expect.poll(() => look(watcher)).toEqual(before);
}

test('by page, they settle on a place that suits Cleo, and Ann cannot tell who had a need', async ({
  person,
}) => {
  const ann = await person(DESKTOP);
  const [ben, cleo, dev, eve] = [
    await person(),
    await person({ deviceScaleFactor: 2 }),
    await person({ colorScheme: 'dark' }),
    await person(),
  ];
  await openRoom(ann, 'Ann');
  const link = await inviteLink(ann);
  await beDone(ann);
  const privateRow = needRow(ann, /^Private needs/);

  await visit(ben, link, async (tab) => {
    await enter(tab, 'Ben');
    await stateNeed(tab, 'no burgers');
    await beDone(tab);
  });
  await visit(cleo, link, async (tab) => {
    await enter(tab, 'Cleo');
    await expect(region(ann, 'Your next step')).toContainText('Waiting for Cleo');
    await expectUnnoticed(ann, pageOf, async () => {
      await stateNeed(tab, 'step-free', 'Private');
      await expect(needRow(tab, /Wheelchair access Only you/)).toBeVisible();
      await kept(tab);
    });
    await beDone(tab);
    await expect(privateRow).toContainText(/rule out/);
  });
  await visit(dev, link, async (tab) => {
    await enter(tab, 'Dev');
    await beDone(tab);
  });

  const drawn = await shortlist(ann).allInnerTexts();
  const counted = await counts(ann).locator('.tallies').innerText();
  await privateRow.hover();
  await ann.mouse.down();
  await expect(shortlist(ann).first()).not.toHaveText(drawn[0]);
  await expect(counts(ann).locator('.tallies')).toHaveText(counted, { useInnerText: true });
  await ann.mouse.up();
  await expect(shortlist(ann)).toHaveText(drawn);

  const place = await visit(eve, link, async (tab) => {
    await enter(tab, 'Eve');
    await beDone(tab);
    await kept(tab);
    const first = await proposeFirst(tab);
    await approve(tab, first);
    return first;
  });
  for (const friend of [ben, cleo, dev])
    await visit(friend, link, async (tab) => {
      await expect(button(tab, 'Approve')).toBeInViewport();
      await approve(tab, place);
    });
  await expect(proposal(ann, place)).toContainText('4 of 5');
  await expectAccessible(ann);
  await approve(ann, place);
  await button(ann, 'Settle on it').click();
  await expect(region(ann, 'Agreement')).toContainText(place);
  await kept(ann);

  await visit(cleo, link, async (tab) => {
    await expect(region(tab, 'Agreement')).toContainText(place);
    await button(tab, 'Map and facts').click();
    await expect(region(tab, place)).toContainText('Wheelchair access: yes (OpenStreetMap');
  });
  await chooseFromMenu(ann, /^Activity/);
  const trailOf = async (name: string) =>
    (await sheet(ann).getByRole('listitem').filter({ hasText: name }).allInnerTexts()).map(
      (line) => line.slice(line.indexOf(name) + name.length).split('\n')[0],
    );
  await expect(sheet(ann)).toContainText('Cleo joined');
  expect(await trailOf('Cleo')).toEqual(await trailOf('Dev'));
  await expect(sheet(ann)).not.toContainText(HER_NEED);
});

test('by WebMCP, they do the same, and Ann’s agent cannot tell either', async ({ person }) => {
  const [ann, ben, cleo, dev, eve] = [
    await person(),
    await person(),
    await person(),
    await person(),
    await person(),
  ];
  await ann.goto('/');
  const { link } = await call(ann, 'open_room', { name: 'Ann', title: 'Friday dinner' });
  await write(ann, 'set_ready');
  await kept(ann);
  const takeTurn = (friend: Page, name: string, act?: (tab: Page) => Promise<unknown>) =>
    visit(friend, link, async (tab) => {
      await call(tab, 'join_room', { name });
      await act?.(tab);
      await write(tab, 'set_ready');
    });

  await takeTurn(ben, 'Ben', (tab) =>
    write(tab, 'state_need', { visibility: 'shared', text: 'no burgers' }),
  );
  await takeTurn(cleo, 'Cleo', async (tab) => {
    await expect(region(ann, 'Your next step')).toContainText('Waiting for Cleo');
    await expectUnnoticed(ann, toolsOf, async () => {
      await write(tab, 'state_need', { visibility: 'private', text: 'step-free' });
      await kept(tab);
    });
  });
  await takeTurn(dev, 'Dev');
  await takeTurn(eve, 'Eve');

  await expect(needRow(ann, /^Private needs/)).toContainText(/rule out/);
  const [best] = (await call(ann, 'list_options')).options;
  const { proposal: id } = await write(ann, 'propose_option', { option: best.id });
  await kept(ann);
  async function answer(tab: Page) {
    await expect(proposal(tab, best.name)).toBeVisible();
    await write(tab, 'respond_to_proposal', { proposal: id, response: 'approve' });
    await confirmStaged(tab);
    await expect(button(tab, 'Take back my approval')).toBeVisible();
  }
  for (const friend of [ben, cleo, dev, eve]) await visit(friend, link, answer);
  await answer(ann);
  await seenBy(ann).toMatchObject({ proposals: [{ stage: 'approved' }] });
  expect(JSON.stringify(await toolsOf(ann))).not.toMatch(HER_NEED);
  expect(await write(ann, 'lock_agreement')).toMatchObject({ agreed: best.name });
  await kept(ann);

  await visit(cleo, link, async (tab) => {
    await button(tab, 'Map and facts').click();
    await expect(region(tab, best.name)).toContainText('Wheelchair access: yes (OpenStreetMap');
  });
});
