import { expect, test } from 'vitest';
import { imported, previewed } from '../../../../tests/support/tables.ts';
import { dayOf, HOUR } from '../../../calendar/days.ts';
import { render, spell } from '../../../words/language.ts';
import { jobsImporter } from './read-jobs.ts';
import { resourcesImporter } from './read-resources.ts';

const weekend = { zone: 'UTC', days: [dayOf(2027, 6, 12), dayOf(2027, 6, 13)] };
const volunteers = resourcesImporter('volunteers', weekend);
/** Hours since Saturday began. */
const inHours = ({ start, end }) =>
  [start, end].map((instant) => (instant - Date.UTC(2027, 5, 12)) / HOUR).join('-');

function hoursIn(text, answers?) {
  const read = imported(text, volunteers, answers);
  if (!read.ok) return read.code;
  return read.value.map(({ available }) => available?.map(inHours).join(' ') ?? 'always');
}

test.each([
  ['Name,Sat,Sun\nIda,1,0\nJo,0,1\nKim,0,0', ['0-24', '24-48', '']],
  ['Name,12/06,13/06\nIda,✓,✗\nJo,-,TRUE', ['0-24', '24-48']],
  ['Name,Bar (Sat 9-13),Gate: Sun 2-4pm\nIda,x,\nJo,,x', ['9-13', '38-40']],
  ['Name,Sat AM,Sat PM\nIda,x,\nJo,,x', ['0-12', '12-24']],
  ['Name,When are you free? [Sat],When are you free? [Sun]\nIda,,"Afternoon, Evening"', ['36-48']],
  [
    'Name,Availability [Morning],Availability [Evening]\nIda,"Saturday, Sunday",Sunday',
    ['0-12 24-36 41-48'],
  ],
  ['Name,Which days can you help?,What times work for you?\nIda,Sunday,Morning', ['24-36']],
  [',Saturday,,Sunday,\nName,Morning,Evening,Morning,Evening\nIda,x,,,x', ['0-12 41-48']],
  ['Name,Shifts\nIda,"Sat morning (8am-11am), Sun afternoon (1-5)"', ['8-11 37-41']],
  ['Name,When can you come? (tick all that apply)\nIda,"Sunday, June 13th"', ['24-48']],
  [
    'Name,Available\nIda,Sat 18:00 - Sun 10:00\nJo,12-13 June\nKim,9-12 Sun',
    ['18-34', '0-48', '33-36'],
  ],
  ['Name;Wann kannst du helfen?\nIda;Samstagabend, Sonntag ab 14 Uhr', ['17-24 38-48']],
  ['Name,Available\nIda,Sat evening - Sun morning\nJo,"12-13 June, 9-12"', ['17-36', '9-12 33-36']],
  ['Name,Available\nIda,Sun morning to afternoon', ['24-42']],
  ['Name,Day,From,Until\nIda,Sat,14:00,Sun 12:00', ['14-36']],
  ['Name,Sat,Sun\nIda,"Yes, after 2pm","No, sorry"', ['14-24']],
  ['Name,Sat,Sun\nIda,all day,\nJo,,any time', ['0-24', '24-48']],
  [
    'Start time,Completion time,Name,Your name,Availability\n6/1/27 9:00,6/1/27 9:02,,Ida,Sun morning;',
    ['24-36'],
  ],
])('%j gives its hours', (text, hours) => expect(hoursIn(text)).toEqual(hours));

test.each([
  ['Name,When are you NOT available?\nIda,Saturday', 'column_unknown'],
  ['Name,Dinner on Saturday?\nIda,yes', 'column_unknown'],
  ['Name,Pick some\nIda,Sat 9-13', 'column_unknown'],
  ['Name,Shift 1,Shift 2\nIda,x,', 'column_unknown'],
  ['Name,Which shifts can you do?\nIda,The early one', 'bad_time'],
  ['Name,Which shifts can you do?\nIda,', 'no_answer'],
  ['Name,Available\nIda,any time except the late one', 'bad_time'],
  ['Name,Which days can you help?,What times work?\nIda,,Morning', 'no_answer'],
  ['Name,Sat\nIda,maybe', 'unsure_tick'],
  ['Name,Sat,Sun\nIda,✓,x', 'unsure_tick'],
  ['Name,Sat 9:00,Sat 10:00\nIda,x,', 'bad_time'],
])('%j never becomes “any time”', (text, code) => expect(hoursIn(text)).toBe(code));

