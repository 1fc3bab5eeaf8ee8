import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import * as room from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const { button, closeSheet, inviteLink, join, kept, needRow, openRoom, sheet, stateNeed } = room;

async function choose(page: Page, ...items: RegExp[]) {
  await button(page, /^\d+ (person|people)$/).click();
  for (const name of items) await sheet(page).getByRole('button', { name }).click();
}

async function closeSheets(page: Page) {
  for (let open = await page.getByRole('dialog').count(); open > 0; open--) {
    await closeSheet(page);
    await expect(page.getByRole('dialog')).toHaveCount(open - 1);
  }
}

async function confirm(page: Page, question: string, answer: string) {
  const dialog = page.getByRole('dialog', { name: question });
  await button(dialog, answer).click();
  await expect(dialog).toBeHidden();
}

test('Ada removes Ben while Cy is offline, and later Cy leaves', async ({ person, relay }) => {
  const [ada, ben, cy] = [await person(), await person(), await person()];
  let isCyOnline = true;
  const cysSockets = [];
  await cy.routeWebSocket(/./, (socket) =>
    isCyOnline ? void cysSockets.push(socket, socket.connectToServer()) : socket.close(),
  );
  await openRoom(ada, 'Ada');
  const link = await inviteLink(ada);
  await join(ben, link, 'Ben');
  await join(cy, link, 'Cy');
  await kept(cy);
  isCyOnline = false;
  await Promise.all(cysSockets.map((socket) => socket.close()));
  await stateNeed(cy, 'wheelchair');

  await choose(ada, /Ben/, /Remove from the room/);
  await confirm(ada, 'Remove Ben?', 'Remove');
  await expect(ada.getByRole('list', { name: 'In the room' }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(ada);
  await closeSheets(ada);
  await stateNeed(ada, 'vegan');
  await expect(ben.getByText('The organiser removed you from this room.')).toBeVisible();
  await expectAccessible(ben);
  await expect(needRow(ada, /wheelchair/i)).toBeHidden();

  isCyOnline = true;
  await cy.reload();
  await expect(needRow(cy, /vegan/i)).toBeVisible();
  await expect(needRow(ada, /wheelchair/i)).toBeVisible();
  await expect(needRow(ben, /vegan|wheelchair/i)).toHaveCount(0);
  await ben.goto(link);
  await expect(ben.getByRole('alert')).toHaveText(/This link no longer works/);

  await choose(cy, /Leave or erase/, /^Leave$/);
  await expect(button(ada, '1 person')).toBeVisible();
  await button(cy, 'Erase from this device').click();
  await confirm(cy, 'Erase this room?', 'Erase');
  await expect(cy).toHaveURL(`${relay.url}/`);
  await expect.poll(() => cy.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await room.chooseFromMenu(ada, /Activity/);
  await expect(sheet(ada)).toContainText(/Cy left.*Ada removed Ben/s);
});

test('Ada adds a laptop, finds her private need there, and drops her phone', async ({ person }) => {
  const [phone, laptop] = [await person(), await person(DESKTOP)];
  await openRoom(phone, 'Ada');
  await stateNeed(phone, 'vegan', 'Private');
  await room.chooseFromMenu(phone, /Your agent/);
  await button(phone, 'Pair an agent').click();
  await expect(phone.locator('[data-link]')).toHaveText(/^parley mcp http.*#\S{45}$/);
  await expectAccessible(phone);
  await closeSheets(phone);

  await choose(phone, /Your devices/, /Add a device/);
  await expect(phone.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await expectAccessible(phone);
  await laptop.goto(await phone.locator('[data-link]').innerText());
  await button(laptop, 'Add this device').click();
  await expect(needRow(laptop, /vegan/i)).toBeVisible();
  await expect(phone.locator('[data-link]')).toBeHidden();

  await choose(laptop, /Your devices/, /^Drop$/);
  await button(sheet(laptop), 'Drop').click();
  await expect(phone.getByText(/This device was dropped/)).toBeVisible();
  await laptop.reload();
  await expect(needRow(laptop, /vegan/i)).toBeVisible();
  await kept(laptop);
});

test('a laptop that joined by mistake follows a device link, and becomes Ada', async ({
  person,
}) => {
  const [phone, laptop] = [await person(), await person(DESKTOP)];
  await openRoom(phone, 'Ada');
  await stateNeed(phone, 'vegan', 'Private');
  await join(laptop, await inviteLink(phone), 'Ada again');
  await choose(phone, /Your devices/, /Add a device/);
  const link = await phone.locator('[data-link]').innerText();
  await kept(phone);
  await phone.goto(link);
  await expect(phone.getByText('This browser is one of your devices already.')).toBeVisible();
  await phone.close();

  await laptop.goto(link);
  await button(laptop, 'Use it as Ada…').click();
  await expect(sheet(laptop)).toContainText('Ada again has no other device, and so leaves');
  await button(laptop, 'Become Ada').click();
  await button(laptop, 'Add this device').click();
  await expect(needRow(laptop, /vegan/i)).toBeVisible();
  await expect(button(laptop, '1 person')).toBeVisible();
  await kept(laptop);
});

test('Ben, invited alone behind a closed door, takes his seat back after a wipe', async ({
  person,
}) => {
  const [ada, ben, wiped] = [await person(), await person(), await person()];
  await openRoom(ada, 'Ada');
  await choose(ada, /Close the door/);
  await confirm(ada, 'Close the door?', 'Close the door');
  await button(ada, 'New link').click();
  await ada.getByLabel('Their name').fill('Ben');
  await expectAccessible(ada);
  await button(ada, 'Make the link').click();
  const link = await ada.locator('[data-link]').innerText();
  await closeSheets(ada);
  await join(ben, link, 'Ben');
  await stateNeed(ben, 'wheelchair');
  await kept(ben);
  await ben.close();

  await wiped.goto(link);
  await expect(wiped.getByText(/has been used/)).toBeVisible();
  await button(wiped, 'I was in this room before').click();
  await button(wiped, 'Ben').click();
  await expect(sheet(wiped)).toContainText('Private needs do not come along.');
  await expectAccessible(wiped);
  await button(wiped, 'Ask for the seat').click();
  const code = await wiped.locator('[data-code]').innerText();
  await expectAccessible(wiped);

  await button(ada, 'Confirm…').click();
  await expect(sheet(ada)).toContainText(code);
  await confirm(ada, 'Is this really Ben?', 'Yes, it is Ben');
  await stateNeed(wiped, 'vegan');
  await expect(needRow(wiped, /wheelchair/i)).toBeVisible();
  await expect(needRow(ada, /vegan/i)).toContainText('Ben');

  await ada.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await ada.reload();
  await button(ada, 'Move the seat to it…').click();
  await confirm(ada, 'Is this really Ben?', 'Yes, it is Ben');
  await choose(wiped, /Your devices/);
  await expect(sheet(wiped).getByRole('listitem')).toHaveText([/This device/]);
});

test('Ben takes Ada’s seat and then her role, and she undoes both', async ({ person }) => {
  const [ada, ben, other] = [await person(), await person(), await person()];
  await openRoom(ada, 'Ada');
  const link = await inviteLink(ada);
  await join(ben, link, 'Ben');
  await other.goto(link);
  await button(other, 'I was in this room before').click();
  await button(other, 'Ada').click();
  await expect(sheet(other)).toContainText('You cannot organise or approve from this device.');
  await button(other, 'Ask for the seat').click();
  await button(ben, 'Confirm…').click();
  await confirm(ben, 'Is this really Ada?', 'Yes, it is Ada');
  await stateNeed(other, 'vegan');
  await choose(other);
  await expect(sheet(other)).toContainText('This device stands in for Ada');
  await expect(button(other, /Close the door/)).toBeHidden();
  await expectAccessible(other);

  await expect(needRow(ada, /vegan/i)).toBeVisible();
  await expect(ada.getByText('Another device now acts as you. Ben confirmed it.')).toBeVisible();
  await expectAccessible(ada);
  await button(ada, 'Shut it out…').click();
  await confirm(ada, 'Shut that device out?', 'Shut it out');
  await expect(needRow(ben, /vegan/i)).toBeHidden();
  await expect(other.getByText(/has been shut out/)).toBeVisible();

  await ben.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await choose(ben, /Become the organiser/);
  await expect(ada.getByText('Ben has taken over from you as organiser.')).toBeVisible();
  await expectAccessible(ada);
  await button(ada, 'Take the role back').click();
  await expect(sheet(ben).getByRole('button', { name: /Ada.*Organiser/ })).toBeVisible();
});

test('a room file opens on a wiped device with no server', async ({ person, relay }) => {
  const [ada, wiped] = [await person(), await person({ serviceWorkers: 'allow' })];
  await wiped.goto('/');
  await openRoom(ada, 'Ada');
  await stateNeed(ada, 'vegan', 'Private');
  await choose(ada, /Save a room file/);
  await ada.getByLabel('Passphrase').fill('green tea at noon');
  const saving = ada.waitForEvent('download');
  await button(ada, 'Save the file').click();
  const file = await (await saving).path();

  await room.whollyStored(wiped);
  await relay.kill();
  await wiped.reload();
  await button(wiped, 'Open a room file').click();
  await wiped.getByLabel('Choose a room file').setInputFiles(file);
  await wiped.getByLabel('Passphrase').fill('black tea at noon');
  await button(wiped, 'Open the room').click();
  await expect(wiped.getByRole('alert')).toHaveText(/does not open this file/);
  await expectAccessible(wiped);
  await wiped.getByLabel('Passphrase').fill('green tea at noon');
  await button(wiped, 'Open the room').click();
  await expect(needRow(wiped, /vegan/i)).toBeVisible();
  await expect(wiped.locator('[data-status]')).toHaveText(/^Offline/);
});

test('with passkeys required, a script that only clicks cannot approve', async ({
  person,
  relay,
}) => {
  const baseURL = relay.url.replace('127.0.0.1', 'localhost');
  const [ada, ben] = [await person({ baseURL }), await person({ baseURL })];

  /** Gives a way to say whether its person is there to be verified. */
  async function addAuthenticator(page: Page) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('WebAuthn.enable');
    const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
      options: {
        protocol: 'ctap2',
        transport: 'internal',
        hasUserVerification: true,
        isUserVerified: true,
      },
    });
    return (isUserVerified: boolean) =>
      devtools.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified });
  }

  await openRoom(ada, 'Ada');
  await join(ben, (await inviteLink(ada)).replace('127.0.0.1', 'localhost'), 'Ben');
  await addAuthenticator(ada);
  const setBenIsThere = await addAuthenticator(ben);
  await choose(ada, /Require passkeys/);
  await confirm(ada, 'Require passkeys?', 'Require passkeys');
  await closeSheets(ada);
  const place = await room.proposeFirst(ada);
  const approve = button(room.proposal(ben, place), 'Approve');

  await setBenIsThere(false);
  await approve.click();
  await expect(ben.getByRole('alert')).toHaveText(/needs your passkey/);
  await expect(approve).toBeVisible();

  await setBenIsThere(true);
  await room.approve(ben, place);
  await room.chooseFromMenu(ada, /Activity/);
  await expect(sheet(ada).getByText(`Ben approved ${place}`)).toHaveCount(1);
});
