import { expectAccessible } from './support/accessibility.ts';
import { write } from './support/agent.ts';
import {
  beDone,
  brief,
  button,
  closeSheet,
  counts,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

test('the composer says what it understood, and thin data first', async ({ person }) => {
  const ann = await person({ colorScheme: 'dark' });
  await openRoom(ann, 'Ann');
  const field = ann.getByRole('textbox', { name: 'What do you need?' });
  const understanding = ann.getByRole('status', { name: 'How it is understood' });
  await field.click();
  await ann
    .getByRole('button', { name: /^Wheelchair.* \d+ unknown/ })
    .first()
    .click();
  await expect(understanding).toContainText('Wheelchair access');

  await field.fill('under 20 €');
  await expect(understanding).toContainText(/^Parley cannot check Price/);
  await expectAccessible(ann);
  await field.press('Enter');
  await expect(counts(ann)).toContainText(/428 may work.*Still to ask: Price/);
  await expect(region(ann, 'Nothing works for everyone yet')).toBeHidden();

  await field.fill('a view of the moon');
  await expect(understanding).toContainText('Parley cannot check');
  await ann.getByLabel(/Nice to have/).check();
  await field.press('Enter');
  await expect(needRow(ann, /moon.*nice to have/)).toBeVisible();
  await region(ann, 'Shortlist').getByRole('button').first().click();
  await button(ann.getByRole('group', { name: /moon/ }), 'Yes').click();
  await expect(ann.getByRole('list', { name: 'What each need says' })).toContainText(
    'Answered by a person',
  );
  await expectAccessible(ann);
});

test('a guess is offered and waits for one tap, and a reason is set aside', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  const field = ann.getByRole('textbox', { name: 'What do you need?' });
  const understanding = ann.getByRole('status', { name: 'How it is understood' });
  await field.fill("Whatever, I'm easy");
  await expect(understanding).toContainText('That asks for nothing');

  await field.fill("I'm pregnant so no bars, vegatarian");
  await expect(understanding).toContainText("Set aside, and not sent: “I'm pregnant”");
  await field.press('Enter');
  await expect(understanding).toContainText('Choose what you mean');
  await expect(counts(ann)).toContainText(' 0 out');
  await expectAccessible(ann);
  await button(understanding, 'Vegetarian food').click();
  await expect(needRow(ann, /Vegetarian food/)).toBeVisible();
  await expect(needRow(ann, /No bars/)).toBeVisible();
  await expect(brief(ann)).not.toContainText(/pregnant|vegatarian/);
});

test('holding a need shows the room without it, by touch, mouse and keyboard', async ({
  person,
}) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  await stateNeed(ann, 'no pizza');
  const row = needRow(ann, /No pizza/);
  const cost = /rules out (\d+)/.exec(await row.innerText())![1];
  const { x, y } = (await row.boundingBox())!;
  const finger = await ann.context().newCDPSession(ann);
  const touch = (type: 'touchStart' | 'touchEnd', touchPoints: { x: number; y: number }[]) =>
    finger.send('Input.dispatchTouchEvent', { type, touchPoints });

  const ways = [
    [() => touch('touchStart', [{ x: x + 80, y: y + 20 }]), () => touch('touchEnd', [])],
    [() => row.hover().then(() => ann.mouse.down()), () => ann.mouse.up()],
    [() => row.focus().then(() => ann.keyboard.down('Space')), () => ann.keyboard.up('Space')],
  ];
  for (const [press, release] of ways) {
    await expect(counts(ann)).toContainText(` ${cost} out`);
    await press();
    await expect(counts(ann)).toContainText(' 0 out');
    await expect(counts(ann)).toContainText('Without: No pizza');
    await release();
    await expect(counts(ann)).not.toContainText('Without');
    await expect(sheet(ann)).toBeHidden();
  }

  await row.press('Enter');
  await button(sheet(ann), 'Set aside').click();
  await expect(counts(ann)).toContainText(' 0 out');
  await button(sheet(ann), 'Restore').click();
  await expect(counts(ann)).toContainText(` ${cost} out`);
  await button(sheet(ann), 'Withdraw').click();
  await expect(row).toBeHidden();
});