test('a column that a person has named is read as that', () => {
  const text = 'Name,Pick some,Can you lift?\nIda,Sat 9-13,yes';
  const asked = previewed(text, volunteers).columns.map(({ question }) => question?.likeliest);
  expect(asked).toEqual([undefined, ['available'], ['skills']]);
  expect(hoursIn(text, { columns: { 1: 'available', 2: 'contact' } })).toEqual(['9-13']);
});

test('doubtful hours in a header are mended in the cells under it, all at once', () => {
  const text = 'Name,Sat 1-5\nIda,x\nJo,x';
  const [ida, jo] = previewed(text, volunteers).badRows.map(({ readings }) => readings[0]);
  expect(spell(ida.label)).toBe('13:00–17:00');
  expect(ida.change).toBe(jo.change);
  expect(hoursIn(text, { mended: { 2: ida.cells }, skipped: [3] })).toEqual(['13-17']);
});

test('a yes to a question about a licence is that licence', () => {
  const text = 'Name,Do you hold a valid forklift licence?\nIda,"Yes, since 2020"\nJo,No';
  expect(imported(text, volunteers).value.map(({ skills }) => skills)).toEqual([
    ['forklift licence'],
    [],
  ]);
});

test('a job after midnight, under a date that is written once, is on the next day', () => {
  const text =
    'Date,Job,Time,No. of helpers\nSat,Bar,21:00-0:30,3\n,Sweep,0:30-2:00,2\n,Toast,8:00-9:00,1';
  const { rows, badRows } = previewed(text, jobsImporter(weekend));
  expect(rows.map(({ item }) => [inHours(item.when), item.people])).toEqual([
    ['21-24.5', 3],
    ['24.5-26', 2],
  ]);
  expect(badRows[0].readings.map(({ label }) => label)).toEqual(['2027-06-13', '2027-06-12']);
});

test('an unread column of counts is asked about, so that no job gets one person by default', () => {
  expect(imported('Job,Crew size\nBar,4', jobsImporter(weekend)).code).toBe('column_unknown');
});

test.each([
  "Which days aren't you available?",
  "Days you won't be available",
  'Availability restrictions',
  'Availability (days you can’t do)',
  'Date (away)',
  'Scheduling conflicts',
  'Absences',
  'Wann kannst du nicht helfen?',
])('“%s” is asked about, and can be read as when they are away', (header) => {
  const text = `Name,${header}\nIda,Sunday\nJo,\nKim,Sat 9-12`;
  expect(previewed(text, volunteers).columns[1].question.likeliest).toEqual(['away']);
  expect(hoursIn(text, { columns: { 1: 'away' } })).toEqual(['0-24', 'always', '0-9 12-24 24-48']);
});

test.each([
  ['Name,Sat,Dietary restrictions\nIda,x,vegan', ['0-24']],
  ['Name,Which days can you help?,What times work?\nIda,any day,Morning', ['0-12 24-36']],
  ['Name,Sat,Sun,Available?\nIda,1,0,yes\nJo,0,0,no\nKim,0,1,', ['0-24', '', '24-48']],
  ['Name,Day,From,Until\nIda,Sat,9:00,13:00\nJo,Sun,,', ['9-13', '24-48']],
])('%j needs no question', (text, hours) => expect(hoursIn(text)).toEqual(hours));

/** The hours after each answer that the first doubt offers, given once as on the page. */
function afterOneTap(text, importer: any = volunteers) {
  const { badRows } = previewed(text, importer);
  return badRows[0].readings.map(({ change }) => {
    const alike = badRows.flatMap(({ line, readings }) =>
      readings.filter((each) => each.change === change).map(({ cells }) => [line.number, cells]),
    );
    return imported(text, importer, { mended: Object.fromEntries(alike) })
      .value.slice(1)
      .map(({ available, people }) => people ?? available?.map(inHours).join(' ') ?? 'always')
      .join();
  });
}

