// Invented rows, as an assistant would give them or a sheet would hold them.
import { writeDay } from '@parley/domain/calendar/days.ts';
import { writeCsv } from '@parley/domain/files/write-csv.ts';

type Row = Record<string, string | number>;

const FIRST_DAY = 22_400;
const day = (later: number) => writeDay(FIRST_DAY + later);
const hour = (at: number) => `${10 + (at % 10)}:00`;

export const ROWS = {
  places: (at) => ({ name: `Inn ${at}`, lat: 60.16 + at / 1e5, lon: 24.94, type: 'Restaurant' }),
  choices: (at) => ({ name: `Film ${at}` }),
  items: (at) => ({
    name: `Outing ${at}`,
    type: 'activity',
    price: 5 + (at % 40),
    per: 'person',
    tags: `tag ${at % 20}`,
  }),
  jobs: (at) => ({
    job: `Job ${at}`,
    date: day(at % 3),
    start: hour(at % 8),
    end: hour((at % 8) + 2),
    people: 2,
  }),
  volunteers: (at) => ({
    name: `Helper ${at}`,
    available: `${day(at % 3)} 09:00-20:00`,
    phone: '555 0100',
  }),
  lines: (at) => ({ name: `Thing no ${at}x`, quantity: 1, price: 1 + (at % 9) }),
  products: (at) => ({ name: `Thing no ${at}x`, price: 1 + (at % 9) }),
  expenses: (at) => ({ title: `Shop ${at}`, amount: `${10 + at}.00` }),
  splitwise: (at) => ({
    Date: day(-2000 + (at >> 2)),
    Description: `Shop ${at}`,
    Category: 'Food',
    Cost: `${4 * (1 + (at % 50))}.00`,
    Currency: 'EUR',
    ...Object.fromEntries(
      ['Ann', 'Ben', 'Cat', 'Dan'].map((name, who) => [
        name,
        `${(who === at % 4 ? 3 : -1) * (1 + (at % 50))}.00`,
      ]),
    ),
  }),
} satisfies Record<string, (at: number) => Row>;

export const rowsOf = (what: keyof typeof ROWS, length: number): Row[] =>
  Array.from({ length }, (_, at) => ROWS[what](at));

export const csvOf = (rows: Row[]) => writeCsv([Object.keys(rows[0]), ...rows.map(Object.values)]);
