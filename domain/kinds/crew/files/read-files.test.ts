import { expect, test } from 'vitest';
import { dayOf } from '../../../calendar/days.ts';
import { imported } from '../../../../tests/support/tables.ts';
import { render } from '../../../words/language.ts';
import { jobsImporter } from './read-jobs.ts';
import { resourcesImporter } from './read-resources.ts';

const saturday = { zone: 'Europe/Berlin', days: [dayOf(2027, 5, 15)] };
const hours = (from, to) => ({
  start: Date.UTC(2027, 4, 15, from - 2),
  end: Date.UTC(2027, 4, 15, to - 2),
});
const outcome = (result): any => (result.ok ? { items: result.value } : render(result.message));
const jobs = (text, known?) => outcome(imported(text, jobsImporter(saturday, known)));
const volunteers = (text, known?, contacts?) =>
  outcome(imported(text, resourcesImporter('volunteers', saturday, known, contacts)));

test.each([
  'Job,Start,End\nBar,2027-05-15 14:00,2027-05-15 17:00',
  'Our fair;;;\n\nTASK;Date;From;To\nBar;15.05.2027;14.00;17.00\n;;;',
  'Shift\tDay\tTime\nBar\tSaturday\t2-5pm',
  'Job,When\nBar,"5/15/2027, 2:00 PM – 5:00 PM"',
  '```\nJob,Time\nBar\0,14-17\n```',
  'Job,Start,Minutes\nBar,14:00,180',
  'Job,Start,Hours\nBar,14:00,3',
  'Job,Start,Duration\nBar,14:00,3h 0min',
  'Job,Start,Duration\nBar,2pm,3:00',
  'Job,Hours\nBar,14-17',
  'Job,Start,End\nBar,2,5pm',
  'Job,Start,End\nBar,2:00 PM,5:00',
  'Job,Start,End\nBar,2027-05-15 2:00 PM,5:00',
])('a job reads the same from %j', (text) => {
  expect(jobs(text).items).toMatchObject([{ name: 'Bar', when: hours(14, 17), people: 1 }]);
});

test('a job runs past midnight, needs things, and keeps its id when imported again', () => {
  const file = (people) =>
    `Job,Time,People,Equipment\nBar,22:00-02:00,${people},"van for 1,200 kg, 6 tables, radio x2"`;
  const [job] = jobs(file(2)).items;
  expect(job.when).toEqual(hours(22, 26));
  expect(job.things).toEqual([
    { type: 'van', count: 1, capacity: 1200 },
    { type: 'tables', count: 6 },
    { type: 'radio', count: 2 },
  ]);
  expect(jobs(file(3), [{ ...job, id: 'old' }]).items).toMatchObject([{ id: 'old', people: 3 }]);
});

test.each([
  [
    'Job,Time\nBar,9-5',
    /^Row 2: “9-5” could be morning or evening. Write 09:00–17:00 or 21:00–05:00/,
  ],
  ['Job,Start\nBar,09:00', /^Row 2: It needs both/],
  ['Job,Day,Time\nBar,Wed,9-12', /^Row 2: Its date is not known/],
  ['Job,People\nBar,some', /^Row 2: “some” under “People”/],
  ['Job,Lat,Lon\nBar,n/a,24', /^Row 2: A position is/],
  ['Job,People\n,2', /^Row 2: It has no name/],
])('%j is refused with its cause', (text, cause) => expect(jobs(text)).toMatch(cause));

test('a volunteer’s other columns are contact details, and stay out of what is shared', () => {
  const read = volunteers(
    'First name;Last name;Mobile;Allergies;Skills;Availability;Max hours;Max miles\nAnn;Lee;555 0100;nuts;first aid, C+E;Sat 9-12, 14-16;4,5;2\nAnn;Lee;;;;any time;;',
  );
  expect(read.items[0]).toMatchObject({
    name: 'Ann Lee',
    skills: ['first aid', 'C+E'],
    available: [hours(9, 12), hours(14, 16)],
    mostMinutes: 270,
    mostMetres: 3219,
  });
  expect(read.items[1].available).toBeUndefined();
  expect(read.items[1].id).not.toBe(read.items[0].id);
  const { contact, ...shared } = read.items[0];
  expect(contact).toBe('Mobile: 555 0100 · Allergies: nuts');
  expect(JSON.stringify(shared)).not.toMatch(/0100|nuts/);
});

test('a bare date is the whole day, however it is spelled', () => {
  const read = volunteers('Name,Available\nAnn,2027-05-15\nBen,15-05-27\nCem,15 May 2027');
  for (const { available } of read.items) expect(available).toEqual([hours(0, 24)]);
});

test('things have a type, a stock and a licence', () => {
  const file = 'Item,Type,Qty,Capacity,Licence\nBlue van,Van,,1200 kg,B\nTables,,10,,';
  expect(outcome(imported(file, resourcesImporter('things', saturday))).items).toMatchObject([
    { type: 'Van', quantity: 1, capacity: 1200, skills: ['B'] },
    { type: 'Tables', quantity: 10 },
  ]);
});

test.each([
  'Name,Day,Available\nAnn,Sat,9-13',
  'Name,Available,From,Until\nAnn,Sat,9,13',
  'Name,Date,Available\nAnn,2027-04-01,Sat 9-13',
  'Name,Day,From\nAnn,15-May,9-13',
  'Name,Available\nAnn,Sa 15.5. 9-13',
])('no column of hours is passed over for another in %j', (text) => {
  expect(volunteers(text).items[0].available).toEqual([hours(9, 13)]);
});