test.each([
  ['Name,Availability\nIda,Sat 9-13\nJo,\nKim,', ['always,always', ',']],
  ['Name,Sat,Sun,What times work?\nIda,x,,Evening\nJo,,,Morning', ['0-12', '24-36', '']],
  ['Name,Available\nIda,yes\nJo,', ['always', '']],
  ['Name,From,Until\nIda,9:00,13:00\nJo,,', ['always', '']],
  ['Name,Day,From,Until\nIda,Sat,9:00,13:00\nJo,,,', ['always', '']],
  ['Name,Available?,Availability\nIda,yes,Sat\nJo,yes,', ['always', '']],
  ['Name,Day,From,Until\nIda,Sat,9:00,13:00\nJo,,14:00,16:00', ['14-16 38-40', '14-16', '38-40']],
  [
    'Name,Which days can you help?,What times work?\nIda,Sun,Evening\nJo,,Morning',
    ['0-12 24-36', '0-12', '24-36'],
  ],
  [
    'Name,Which days can you help?,What times work?\nIda,Sun,Evening\nJo,none,Morning',
    ['', '0-12 24-36'],
  ],
  ['Name,Which days can you help?,What times work?\nIda,Sun,Evening\nJo,Sat,', ['0-24']],
  ['Name,Sat,Sun,Available?\nIda,1,0,yes\nJo,1,1,no', ['', '0-24 24-48']],
])('what %j leaves open is settled by one answer', (text, outcomes) =>
  expect(afterOneTap(text)).toEqual(outcomes),
);

test('a blank erases no hours that are known', () => {
  const again = resourcesImporter(
    'volunteers',
    weekend,
    imported('Name,Availability\nIda,Sat 9-13', volunteers).value,
  );
  for (const text of ['Name,Availability\nIda,', 'Name,Availability\nIda,\nJo,Sun'])
    expect(imported(text, again).value[0].available.map(inHours)).toEqual(['9-13']);
});

test('no job gets one person from a blank, or from a number in words', () => {
  const jobs = jobsImporter(weekend);
  expect(afterOneTap('Job,People\nBar,4\nGate,\nTill,', jobs)).toEqual([
    '1,1',
    '2,2',
    '3,3',
    '4,4',
  ]);
  for (const cell of ['four', '4 people', 'at least 4'])
    expect(imported(`Job,Crew\nBar,${cell}`, jobs).code).toBe('column_unknown');
  const known = imported('Job,Crew\nBar,four', jobs, { columns: { 1: 'people' } }).value;
  for (const text of ['Job,People\nBar,', 'Job,People\nBar,\nGate,2'])
    expect(imported(text, jobsImporter(weekend, known)).value[0].people).toBe(4);
});

test.each([
  ['not Sunday', ['0-24']],
  ['nicht am Samstag', ['24-48']],
  ['all weekend except Sat morning', ['12-24 24-48']],
  ['Sat & Sun', ['0-24 24-48']],
  ['Sa ab 14 Uhr; So ganztags', ['14-24 24-48']],
  ['not only Sunday', 'bad_time'],
  ['not Sunday, Sat morning', 'bad_time'],
  ['Sat, Sun not before 10', 'bad_time'],
  ['Sat or Sun but not both', 'bad_time'],
])('available %j', (text, hours) =>
  expect(hoursIn(`Name,Availability\nIda,"${text}"`)).toEqual(hours),
);

test('another answer to a question of yes or no is asked about, and is no skill', () => {
  const text = 'Name,Are you first aid trained?\nIda,Yes\nJo,No\nKim,Expired';
  const { rows, badRows } = previewed(text, volunteers, { columns: { 1: 'skills' } });
  expect(rows.map(({ item }) => item.skills)).toEqual([['first aid trained'], []]);
  expect(badRows[0].readings.map(({ cells }) => cells[1])).toEqual(['no', 'yes']);
});

test('a job on two days is told to take two rows', () => {
  const { message } = imported('Job,Day,Time\nGate,Sat & Sun,10:00-12:00', jobsImporter(weekend));
  expect(render(message)).toContain('“Sat & Sun” is several days or times');
});