test('a private need starts quiet, and only its owner takes it up the ladder', async ({
  person,
}) => {
  const ann = await person();
  const ben = await person(DESKTOP);
  await openRoom(ann, 'Ann');
  await join(ben, await inviteLink(ann), 'Ben');

  await stateNeed(ann, 'wheelchair', 'Private');
  await kept(ann);
  await expect(counts(ben)).toContainText('0 unverified 0 out');
  await expect(brief(ben)).not.toContainText(/wheelchair|A private need/i);
  await expect(counts(ann)).not.toContainText(' 0 out');
  await needRow(ben, /^Private needs/).click();
  await expect(sheet(ben).getByRole('button')).toHaveCount(1);
  await closeSheet(ben);

  await needRow(ann, /Wheelchair/).click();
  await expectAccessible(ann);
  await button(ann, /^Its own row/).click();
  await expect(sheet(ann)).toContainText('Ben will know that this is yours.');
  await expect(sheet(ann)).toContainText('can work out “Wheelchair access”');
  await button(ann, 'Show this much').click();
  await expect(needRow(ben, /^A private need/)).toContainText(/rules out \d+/);
  await expect(counts(ben)).toHaveText(await counts(ann).textContent());

  await button(ann, /^Topic/).click();
  await ann.getByLabel('The words that the others read').fill('getting in');
  await button(ann, 'Show this much').click();
  await expect(needRow(ben, /A private need about getting in/)).toBeVisible();
  await expect(brief(ben)).not.toContainText('Ann');

  await button(sheet(ann), /^Shared/).click();
  await button(ann, 'Show this much').click();
  await expect(needRow(ben, /Wheelchair access Ann/)).toBeVisible();
});

test('a late joiner is told what it costs to have a private need count at once', async ({
  person,
}) => {
  const [ann, ben, cleo, dev] = [await person(), await person(), await person(), await person()];
  await openRoom(ann, 'Ann');
  const link = await inviteLink(ann);
  await join(ben, link, 'Ben');
  await join(cleo, link, 'Cleo');
  for (const page of [ann, ben, cleo]) await beDone(page);
  await join(dev, link, 'Dev');

  await dev.getByRole('textbox', { name: 'What do you need?' }).fill('wheelchair');
  await dev.getByRole('radio', { name: 'Private' }).check();
  await dev.getByLabel(/^Show what it rules out now/).check();
  await expect(dev.getByText('the others may tell that it is yours')).toBeVisible();
  await button(dev, 'Add the need').click();
  await expect(needRow(ann, /^A private need/)).toContainText(/rules out \d+/);
  await expect(brief(ann)).not.toContainText(/wheelchair|Dev/i);
});

test('an agent waits for a yes, except inside what was delegated', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  const { stated } = await write(ann, 'state_need', { visibility: 'shared', text: 'vegan' });
  const need = stated[0].id;

  expect(await write(ann, 'set_need_aside', { need })).toMatchObject({ staged: true });
  await expect(region(ann, 'Your agent asks')).toContainText('Set “Vegan food” aside?');
  await expect(needRow(ann, /set aside/)).toBeHidden();
  await button(ann, 'Confirm').click();
  await needRow(ann, /set aside/).click();
  await button(ann, 'Restore').click();

  await sheet(ann).getByText('If you use an AI agent').click();
  await ann.getByLabel('To relax this need').selectOption('May give it up altogether');
  await closeSheet(ann);
  await expect
    .poll(async () => (await write(ann, 'set_need_aside', { need })).staged)
    .toBeUndefined();
  await expect(needRow(ann, /set aside/)).toBeVisible();
});