test('a tick under a licence’s name is that licence', () => {
  const { items } = volunteers('Name,Driving licence\nAnn,TRUE\nBen,FALSE\nCem,B');
  expect(items.map(({ skills }) => skills)).toEqual([['Driving licence'], [], ['B']]);
});

test('importing again keeps what the new file has no column for', () => {
  const first = volunteers(
    'Name,Skills,Available,Max hours,Phone,Diet\nAnn,first aid,9-13,4,555 0100,vegan',
  );
  const [{ id, contact }] = first.items;
  const again = volunteers(
    'Name,Max hours,Phone\nAnn,,555 0199',
    first.items,
    new Map([[id, contact]]),
  );
  expect(again.items).toEqual([
    { ...first.items[0], mostMinutes: undefined, contact: 'Diet: vegan · Phone: 555 0199' },
  ]);

  const { items } = jobs('Job,Time,People,Things\nBar,14-17,3,urn');
  expect(jobs('Job,Time\nBar,14-18', items).items).toEqual([{ ...items[0], when: hours(14, 18) }]);
});

test.each([
  ['Job,Time\nBar,2-5', 'ambiguous_time'],
  ['Job,Start,End\nBar,1:00,4:00', 'ambiguous_time'],
  ['Job,Start,End\nBar,2027-05-15 09:00,5:00', 'ambiguous_time'],
  ['Job,Start,Hours\nBar,2,3', 'ambiguous_time'],
  ['Job,Start,Duration\nBar,14:00,2', 'bad_time'],
  ['Job,Things\nBar,"van, 2 vans"', 'bad_things'],
  [`Job\n${'x'.repeat(81)}`, 'bad_row'],
  ['Job,People\n,', 'no_rows'],
  [`Job${'\nBar'.repeat(501)}`, 'too_many_rows'],
])('a faulty list of jobs is refused by its code (%#)', (text, code) => {
  expect(imported(text, jobsImporter(saturday)).code).toBe(code);
});

test('an hour without its zero is early in a file on the 24-hour clock', () => {
  const { items } = jobs('Job,Start,End\nWatch,1:00,4:00\nBar,14:00,17:00');
  expect(items[0].when).toEqual(hours(1, 4));
});

test.each([
  'Date,Job,Time\n2027-05-15,A,9-12\n,B,12-14\n2027-05-16,C,9-12\n,D,12-14',
  'Day,Job,Time\nSat,A,9-12\n,B,12-14\nSun,C,9-12\n,D,12-14',
])('a day holds for the rows under it in %j', (text) => {
  const expected = [hours(9, 12), hours(12, 14), hours(33, 36), hours(36, 38)];
  expect(jobs(text).items.map(({ when }) => when)).toEqual(expected);
});

test.each([
  ['Sat & Sun', [hours(0, 24), hours(24, 48)]],
  ['Fri-Sun', [hours(-24, 0), hours(0, 24), hours(24, 48)]],
  ['Sat and Sun 9-12', [hours(9, 12), hours(33, 36)]],
  ['Sat 9-12, Sun', [hours(9, 12), hours(24, 48)]],
  ['Sat, 9-12', [hours(9, 12)]],
  ['2027-05-16, 9-12', [hours(33, 36)]],
  ['May 16, 2027', [hours(24, 48)]],
  ['15.5.-16.5.', [hours(0, 48)]],
  ['Samstag nachmittags', [hours(12, 18)]],
  ['Sat from 9 to 11', [hours(9, 11)]],
  ['after 2pm', [hours(14, 24)]],
  ['Sun until 12', [hours(24, 36)]],
  ['6pm-9', [hours(18, 21)]],
  ['10pm-2', [hours(22, 26)]],
  ['✓', undefined],
  ['❌', []],
])('a volunteer is available %j', (text, spans) => {
  expect(volunteers(`Name,Available\nAnn,"${text}"`).items[0].available).toEqual(spans);
});

test.each(['?', 'after 2', 'until 5', 'Sat 1-5', 'not only Sat'])(
  '%j is not guessed at',
  (text) => {
    expect(volunteers(`Name,Available\nAnn,${text}`)).toMatch(/^Row 2: /);
  },
);

test('a column for each day or shift gives the hours, and a blank in it is a no', () => {
  const read = volunteers('Your name,Sat 9-13,Sunday\nAnn,x,\nBen,no,14-16\nCem,,');
  expect(read.items.map(({ available }) => available)).toEqual([
    [hours(9, 13)],
    [hours(38, 40)],
    [],
  ]);
});

test.each(['4:20', '4h 20', '260 min', '4.3333333', '4.33E+00', '４,３３'])(
  '%j is the most hours',
  (text) => {
    expect(volunteers(`Name;Max hours\nAnn;${text}`).items[0].mostMinutes).toBe(260);
  },
);

test('a job is essential by a tick or the column’s word, and stays so if a later file is silent', () => {
  const { items } = jobs('Job,Essential?\nAid,yes\nBar,\nGate,no\nCash,essential\nKeys,TRUE');
  expect(items.map(({ essential }) => !!essential)).toEqual([true, false, false, true, true]);
  expect(jobs('Job,People\nAid,2', items).items[0]).toMatchObject({ people: 2, essential: true });
  expect(jobs('Job,Essential\nAid,no', items).items[0].essential).toBeUndefined();
  expect(jobs('Job,Essential\nAid,on Sunday')).toMatch(
    /“on Sunday” under “Essential” a yes or a no/,
  );
});
