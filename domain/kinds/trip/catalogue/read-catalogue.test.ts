import { expect, test } from 'vitest';
import { imported, previewed } from '../../../../tests/support/tables.ts';
import { dayOf } from '../../../calendar/days.ts';
import { daysFrom } from '../../../tables/days.ts';
import { render, spell } from '../../../words/language.ts';
import { catalogueImporter } from './read-catalogue.ts';
import { writeCatalogue } from './write-catalogue.ts';

const days = daysFrom(dayOf(2027, 5, 4), dayOf(2027, 5, 6));
const read = (text, { currency = 'EUR' } = {}, known?) =>
  imported(text, catalogueImporter(currency, { days }, known));
const startOf = (text, more) => {
  const result = read(`name;type;price;start\nA;meal;1;${text}`, more);
  return result.ok ? result.value[0].start : result.code;
};

const CLEAN = `name,type,price,per,tags,place,to,start,end,capacity,link
Ferry,transport,12.50,person,"boat, views",Bay,Isle,2027-05-04 22:30,2027-05-05 01:00,,
Inn,lodging,1200,group,,Isle,,2027-05-04,2027-05-06,6,https://www.example.org/inn`;

test('a German spreadsheet gives the same items as a clean file', () => {
  const german = `Unsere Reise;;

Bezeichnung;Art;Preis (€);Pro;Stichworte;Ort;Nach;Datum;Beginn;Ende;Plätze;Link
Ferry;Fähre;12,50 €;Person;boat|views;Bay;Isle;Di, 04.05.27;22.30 Uhr;1:00;;
;;;;;;;;;;;
Inn;Unterkunft;600,00;Nacht;;Isle;;4. Mai 2027;;06.05.2027 00:00:00;6;www.example.org/inn
Summe;;612,50`;
  expect(read(CLEAN).value).toMatchObject([
    { price: 1250, per: 'person', tags: ['boat', 'views'], end: '2027-05-05T01:00' },
    { price: 120_000, per: 'group', capacity: 6, start: '2027-05-04' },
  ]);
  expect(read(german)).toEqual(read(CLEAN));
});

test.each([
  ['2027-05-04T09:05:00', '2027-05-04T09:05'],
  ['May 4th, 2027 7pm', '2027-05-04T19:00'],
  ['5/4/2027 12:15 AM', '2027-05-04T00:15'],
  ['04/05/2027', '2027-05-04'],
  ['46522.3958333333', '2027-05-15T09:30'],
  ['4-May-27', '2027-05-04'],
  ['13/05/2027', '2027-05-13'],
  ['03/02/2027', 'ambiguous_date'],
  ['2027-02-30', 'bad_time'],
  ['2027-05-04 25:00', 'bad_time'],
  ['09:30', 'bad_time'],
])('the start %s is %s', (text, start) => {
  expect(startOf(text)).toBe(start);
});

test.each([
  ['A,spa,3', 'Row 2: “spa” is not lodging, transport, activity or meal.'],
  ['A,meal,', 'Row 2: It has no price. Write 0 if it is free.'],
  ['A,meal,£3', 'Row 2: “£3” is not an amount in EUR.'],
  ['A,meal,3,javascript:alert(1)', 'Row 2: “Link” is too long, or not of the right form.'],
])('the row %s is refused by its number', (row, message) => {
  expect(render(read(`name,type,price,link\n${row}`).message)).toBe(message);
});

test('a header can say that prices are per person', () => {
  for (const header of ['Price per person', 'Price (per person)'])
    expect(read(`name,type,${header}\nA,meal,3`).value[0].per).toBe('person');
});

test.each(['EUR', 'JPY', 'KWD'])('an export in %s reads back as it was', (currency) => {
  const items = read(CLEAN).value.map((item) => ({
    ...item,
    price: 1250,
    point: { lat: 1.125, lon: -3.5 },
  }));
  expect(read(writeCatalogue(items, currency), { currency }).value).toEqual(items);
});

