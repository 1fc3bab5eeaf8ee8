import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { call, write } from './support/agent.ts';
import { button, inviteLink, join, proposal, region, sheet } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const PASTED = `- Luigi’s https://luigi.example/menu
- https://maps.example/maps/place/Saffron+House/@52.5,13.4,17z
- Cook at home
- cook at home`;

const poll = (page: Page) => region(page, 'The choices');
const row = (page: Page, name: string) =>
  poll(page).getByRole('button', { name: new RegExp(`^${name}`) });

test('four friends pick a dinner, with a nameless suggestion and a private veto', async ({
  person,
}) => {
  const [ann, ben, cleo] = [await person(), await person(), await person({ colorScheme: 'dark' })];
  const dan = await person(DESKTOP);
  await ann.goto('/');
  await button(ann, /^Pick from a list/).click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('What is it for?').fill('Dinner on Friday?');
  await sheet(ann).getByLabel('The choices').fill(PASTED);
  await expect(sheet(ann).getByRole('listitem')).toHaveText([
    'Luigi’s',
    'Saffron House',
    'Cook at home',
  ]);
  await button(ann, 'Open the room').click();
  await row(ann, 'Luigi’s').tap();
  const link = await inviteLink(ann);

  await join(ben, link, 'Ben');
  await expect(row(ben, 'Cook at home')).toBeInViewport();
  await row(ben, 'Luigi’s').tap();
  await row(ben, 'Saffron House').dblclick();
  await expect(row(ann, 'Luigi’s')).toContainText('Ann, Ben');
  await expect(row(ann, 'Saffron House')).toContainText('Ben');
  await expect(poll(ben).getByRole('link', { name: 'luigi.example' })).toHaveAttribute(
    'rel',
    'noopener noreferrer',
  );
  await expectAccessible(ben);

  await join(cleo, link, 'Cleo');
  await row(cleo, 'Saffron House').tap();
  await button(cleo, 'More about Luigi’s').click();
  await expectAccessible(cleo);
  await button(cleo, /^Rule it out privately/).click();
  await expect(row(cleo, 'Luigi’s')).toContainText('You ruled this out privately');
  await button(cleo, 'As me').click();
  await cleo.getByLabel('Add a choice').fill('Picnic in the park');
  await cleo.keyboard.press('Enter');
  await expect(row(ann, 'Picnic in the park')).toBeVisible();
  await expect(row(ann, 'Luigi’s')).not.toContainText('private');

  await join(dan, link, 'Dan');
  for (const page of [ann, ben, cleo, dan]) await button(page, 'Done').click();
  await expect(row(dan, 'Luigi’s')).toContainText('A private need said no');
  await expectAccessible(dan);
  await button(ann, 'Propose Saffron House').click();
  await expect(proposal(ben, 'Saffron House')).toBeInViewport();
  for (const page of [ann, ben, cleo, dan])
    await button(proposal(page, 'Saffron House'), 'Approve').click();
  await button(proposal(ann, 'Saffron House'), /^Settle/).click();
  await expect(region(ben, 'Agreement')).toContainText('Saffron House');
  await expect(region(ben, 'Agreement').getByRole('link')).toHaveText('maps.example');
});

test('an agent opens a choice, fills it and likes one', async ({ person }) => {
  const ann = await person();
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'A name for the cat', kind: 'choice' });
  await expect(poll(ann)).toContainText('Nothing to pick from yet');
  await write(ann, 'add_choices', { choices: ['Miso', '<b>Pixel</b>'] });
  const { options } = await call(ann, 'list_options');
  await write(ann, 'like_option', { option: options[1].id });
  await expect(row(ann, '<b>Pixel</b>')).toHaveAttribute('aria-pressed', 'true');
});
