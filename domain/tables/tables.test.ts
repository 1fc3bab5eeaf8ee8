import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { imported, previewed } from '../../tests/support/tables.ts';
import { writeCsv } from '../files/write-csv.ts';
import { ok } from '../result.ts';
import { render } from '../words/language.ts';
import { say } from '../words/phrase.ts';
import { numberReader } from './cells.ts';
import { isMoney } from './looks.ts';
import { openTable } from './source.ts';
import { MAX_WORKBOOK_BYTES } from './workbook.ts';

const prices = {
  fields: {
    name: { label: say('Name'), headers: 'name, item', isRequired: true },
    price: { label: say('Price'), headers: 'price, preis', fits: isMoney },
  },
  mostRows: 100,
  reader(table) {
    const priceIn = numberReader(table, 'price');
    return (row) => {
      const price = priceIn(row);
      return price.ok ? ok([row.cell('name').text, price.value]) : price;
    };
  },
};
function read(given, answers?) {
  const result = imported(given, prices, answers);
  return result.ok ? result.value : render(result.message);
}
const opened = async (bytes) => ((await openTable(new Uint8Array(bytes))) as any).value;
const LIST = [
  ['Tent', 1250.5],
  ['Čaj', 3],
];

describe('a list reads the same however a spreadsheet saved it', () => {
  test.each([
    'name,price\nTent,1250.5\nČaj,3\n',
    '\uFEFFName;Preis (€)\r\nTent;1.250,50 €\r\nČaj;3,-\r\n',
    'Our list, 2024\n\nITEM\tPRICE\nTent\t$1,250.50\n\t\nČaj\t3\nTotal\t$1,253.50',
    'name,price,Remarks\n\x1b[32mTent\x1b[0m,1250.5,checked\nČaj\u200b,3,ok',
    'sep=;\nname;price\nTent;1 250,5\nname;price\nČaj;3;',
    'price,name\r"1,250.5", Tent \r3,"Čaj"',
    '| name | price |\n|---|--:|\n| Tent | 1250.5 |\n| Čaj | 3 |',
  ])('%j', (text) => expect(read(text)).toEqual(LIST));

  test.each([
    ['Windows-1252', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, big end first', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le')],
  ])('%s', async (_, encode) => {
    for (const text of ['name\nJosé', 'name\tprice\nCrème à la Zoë\t4,50 €'])
      expect(await opened(encode(text))).toEqual({ text });
  });
});

describe('a workbook', () => {
  const workbook = async (...sheets) => opened(await writeXlsx({ sheets }));

  test('is read from the sheet whose headers fit, or from the one that was chosen', async () => {
    const source = await workbook(
      { name: 'Notes', rows: [['item'], ['Map']] },
      { name: 'Gear', rows: [['Name', 'Price'], ...LIST] },
    );
    expect(read(source)).toEqual(LIST);
    expect(read(source, { sheet: 'Notes' })).toEqual([['Map', undefined]]);
  });

  test('gives dates, times, decimals and currencies as text that reads one way', async () => {
    const cell = (value, numFmt) => ({ value, style: { numFmt } });
    const row = [
      cell(46_550, 'yyyy-mm-dd'),
      cell(46_550.75, 'm/d/yy h:mm'),
      cell(0.375, 'h:mm'),
      cell(1.799, '0.000'),
      cell(120, '#,##0\\ [$Kč-405]'),
      cell(0.1 + 0.2, '"€"0.00'),
    ];
    const cells = new Map(row.map((each, at) => [`0,${at}`, each]));
    const source = await workbook({ name: 'A', rows: [row.map(({ value }) => value)], cells });
    expect(source.sheets[0].cells).toEqual([
      ['2027-06-12', '2027-06-12 18:00', '09:00', '1.7990', '120 Kč', '0.3 €'],
    ]);
  });

  const tampered = async (part, change) => {
    const parts = unzipSync(
      await writeXlsx({ sheets: [{ name: 'A', rows: [['name'], ['Tea']] }] }),
    );
    return openTable(zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) }));
  };
  const SHEET = 'xl/worksheets/sheet1.xml';

  test.each([
    ['<row r="1000"><c r="XFD1000"/></row>', 'table_too_large'],
    ["<row><x:c s='>' r = 'XFD1000'/></row>", 'table_too_large'],
    [`<row r="1000">${'<c/>'.repeat(5000)}</row>`, 'table_too_large'],
    ['<row><c r="&#88;FD1000"/></row>', 'file_damaged'],
    ['<row r="3"><c r="XFD3"/></row>', undefined],
  ])('is judged by how far its cells reach (%#)', async (row, code) => {
    const source: any = await tampered(SHEET, (xml) => xml.replace('</sheetData>', `${row}$&`));
    expect(source.code).toBe(code);
  });

  test.each([
    ['xl/workbook.xml', /<sheet [^>]*>/, '$&$&'],
    [SHEET, '</sheetData>', `$&<mergeCells>${'<mergeCell ref="A1:A2"/>'.repeat(2)}</mergeCells>`],
  ])('that repeats a sheet or a merge is damaged (%#)', async (part, found, by) => {
    expect(await tampered(part, (xml) => xml.replace(found, by))).toMatchObject({
      code: 'file_damaged',
    });
  });

  test('holds a merged cell across the columns of one field, and no further', async () => {
    const days = {
      fields: {
        ...prices.fields,
        days: { label: say('Days'), headers: 'sat, sun', takesMany: true },
      },
      mostRows: 9,
      reader: () => (row) => ok(row.all('days').map(({ text }) => text)),
    };
    const source = await workbook({
      name: 'A',
      rows: [['Name', 'Sat', 'Sun'], ['Ada', 'yes'], ['Late shift']],
      merges: [
        { startRow: 1, endRow: 1, startCol: 1, endCol: 2 },
        { startRow: 2, endRow: 2, startCol: 0, endCol: 2 },
      ],
    });
    expect(imported(source, days).value).toEqual([
      ['yes', 'yes'],
      ['', ''],
    ]);
  });

  test('that unzips to too much is refused, whatever it declares', async () => {
    const bomb = Buffer.from(
      zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_WORKBOOK_BYTES + 1) }, { level: 1 }),
    );
    expect(await openTable(bomb)).toMatchObject({ code: 'file_too_large' });
    for (const size of [0, 100]) {
      bomb.writeUInt32LE(size, bomb.lastIndexOf('PK\x01\x02') + 24);
      expect(await openTable(bomb)).toMatchObject({ code: 'file_damaged' });
    }
  });

  test.each([
    [zipSync({ 'a.txt': new Uint8Array(1) }), /not an Excel workbook/],
    [new Uint8Array([0x50, 0x4b, 3, 4, 0]), /damaged/],
    [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), /old .xls/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0xff, 0xfe, 0x80]), /not text/],
  ])('that is none says so (%#)', async (bytes, cause) => {
    expect(render(((await openTable(bytes)) as any).message)).toMatch(cause);
  });
});