test('a row for an item that was typed in updates it, and rival offers both stay', () => {
  const known = [{ id: 'typed', name: 'Inn', type: 'lodging' }];
  const file = 'name,type,price\nINN,hotel,5\nINN,hotel,7';
  const [first, second] = read(file, {}, known).value;
  expect(first).toMatchObject({ id: 'typed', price: 500 });
  expect(second.id).not.toBe('typed');
});

test('a file of new prices keeps what it has no column for', () => {
  const known = read(CLEAN).value;
  const file = 'name,type,price,from,start\nFerry,transport,15,Bay,4 May 22:30';
  expect(read(file, {}, known).value).toEqual([{ ...known[0], price: 1500 }]);
});

test.each(['Price (per night)', 'Price per night'])(
  'a price under %j is for each night',
  (header) => {
    const file = (dates) => `name,type,${header},start,end\nInn,lodging,80,${dates}\nSoup,meal,5,,`;
    expect(read(file('2027-05-04,2027-05-06')).value).toMatchObject([
      { price: 16_000 },
      { price: 500 },
    ]);
    expect(render(read(file(',')).message)).toMatch(/needs the dates of the stay/);
  },
);

test.each([
  'date,time\nA,activity,5,2027-05-05,14:00-16:00',
  'day,time\nA,activity,5,Wed,2-4pm',
  'date,from,to\nA,activity,5,2027-05-05,14:00,16:00',
  'datum,von,bis\nA,activity,5,5.5.,14 Uhr,16 Uhr',
  'start,duration\nA,activity,5,2027-05-05 14:00,2 h',
])('an item has the same hours, and no place, from %j', (text) => {
  expect(read(`name,type,price,${text}`).value).toMatchObject([
    { start: '2027-05-05T14:00', end: '2027-05-05T16:00', place: undefined },
  ]);
});

test.each([
  'price per night,check in,nights\nInn,hotel,80,2027-05-04,2',
  'price,from,to\nInn,hotel,80 €/night,4 May,6 May',
  'price,currency,from,to\nInn,hotel,160,EUR,2027-05-04,2027-05-06',
])('a stay has the same nights and price from %j', (text) => {
  expect(read(`name,type,${text}`).value).toMatchObject([
    { start: '2027-05-04', end: '2027-05-06', price: 16_000, place: undefined },
  ]);
});

test.each([
  'price\nA,meal,12 pp',
  'price\nA,meal,€12 per person',
  'price,per person\nA,meal,12,yes',
])('a price is for each person in %j', (text) =>
  expect(read(`name,type,${text}`).value).toMatchObject([{ price: 1200, per: 'person' }]),
);

test.each([
  ['currency\nA,meal,8,USD', 'wrong_currency'],
  ['date,time\nA,meal,8,2027-05-05,1-3', 'ambiguous_time'],
  ['start,nights\nA,hotel,8,2027-05-05,1e9', 'bad_item'],
  [`tags${'\nA,meal,8'.repeat(1001)}`, 'too_many_rows'],
])('a faulty catalogue is refused by its code (%#)', (text, code) => {
  expect(read(`name,type,price,${text}`).code).toBe(code);
});

test.each([
  'Price pp,Check-in,Check-out\nInn,Airbnb,60,2027-05-04,2027-05-06',
  'pppn,Arrival,Departure\nInn,Hotel,30,4 May,6 May',
  'pppn,start,end\nInn,B&B,30,2027-05-04,2027-05-06',
  'Cost per night,Per person,Start date,End date\nInn,Youth hostel,30,✓,4/5,6/5',
  'Price,Dates\nInn,Campsite,€30 pp/night,4-6 May',
  'Price,Per,Dates\nInn,Cabin,30,person per night,Tue-Thu',
  'Per person,Date,Nights\nInn,Ferienwohnung,"60,00 €",04.05,2',
])('a stay is 60 a person in %j', (text) => {
  expect(read(`name,type,${text}`).value).toMatchObject([
    { type: 'lodging', price: 6000, per: 'person', start: '2027-05-04', end: '2027-05-06' },
  ]);
});

