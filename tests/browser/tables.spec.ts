import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { expectAccessible } from './support/accessibility.ts';
import { chooseFile, finishSetUp, startSetUp } from './support/places.ts';
import { button, inviteLink, join, openRoom, region, sheet } from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const paste = (page: Page, ...rows: string[][]) =>
  page.getByLabel('paste cells').fill(rows.map((row) => row.join('\t')).join('\n'));
const readAs = (page: Page, column: string) => page.getByLabel(`Read “${column}” as`);

function workbookOf(rows: (string | number)[][]) {
  const cell = (value, at, row) =>
    `<c r="${'ABCD'[at]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = rows.map(
    (row, at) =>
      `<row r="${at + 1}">${row.map((value, column) => cell(value, column, at + 1)).join('')}</row>`,
  );
  const link = (type, target) =>
    `<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'sheet.xml'),
    'xl/workbook.xml':
      '<workbook><sheets><sheet name="A" sheetId="1" r:id="r"/></sheets></workbook>',
    'xl/sheet.xml': `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

test('a pasted sign-up form is asked about, mended and imported on a phone', async ({ person }) => {
  const olga = await person();
  await openRoom(olga, 'Olga', { kind: /Staff an event/ });
  await olga.getByRole('radio', { name: 'Volunteers', exact: true }).check();
  await button(olga, 'Import').click();
  await paste(
    olga,
    ['Timestamp', 'Your name', 'Phone', 'Which shifts can you do?', 'First aid?'],
    ['5/1/2031 9:00', 'Ida', '555 0101', 'Sat morning, Sun 2-4pm', 'Yes'],
    ['5/1/2031 9:10', 'Jo', '555 0102', 'Sat 9-5', 'No'],
    ['5/1/2031 9:20', 'Kim', '555 0103', 'the late one', 'No'],
    ['5/1/2031 9:30', 'Test', '', 'asdf', ''],
  );
  await olga.getByLabel('The day of the event').fill('2031-05-17');
  await expect(button(olga, /^Import 1 row/)).toBeDisabled();
  await expectAccessible(olga);
  await button(olga.getByRole('group', { name: /First aid/ }), 'Skills').click();
  await expect(readAs(olga, 'First aid?')).toHaveValue('skills');

  await button(olga, '09:00–17:00').click();
  await button(olga, 'Skip').last().click();
  await button(olga, 'Mend').click();
  await olga.getByRole('textbox', { name: 'Which shifts can you do?' }).fill('Sat evening');
  // What was typed counts without “Read it again”.
  await button(olga, 'Import 2 rows and skip 1').click();
  await expect(olga.locator('.crew').getByRole('button', { name: /^Ida/ })).toContainText(
    'First aid',
  );
  await expect(olga.locator('.crew').getByRole('button', { name: /^(Jo|Kim|Test)/ })).toHaveCount(
    2,
  );
});

test('a workbook of places is read once its columns are named', async ({ person }) => {
  const rows = [
    ['Wo', 'Lat', 'Lon', 'Price (Kč)'],
    ['Café Úvoz', 50.0871, 14.4207, 120],
    ['Bistro', 'fifty', 14.4301, 90],
  ];
  const ada = await person();
  await startSetUp(ada, 'Ada', 'A file');
  await chooseFile(ada, 'list.xlsx', workbookOf(rows));
  await readAs(ada, 'Wo').selectOption('name');
  await expect(sheet(ada)).toContainText('1 place in list.xlsx');
  await button(ada, 'Mend').click();
  await ada.getByRole('textbox', { name: 'Lat' }).fill('50.09');
  await ada.keyboard.press('Enter');
  await expect(sheet(ada)).toContainText('2 places in list.xlsx');
  await expectAccessible(ada);
  await finishSetUp(ada);
});

test('two friends each import their expenses, and one owes the other', async ({ person }) => {
  const [ida, jo] = [await person(DESKTOP), await person()];
  await openRoom(ida, 'Ida', { kind: /^Shop together/ });
  await join(jo, await inviteLink(ida), 'Jo');
  // Ida's second time notes nothing again.
  for (const page of [jo, ida, ida]) {
    await button(page, 'Catalogue').click();
    await button(page, 'Import').click();
    await paste(
      page,
      ['Date', 'Description', 'Cost', 'Currency', 'Ida', 'Jo'],
      ['2031-05-17', 'Fuel', '30.00', 'EUR', '15.00', '-15.00'],
      ['2031-05-17', 'Buns', '8.00', 'EUR', '-4.00', '4.00'],
    );
    await expect(sheet(page)).toContainText(/Jo owes Ida \S*11\.00/);
    await button(page, 'Import 2 rows').click();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await page.keyboard.press('Escape');
  }
  await expect(region(jo, 'Settle up')).toContainText('€11.00');
});

test('a table of choices adds each once', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann', { kind: /^Pick from a list/ });
  await button(ann, 'Import a table').click();
  await paste(ann, ['Title', 'Trailer'], ['Up', 'https://example.org/up'], ['Heat', '']);
  await button(ann, 'Import 2 rows').click();
  await expect(region(ann, 'The choices').getByRole('listitem')).toHaveCount(2);
});

test('one tap settles a column’s currency, and a total can be brought back', async ({ person }) => {
  const ida = await person();
  await openRoom(ida, 'Ida', { kind: /^Shop together/ });
  await button(ida, 'Catalogue').click();
  await button(ida, 'Import').click();
  await paste(ida, ['Name', 'Price in Lisbon'], ['Milk', '1'], ['Eggs', '2'], ['Total', '3.49']);
  await expect(ida.getByText('Row 4 is passed over: Total · 3.49')).toBeVisible();
  await button(ida, 'Bring back').click();
  await button(ida, /^It is in/)
    .first()
    .click();
  await expect(button(ida, 'Import 3 rows')).toBeEnabled();
});