test('pasted cells without a header lose no row, and their columns are offered', () => {
  const text = 'Tent\t1250.50\nČaj\t3.00';
  const { columns } = previewed(text, prices);
  expect(columns.map(({ question }) => question.likeliest)).toEqual([['name'], ['price']]);
  expect(read(text, { columns: { 0: 'name', 1: 'price' } })).toEqual(LIST);
  expect(read('Tent, large\nMap')).toEqual([
    ['Tent, large', undefined],
    ['Map', undefined],
  ]);
});

test.each([
  ['Sat 9-13', /holds dates or times/],
  ['✓', /holds ticks/],
  ['€4', /holds money/],
])('an unread column of %j needs an answer', (cell, question) => {
  const text = `name,price,Other,Note\nTent,2,${cell},green`;
  expect(read(text)).toMatch(question);
  expect(read(text, { columns: { 2: '' } })).toEqual([['Tent', 2]]);
});

test('1.250 is settled by the rest of its column, or else asked about', () => {
  expect(read('name;price\nTent;1.250\nTea;3,5')[0]).toEqual(['Tent', 1250]);
  expect(read('name;price\n\nTent;1.250')).toMatch(/^Row 3: “1.250” under “price” could have/);
});

test('a bad row is named, and mended or skipped, and the rest is read', () => {
  const text = 'name,price\nRope,lots\nPeg,12,50\n"Lamp,2\nMap,3';
  const { rows, badRows } = previewed(text, prices);
  expect(rows.map(({ item }) => item)).toEqual([['Map', 3]]);
  expect(badRows.map(({ line, problem }) => `${line.number} ${render(problem.message)}`)).toEqual([
    '2 “lots” under “price” is not a number.',
    expect.stringMatching(/^3 It has more cells than the header/),
    expect.stringMatching(/^4 It has a quotation mark/),
  ]);
  expect(read(text, { mended: { 3: ['Peg', '12.50'] }, skipped: [2, 4] })).toEqual([
    ['Peg', 12.5],
    ['Map', 3],
  ]);
});

test.each([
  [`name${',x'.repeat(200)}\nTent`, 'table_too_large'],
  [`name\n${'x'.repeat(1_000_001)}`, 'table_too_large'],
  [`name${'\nTent'.repeat(101)}`, 'too_many_rows'],
  ['name,price\n,', 'no_rows'],
])('a table past a limit is refused (%#)', (text, code) => {
  expect(imported(text, prices).code).toBe(code);
});

test('text that looks like a formula is written as text, and reads back as it was', () => {
  const csv = writeCsv([
    ['name', 'price'],
    ['=SUM(A1), "x"', -3],
  ]);
  expect(csv).toBe(`\uFEFFname,price\r\n"'=SUM(A1), ""x""",-3\r\n`);
  expect(read(csv)).toEqual([['=SUM(A1), "x"', -3]]);
  expect(writeCsv([['a;=1']])).toContain(";'=1");
});