test('two columns of prices are both read if no row fills both', () => {
  const file =
    'Name,Type,Price pp,Cost per night,Date,Nights\nZoo,tour,9,,5 May,\nInn,hotel,,80,4 May,2';
  expect(read(file).value).toMatchObject([
    { price: 900, per: 'person' },
    { price: 16_000, per: 'group' },
  ]);
  expect(read('Name,Type,Price pp,Total\nZoo,tour,9,€36').code).toBe('column_unknown');
});

test('dates and times in columns of their own make one start and one end', () => {
  const file =
    'Name,Type,Price,Start date,Start time,End date,End time\nSleeper,train,80,4 May,22:10,5 May,6:40';
  expect(read(file).value).toMatchObject([{ start: '2027-05-04T22:10', end: '2027-05-05T06:40' }]);
});

test('a date that is written once holds for the rows under it', () => {
  const file =
    'Day,Time,Name,Type,Price\n4 May,10:00,A,tour,1\n,13:00,B,meal,1\n,,C,tour,1\n5 May,9:00,D,tour,1';
  expect(read(file).value.map(({ start }) => start)).toEqual([
    '2027-05-04T10:00',
    '2027-05-04T13:00',
    '2027-05-04',
    '2027-05-05T09:00',
  ]);
  expect(read('Name,Type,Price,Date\nA,tour,1,4 May\nB,tour,1,').value[1].start).toBeUndefined();
});

test.each([
  ['Price (Kč)\nA,meal,120', '“120 Kč” is not an amount in EUR.'],
  ['Price in USD\nA,meal,120', '“120 USD” is not an amount in EUR.'],
  ['Price (din)\nA,meal,120', 'Are the prices under “Price (din)” in EUR?'],
  ['Price,Paid in\nA,meal,120,JPY', '“120 JPY” is not an amount in EUR.'],
])('another currency is named in %j', (text, message) => {
  expect(render(read(`name,type,${text}`).message)).toBe(`Row 2: ${message}`);
});

test.each([
  ['price\nA,meal,100.104', ['€100.10', '€100,104']],
  ['price per room\nA,hotel,80', ['Per person', 'For the group']],
  ['price\nA,Food tour,1', ['Activity', 'Meal', 'Lodging', 'Transport']],
  ['price,date,time\nDinner,meal,1,5 May,7:30', ['19:30', '07:30']],
  ['price,date\nA,meal,1,03/02/2027', ['2027-02-03', '2027-03-02']],
])('%j is offered its readings, and each of them mends it', (text, labels) => {
  const importer = catalogueImporter('EUR', { days });
  const [{ readings }] = previewed(`name,type,${text}`, importer).badRows;
  expect(readings.map(({ label }) => spell(label).replace('.00', ''))).toEqual(labels);
  for (const { cells } of readings)
    expect(previewed(`name,type,${text}`, importer, { mended: { 2: cells } }).rows).toHaveLength(1);
});

test.each([
  ['Total price', 'group'],
  ['Total', 'group'],
  ['Group price', 'group'],
  ['Price (total)', 'group'],
  ['Cost per night', 'group'],
  ['Total price pp', 'person'],
  ['Price', 'person'],
])('a price that was per person, imported again under %j, is per %s', (header, per) => {
  const file = (title) => `name,type,${title},date,nights\nInn,hotel,60,4 May,1`;
  const known = read(file('Price pp')).value;
  expect(read(file(header), {}, known).value).toEqual([{ ...known[0], per }]);
});

const threeNights = (header, cells, type = 'hotel') =>
  `name,type,start,end,${header}\nA,${type},4 May,7 May,${cells}`;

