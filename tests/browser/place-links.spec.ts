import { expectAccessible } from './support/accessibility.ts';
import { finishSetUp, mapIn, startSetUp } from './support/places.ts';
import { button, counts, region, sheet, stateNeed } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

// These places are invented.
const NAMES = 'Noodle Bar\nhttps://maps.app.goo.gl/Example\nTaverna';
const PINNED = 'https://www.google.com/maps/place/Old+Mill/@50,8,17z/data=!3d52.523!4d13.405';

for (const [size, options] of [
  ['phone', {}],
  ['desktop', DESKTOP],
] as const) {
  test(`pasted names need no map, and a link brings one, on a ${size}`, async ({ person }) => {
    const ada = await person({ ...options, permissions: ['clipboard-read', 'clipboard-write'] });
    await startSetUp(ada, 'Ada', 'file');
    await ada.getByLabel('Or paste names, map links or cells').fill(NAMES);
    await expect(sheet(ada)).toContainText('2 have no position');
    await finishSetUp(ada);
    await expect(ada.getByText('so there is no map')).toBeVisible();
    await expectAccessible(ada);

    await button(ada, 'Add a place').first().click();
    await ada.evaluate((link) => navigator.clipboard.writeText(link), PINNED);
    await sheet(ada).getByLabel('Name').press('ControlOrMeta+V');
    await expect(sheet(ada).getByLabel('Name')).toHaveValue('Old Mill');
    await button(ada, 'Add it for everyone').click();
    await expect(mapIn(ada)).toBeVisible();
    await button(region(ada, 'Old Mill'), 'Close').click();

    await stateNeed(ada, 'within 500 m');
    await expect(counts(ada)).toContainText('2 unverified');
    await region(ada, 'All options').getByRole('button', { name: 'Noodle Bar' }).click();
    const card = region(ada, 'Noodle Bar');
    await expect(card).toContainText('Its position is not known');
    await expect(card.getByRole('link', { name: 'maps.app.goo.gl' })).toBeVisible();
  });
}
