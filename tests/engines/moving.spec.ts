// Chromium plays each of a phone's browsers here: it has their names, and separate storage.
import { expectAccessible } from '../browser/support/accessibility.ts';
import {
  button,
  clipboard,
  enter,
  inviteLink,
  kept,
  needRow,
  openRoom,
  region,
  sheet,
  stateNeed,
} from '../browser/support/room.ts';
import { expect, test } from '../browser/support/story.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const SAFARI = { userAgent: `${IPHONE} Safari/604.1` };

async function paste(page, text: string, action: string) {
  await sheet(page).getByRole('textbox').fill(text);
  await button(page, action).click();
}

test('rooms go to the Home Screen with their private needs', async ({ person }) => {
  const safari = await person(SAFARI);
  await openRoom(safari, 'Ann');
  await stateNeed(safari, 'vegan', 'Private');
  await kept(safari);
  await openRoom(safari, 'Ann', { title: 'Quiz night', kind: /time/i });
  await safari.goto('/');
  await button(safari, 'Take your rooms to the Home Screen').click();
  await button(safari, 'Get my rooms ready').click();
  await button(safari, 'Copy 2 rooms').click();
  const copied = await clipboard(safari);
  await safari.close();

  const app = await person({ userAgent: IPHONE });
  await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.goto('/');
  await button(app, 'Paste a link').click();
  await paste(app, 'dinner?', 'Open the link');
  await expect(app.getByRole('alert')).toContainText('There is no link');
  await paste(app, 'https://parley.example/join#1abc', 'Open the link');
  await expect(app.getByRole('alert')).toContainText('That room is on parley.example');
  await expectAccessible(app);
  await paste(app, copied, 'Add 2 rooms to this device');
  await expect(region(app, 'Your rooms').getByRole('link')).toHaveCount(2);
  await expect(button(app, 'Take your rooms to the Home Screen')).toBeHidden();
  await app.getByRole('link', { name: 'Friday dinner' }).click();
  await expect(needRow(app, /vegan/i)).toBeVisible();
  await expect(button(app, 'Keep my seat')).toBeHidden();
});

test('someone in a chat app’s browser is told how to keep their seat', async ({ person }) => {
  const [ann, inChat, safari] = [
    await person(),
    await person({ userAgent: IPHONE }),
    await person(SAFARI),
  ];
  await openRoom(ann, 'Ann', { kind: /time/i });
  await inChat.goto(await inviteLink(ann));
  await expect(inChat.getByText('open the link in your usual browser')).toBeVisible();
  await enter(inChat, 'Ben');
  await button(inChat, 'Keep my seat').click();
  await button(sheet(inChat), 'Copy the link').click();

  await safari.goto('/');
  await button(safari, 'Paste a link').click();
  await paste(safari, `Mine (${await clipboard(inChat)}).`, 'Open the link');
  await expect(safari.getByText('will take part as Ben')).toBeVisible();
  await button(safari, 'Add this device').click();
  await expect(button(safari, 'Menu')).toBeVisible();
});

test('a browser that is too old is told so, in its language', async ({ person }) => {
  for (const [locale, words] of [
    ['en-GB', /too old/],
    ['de-AT', /zu alt/],
  ] as const) {
    const page = await person({ locale });
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.goto('/join#1abc');
    await expect(page.getByRole('heading')).toHaveText(words);
    await expect(page.getByRole('main')).toContainText('iOS 16.4');
  }
});