test.each([
  ['Price/adult', '90', 90, 'person'],
  ['Cost each', '90', 90, 'person'],
  ['Night rate', '90', 270, 'group'],
  ['Price (night)', '90', 270, 'group'],
  ['Daily rate', '90', 270, 'group'],
  ['Price per night', '90 total', 90, 'group'],
  ['Price per night,per', '90,person', 270, 'person'],
  ['Price pp', '90 for the group', 90, 'group'],
  ['Total price,per', '90,person', 90, 'person'],
  ['Price pp,per', '90,stay', 90, 'person'],
  ['Price per room,per', '90,group', 90, 'group'],
  ['3-night price', '90', 90, 'group'],
  ['Price / EUR', '90', 90, 'group'],
  ['Price/Preis', '90', 90, 'group'],
  ['Ticket price', '90', 90, 'group'],
  ['Price/week', 'free', 0, 'group'],
])('three nights under %j at %j cost %d per %s, unasked', (header, cells, euros, per) => {
  expect(read(threeNights(header, cells)).value).toMatchObject([{ price: euros * 100, per }]);
});

test.each([
  ['Price/week', '90', 'hotel', ['90 group']],
  ['Price pp per week', '90', 'hotel', ['90 person']],
  ['Price/hour', '90', 'tour', ['90 group']],
  ['Hourly rate', '90', 'tour', ['90 group']],
  ['Price', '90 per night', 'car', ['90 group']],
  ['Price', '90 pp each way', 'bus', ['90 person']],
  ['Price per night', '90', 'car', ['90 group']],
  ['Price,per', '90,night', 'tour', ['90 group']],
  ['Price per night,per', '90,total', 'hotel', ['90 group', '270 group']],
  ['Price per night,per', '90,stay', 'hotel', ['90 group', '270 group']],
  ['Price pp,per', '90,group', 'tour', ['90 person', '90 group']],
  ['Price pp', '90 total', 'tour', ['90 person', '90 group']],
  ['Price,per person', '90 pp,no', 'tour', ['90 person', '90 group']],
  ['Price,per', '90,couple', 'tour', ['90 person', '90 group']],
  ['Price/room/night', '90', 'hotel', ['270 person', '270 group']],
])('%j at %j for a %s is asked about, and each answer settles it', (header, cells, type, all) => {
  const [file, importer] = [threeNights(header, cells, type), catalogueImporter('EUR', { days })];
  const answered = previewed(file, importer).badRows[0].readings.map((reading) => {
    const [{ price, per }] = imported(file, importer, { mended: { 2: reading.cells } }).value;
    return `${price / 100} ${per}`;
  });
  expect(answered).toEqual(all);
});

test('one answer about a header holds for its rows, whatever they cost', () => {
  const file = 'name,type,Price/hour\nA,tour,10\nB,tour,12';
  const [a, b] = previewed(file, catalogueImporter('EUR', { days })).badRows;
  expect(a.readings[0].change).toBe(b.readings[0].change);
});

test('a corrected time updates its item, unless both are to stay', () => {
  const file = (time) => `name,type,price,start\nZoo,tour,9,2027-05-05 ${time}`;
  const known = read(file('10:00')).value;
  expect(read(file('11:00'), {}, known).value).toEqual([
    { ...known[0], start: '2027-05-05T11:00' },
  ]);
  const { rows } = previewed(file('11:00'), catalogueImporter('EUR', { days }, known), {
    apart: [2],
  });
  expect(rows[0].item.id).not.toBe(known[0].id);
});

test('another day is a correction only in a table that is otherwise the same', () => {
  const known = read('name,type,price,date\nZoo,tour,9,4 May\nLunch,meal,9,4 May').value;
  const idsIn = (rows) =>
    read(`name,type,price,date\n${rows}`, {}, known).value.map(({ id }) => id);
  expect(idsIn('Zoo,tour,9,4 May\nLunch,meal,9,5 May')).toEqual(known.map(({ id }) => id));
  expect(idsIn('Lunch,meal,9,5 May')).not.toContain(known[1].id);
});
