import { assistantAt } from '../support/connector.ts';
import {
  button,
  chooseFromMenu,
  closeSheet,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  sheet,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

test.use({ server: { flags: ['--connector'] } });

const line = (page) => page.getByText('and the server can read this room');

/** Gives the address, which the page shows the first time. */
async function letInFirst(page) {
  await chooseFromMenu(page, 'Your agent');
  await expect(sheet(page)).toContainText(/Whoever runs 127\.0\.0\.1.* could then read this room/);
  await button(sheet(page), 'Let my assistant in').click();
  await expect(sheet(page)).toContainText('Your chat assistant');
  const address = await page.locator('[data-address]').innerText();
  await closeSheet(page);
  return address;
}

test('Ben lets his assistant in, everyone sees it, and Ann forbids it', async ({ person }) => {
  const [ann, ben, cat] = [await person(DESKTOP), await person(), await person()];
  await openRoom(ann, 'Ann');
  const invitation = await inviteLink(ann);
  await join(ben, invitation, 'Ben');
  await expect(line(ann)).toBeHidden();

  const assistant = await assistantAt(await letInFirst(ben));
  await assistant.write('state_need', { visibility: 'private', text: 'vegan' });
  await expect(needRow(ben, /Vegan food/)).toContainText('You and your assistant');
  await expect(line(ann)).toContainText('Ben');
  await expect(needRow(ann, /Vegan food/)).toBeHidden();
  await cat.goto(invitation);
  await expect(cat.getByText('Ben let a chat assistant in')).toBeVisible();

  await button(ann, '2 people').click();
  await expect(sheet(ann)).toContainText('Whoever runs this server');
  await button(sheet(ann), /Forbid chat assistants/).click();
  await button(sheet(ann), 'Forbid them').click();
  await expect
    .poll(() => assistant.call('sync_session'))
    .toMatchObject({ error: { code: 'shut_out' } });
  await expect(line(ben)).toBeHidden();
  await expect(needRow(ben, /Vegan food/)).toBeVisible();
  await chooseFromMenu(ben, 'Your agent');
  await expect(sheet(ben)).toContainText('The organiser does not allow chat assistants');

  await button(sheet(ann), /Allow chat assistants/).click();
  await button(sheet(ben), 'Let my assistant in').click();
  await expect.poll(() => assistant.call('sync_session')).toMatchObject({ you: 'Ben' });
  await button(sheet(ben), /^Revoke$/).click();
  await button(sheet(ben), /^Revoke$/).click();
  await expect
    .poll(() => assistant.call('sync_session'))
    .toMatchObject({ error: { code: 'shut_out' } });
  await assistant.close();
});

test('an assistant opens a second room for Ann, and her address is revoked', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann');
  const first = ann.url();
  await join(ben, await inviteLink(ann), 'Ben');
  const assistant = await assistantAt(await letInFirst(ann));
  await expect(line(ben)).toBeVisible();

  const plan = { name: 'Ann', kind: 'choice', title: 'Film night (Zoë’s) & more' };
  const { room, link, revision } = await assistant.call('open_room', plan);
  const waiting = assistant.call('wait_for_change', { room, since: revision });
  await ann.goto(link);
  await expect(ann.getByText('could then read this room')).toBeVisible();
  await button(ann, 'Open the room').click();
  expect(await waiting).toMatchObject({ you: 'Ann', title: plan.title });
  await assistant.write('add_decision', { room, kind: 'time', title: 'When?' });
  await expect(ann.getByText('When?')).toBeVisible();
  await kept(ann);

  const stranger = await person();
  await stranger.goto(link);
  await expect(stranger.getByText('has opened its room in another browser')).toBeVisible();
  await ann.goto(link);
  await expect(ann.getByRole('heading', { level: 1, name: plan.title })).toBeVisible();

  await chooseFromMenu(ann, 'Your agent');
  await button(sheet(ann), 'Revoke the address').click();
  await button(sheet(ann), 'Revoke the address').click();
  await expect(button(sheet(ann), 'Let my assistant in')).toBeVisible();
  await expect(assistant.call('list_rooms')).rejects.toThrow(/revoked/);
  await expect(line(ben)).toBeHidden();
  await ann.goto(first);
  await kept(ann);
  await expect(line(ann)).toBeHidden();
});
