import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, write } from './support/agent.ts';
import {
  approve,
  beDone,
  button,
  counts,
  inviteLink,
  join,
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
import { expect, test } from './support/story.ts';

async function gather(person: () => Promise<Page>, ...names: string[]) {
  const organiser = await person();
  await openRoom(organiser, names[0]);
  const link = await inviteLink(organiser);
  const people = [organiser];
  for (const name of names.slice(1)) {
    people.push(await person());
    await join(people.at(-1)!, link, name);
  }
  return people;
}

async function openOption(page: Page, name: string) {
  // Behind a sheet that is still closing, the field takes no typing.
  await expect(sheet(page)).toBeHidden();
  await page.getByLabel('Find by name').fill(name);
  await region(page, 'All options').getByRole('button', { name }).first().click();
}

test('a silent member blocks nothing, and an objection cannot be passed over', async ({
  person,
}) => {
  const [ann, ben, cleo] = [await person(), await person(), await person()];
  await openRoom(ann, 'Ann');
  const link = await inviteLink(ann);
  await join(ben, link, 'Ben');
  await join(cleo, link, 'Cleo');
  await kept(cleo);
  await cleo.close();

  const place = await proposeFirst(ann);
  await approve(ann, place);
  await button(proposal(ben, place), 'Object').click();
  await sheet(ben).getByRole('textbox').fill('Too loud');
  await button(sheet(ben), 'Object').click();
  await expect(proposal(ann, place)).toContainText('Ben objects: “Too loud”');

  await button(ann, 'More ways to answer').click();
  await expect(button(ann, /^Go ahead without Ben/)).toBeHidden();
  await button(ann, /^Go ahead without Cleo/).click();
  await expect(proposal(ann, place)).toContainText('Going ahead without Cleo');
  await expect(button(ann, 'Settle on it')).toBeHidden();
  await expectAccessible(ann);

  await button(ben, 'Take back my objection').click();
  await button(ben, 'More ways to answer').click();
  await button(ben, /^Go with the group/).click();
  await button(ann, 'Settle on it').click();
  await expect(region(ben, 'Agreement')).toContainText(
    'Approved by Ann. Went with the group: Ben. Did not answer: Cleo.',
  );

  await button(ann, 'Plan again').click();
  await expect(counts(ann)).toBeVisible();
  const tabs = ben.getByRole('navigation', { name: 'Decisions' });
  await expect(tabs.getByRole('button')).toHaveText([
    /Friday dinner.*settled/,
    /^Friday dinner \(2\)/,
  ]);
  await button(ben, 'Reopen').click();
  await button(sheet(ben), 'Reopen').click();
  await expect(region(ben, 'Shortlist')).toBeVisible();
  await button(tabs, /^Friday dinner \(2\)/).click();
  await stateNeed(ben, 'vegan');
  await expect(needRow(ann, /Vegan food Ben/)).toBeVisible();
  await tabs.getByRole('button').first().click();
  await expect(needRow(ben, /Vegan food/)).toBeHidden();
});

test('a private no is sealed until the last answer, and its owner is offered a way on', async ({
  person,
}) => {
  const [ann, ben, cleo, dev] = await gather(person, 'Ann', 'Ben', 'Cleo', 'Dev');
  await stateNeed(ben, 'no burgers', 'Private');
  await openOption(ann, 'Hesburger');
  await button(ann, 'Propose').click();
  await approve(ann, 'Hesburger');
  await approve(cleo, 'Hesburger');

  await expect(proposal(ben, 'Hesburger')).toContainText('2 of 4');
  await button(ben, 'Answer').click();
  await expect(sheet(ben)).toContainText('Your need rules it out: No burgers');
  await expectAccessible(ben);
  await button(ben, /^No, and keep that private/).click();
  await expect(proposal(ben, 'Hesburger')).toContainText('Your sealed ballot is a no');
  await expect(proposal(ann, 'Hesburger')).toContainText('3 of 4');
  await expect(proposal(ann, 'Hesburger')).not.toContainText('said no');

  await button(dev, 'Approve').click();
  for (const page of [ann, ben, cleo, dev])
    await expect(proposal(page, 'Hesburger')).toContainText('A private need said no');
  await expect(proposal(ann, 'Hesburger')).not.toContainText('Ben');
  await expect(
    button(region(ben, 'If you want to give way'), 'Make this change').first(),
  ).toBeVisible();
  await expect(button(cleo, 'Make this change')).toBeHidden();
  await expect(region(ben, 'Your next step')).not.toContainText('A change of yours');

  const other = await proposeFirst(ben);
  await approve(ben, other);
  await expect(region(ben, 'If you want to give way')).toBeHidden();
  await expect(region(ann, 'Proposals').getByRole('article').first()).toContainText(other);
});

test('in a pair, a need that no data can check warns its owner and asks them', async ({
  person,
}) => {
  const [ann, ben] = await gather(() => person({ colorScheme: 'dark' }), 'Ann', 'Ben');
  await ben.getByRole('textbox', { name: 'What do you need?' }).fill('a view of the moon');
  await ben.getByRole('radio', { name: 'Private' }).check();
  await expect(ben.getByText('Ann will know that this is yours.')).toBeVisible();
  await button(ben, 'Add the need').click();
  await expect(needRow(ben, /moon/)).toBeVisible();
  const place = await proposeFirst(ann);
  await approve(ann, place);

  await kept(ben);
  await ben.context().setOffline(true);
  await button(ben, 'Answer').click();
  await expect(sheet(ben)).toContainText('Parley cannot check this need of yours');
  await button(ben, /^Yes, it works for me/).click();
  await expect(proposal(ben, place)).toContainText('not sent yet');
  await ben.context().setOffline(false);
  await expect(button(ann, 'Settle on it')).toBeVisible();
  await expect(proposal(ben, place)).not.toContainText('not sent yet');
});

test('the page shows who is out, and who goes with the group while away', async ({ person }) => {
  const [ann, ben, cleo] = await gather(person, 'Ann', 'Ben', 'Cleo');
  const first = await proposeFirst(ann);
  await button(ben, 'More ways to answer').click();
  await button(ben, /^Go with the group/).click();
  await expect(proposal(ann, first)).toContainText('Going with the group: Ben');
  await kept(ben);
  await ben.close();
  await button(ann, 'More ways to answer').click();
  await button(ann, 'Withdraw the proposal').click();
  await openOption(ann, 'Hesburger');
  await button(ann, 'Propose').click();
  await approve(ann, 'Hesburger');
  await expect(proposal(ann, 'Hesburger')).toContainText('once they next open the room: Ben');

  await button(proposal(cleo, 'Hesburger'), 'More ways to answer').click();
  await button(cleo, /^Count me out/).click();
  await expect(region(cleo, 'Your next step')).toContainText('You are out');
  await expect(button(cleo, 'Object')).toBeHidden();
  await button(cleo, 'Count me in').click();
  await approve(cleo, 'Hesburger');

  await button(ann, 'More ways to answer').click();
  await button(ann, /^Go ahead without Ben/).click();
  await button(ann, 'Settle on it').click();
  await expect(region(ann, 'Agreement')).toContainText('Left it to the group beforehand: Ben.');
});

test('a distance without a start asks for one, and keeps the typed words', async ({ person }) => {
  const [ann] = await gather(person, 'Ann');
  const words = ann.getByRole('textbox', { name: 'What do you need?' });
  await words.fill('within 900 m of me');
  await expect(button(ann, 'Set your start')).toBeVisible();
  await button(ann, 'Add the need').click();
  await sheet(ann).locator('.leaflet-container').click();
  await button(ann, 'Start from here').click();
  await expect(words).toHaveValue('within 900 m of me');
  await expect(ann.getByText('Understood as')).toBeVisible();
  await button(ann, 'Add the need').click();
  await expect(needRow(ann, /900/)).toBeVisible();
});

test('after its deadline, a proposal goes ahead without the silent', async ({ person }) => {
  const [ann, ben] = await gather(person, 'Ann', 'Ben');
  await kept(ben);
  await ben.close();
  const place = await proposeFirst(ann);
  await approve(ann, place);
  // The second tap of a double tap lands here, and must undo nothing.
  await button(ann, 'Take back my approval').hover();
  await ann.mouse.down({ clickCount: 2 });
  await ann.mouse.up({ clickCount: 2 });
  await button(ann, 'More ways to answer').click();
  await button(ann, 'An hour').click();
  await expect(proposal(ann, place)).toContainText('the group goes ahead without the silent');
  await kept(ann);

  await ann.clock.setSystemTime(Date.now() + 2 * 3_600_000);
  await ann.reload();
  await button(ann, 'Settle on it').click();
  await expect(region(ann, 'Agreement')).toContainText('Approved by Ann. Did not answer: Ben.');
});

test('a private veto waits for the draw, and leaves its owner’s likes their name', async ({
  person,
}) => {
  const [ann, ben, cleo] = await gather(person, 'Ann', 'Ben', 'Cleo');
  const [first, second] = await shortlist(ben).allInnerTexts();
  await shortlist(ben).first().click();
  await button(ben, 'Rule out').click();
  await button(ben, /^Rule it out privately/).click();
  await expect(button(ben, 'Rule out')).toHaveAttribute('aria-pressed', 'true');
  await button(region(ben, first), 'Close').click();
  await openOption(ben, second);
  await button(ben, 'Like').click();
  await expect(region(ben, second)).toContainText('Liked by Ben');
  await kept(ben);
  await expect(region(ann, 'Shortlist')).toContainText('1 like');
  await expect(shortlist(ann).filter({ hasText: first })).toHaveCount(1);

  await button(region(ben, second), 'Close').click();
  for (const page of [ann, ben, cleo]) await beDone(page);
  await expect(shortlist(ann).filter({ hasText: first })).toHaveCount(0);
});

test('who sees a need, and whether a like has a name, stay as chosen after a reload', async ({
  person,
}) => {
  const [ann] = await gather(person, 'Ann');
  await stateNeed(ann, 'vegan', 'Private');
  await shortlist(ann).first().click();
  await ann.getByLabel('Like and propose without my name').check();
  await ann.reload();
  await expect(button(ann, 'Who sees it: Private')).toBeVisible();
  await shortlist(ann).last().click();
  await expect(ann.getByLabel('Like and propose without my name')).toBeChecked();
  await button(ann, 'Propose').click();
  await expect(region(ann, 'Proposals')).toContainText('Put forward without a name');
});

test('hostile names, needs and notes stay text', async ({ person }) => {
  const markup = '<img src=//x.invalid onerror=alert(1)>';
  const need = '</strong><script>alert(2)</script>{who}';
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, markup, { title: markup });
  await ben.goto(await inviteLink(ann));
  await expect(ben.getByRole('heading', { name: markup })).toBeVisible();
  await ben.getByLabel('Your name').fill('__proto__');
  await expectAccessible(ben);
  await button(ben, 'Join').click();
  await stateNeed(ben, need);
  await expect(needRow(ann, /__proto__/).first()).toContainText('</strong><script>alert');

  const place = await proposeFirst(ann);
  await button(proposal(ben, place), 'Object').click();
  await sheet(ben).getByRole('textbox').fill(markup.repeat(20));
  await button(sheet(ben), 'Object').click();
  await expect(proposal(ann, place)).toContainText(`__proto__ objects: “${markup}`);
  await expectAccessible(ann);
  await button(ann, 'Menu').click();
  await button(ann, /^Activity/).click();
  await expect(sheet(ann)).toContainText(`${markup} proposed`);
  for (const page of [ann, ben])
    await expect(page.locator('#app :is(script, [onerror])')).toHaveCount(0);
});

test('an agent’s request to approve a plan shows its items and the person’s part', async ({
  person,
}) => {
  const ann = await person();
  await ann.goto('/');
  await button(ann, /^Coast weekend/).click();
  await write(ann, 'propose_allocation', { fairest: {}, rationale: 'Fair' });
  const [{ id: proposal }] = (await call(ann, 'sync_session')).proposals;
  await write(ann, 'respond_to_proposal', { proposal, response: 'approve' });
  await expect(region(ann, 'Your agent asks')).toContainText(/Your part is €\d.*In it: \w/);
  await expect(button(ann, 'Confirm')).toBeInViewport({ ratio: 1 });
});
