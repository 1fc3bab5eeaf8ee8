// Taps and visits to an agreement, when nobody has a need and no two people are there at once.
import type { Page } from '@playwright/test';
import {
  approve,
  beDone,
  button,
  clipboard,
  closeSheet,
  enter,
  proposeFirst,
  region,
} from './support/room.ts';
import { expect, test } from './support/story.ts';
import { countTaps, visit } from './support/visits.ts';

async function openRoom(tab: Page) {
  await button(region(tab, 'Start something'), /^Pick a place/).click();
  await tab.getByLabel('Your name').click();
  await tab.keyboard.type('Ann');
  await button(tab, 'Open the room').click();
}

async function copyLink(tab: Page) {
  await button(tab, 'Invite').click();
  await button(tab, 'Copy the link').click();
  await expect.poll(() => clipboard(tab)).toContain('/join#');
  await closeSheet(tab);
  return clipboard(tab);
}

async function settle(tab: Page) {
  await button(tab, 'Settle on it').click();
  await expect(region(tab, 'Agreement')).toBeVisible();
}

async function gather(person: () => Promise<Page>, size: number) {
  const people: Page[] = [];
  while (people.length < size) people.push(await person());
  return { people, efforts: await Promise.all(people.map(countTaps)) };
}

for (const size of [2, 3, 5]) {
  test(`${size} people who all have their say first need ${2 * size - 1} visits`, async ({
    person,
  }) => {
    const { people, efforts } = await gather(person, size);
    const [organiser, ...guests] = people;
    const link = await visit(organiser, '/', async (tab) => {
      await openRoom(tab);
      await beDone(tab);
      return copyLink(tab);
    });
    let place = '';
    for (const [at, guest] of guests.entries())
      await visit(guest, link, async (tab) => {
        await enter(tab, `Guest ${at}`);
        await beDone(tab);
        if (guest !== guests.at(-1)) return;
        place = await proposeFirst(tab);
        await approve(tab, place);
      });
    for (const guest of guests.slice(0, -1)) await visit(guest, link, (tab) => approve(tab, place));
    await visit(organiser, link, async (tab) => {
      await approve(tab, place);
      await settle(tab);
    });

    // No role's share grows with the group, so any size follows from these.
    expect(efforts).toEqual([
      { taps: 11, visits: 2 },
      ...guests.slice(1).map(() => ({ taps: 6, visits: 2 })),
      { taps: 6, visits: 1 },
    ]);
  });
}

test('a guest who finds a proposal gets from the link to their answer in four taps', async ({
  person,
}) => {
  const { people, efforts } = await gather(person, 3);
  const [organiser, ...guests] = people;
  const { link, place } = await visit(organiser, '/', async (tab) => {
    await openRoom(tab);
    const copied = await copyLink(tab);
    return { link: copied, place: await proposeFirst(tab) };
  });
  for (const [at, guest] of guests.entries())
    await visit(guest, link, async (tab) => {
      await enter(tab, `Guest ${at}`);
      await expect(button(tab, 'Approve')).toBeInViewport();
      await approve(tab, place);
    });
  await visit(organiser, link, async (tab) => {
    await approve(tab, place);
    await settle(tab);
  });
  expect(efforts).toEqual([{ taps: 11, visits: 2 }, ...guests.map(() => ({ taps: 4, visits: 1 }))]);
});
