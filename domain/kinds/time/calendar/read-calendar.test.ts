import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { render } from '../../../words/language.ts';
import { readCalendar } from './read-calendar.ts';
import { describeUnread } from './unreadable.ts';

const MARCH = {
  from: Date.parse('2027-03-22T00:00Z'),
  to: Date.parse('2027-04-05T00:00Z'),
  zone: 'Europe/Berlin',
};
const bytesOf = (text) => new TextEncoder().encode(text);
const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
const calendar = (...parts) => ['BEGIN:VCALENDAR', ...parts, 'END:VCALENDAR'].join('\r\n');
const short = (instant) => new Date(instant).toISOString().slice(5, 16);

async function read(text, window = MARCH) {
  const result = await readCalendar(typeof text === 'string' ? bytesOf(text) : text, window);
  if (!result.ok) return result.code;
  const { busy, unread } = result.value;
  return [
    ...busy.map((period) => period.map(short).join(' ')),
    ...unread.map((each) => render(describeUnread(each))),
  ];
}

const CHOIR = [
  'UID:choir',
  'DTSTART;TZID=Europe/Berlin:20270105T160000',
  'DURATION:PT1H',
  'RRULE:FREQ=WEEKLY',
];
const BOTH_CHOIRS = ['03-23T15:00 03-23T16:00', '03-30T14:00 03-30T15:00'];

describe('times and zones', () => {
  it('keeps a weekly 16:00 at 16:00 across the clock change', async () => {
    expect(await read(calendar(event(...CHOIR)))).toEqual(BOTH_CHOIRS);
  });

  it('keeps the length of an event that starts in the hour that the clocks skip', async () => {
    expect(await read(calendar(event('DTSTART:20270328T023000', 'DTEND:20270328T030000')))).toEqual(
      ['03-28T01:30 03-28T02:00'],
    );
  });

  it('reads a whole day as the same date wherever the viewer is', async () => {
    const holiday = calendar(event('DTSTART;VALUE=DATE:20270328'));
    expect(await read(holiday)).toEqual(['03-27T23:00 03-28T22:00']);
    expect(await read(holiday, { ...MARCH, zone: 'Asia/Tokyo' })).toEqual([
      '03-27T15:00 03-28T15:00',
    ]);
  });

  it.each([
    'TZID=W. Europe Standard Time:20270105T160000',
    'TZID="W. Europe Standard Time:20270105T160000"',
    'TZID=/mozilla.org/20070129_1/Europe/Berlin:20270105T160000',
    'TZID=(UTC+01:00) Amsterdam, Berlin, Bern:20270105T160000',
    'TZID="(UTC+01:00) Amsterdam, Berlin, Bern":20270105T160000',
    'VALUE=DATE-TIME;tzid=europe/berlin:2027-01-05T16:00:00',
    'TZID=Europe/Berlin:20270105T1600',
  ])('understands DTSTART;%s', async (start) => {
    expect(
      await read(calendar(event(`DTSTART;${start}`, ...CHOIR.slice(2))), { ...MARCH, zone: 'UTC' }),
    ).toEqual(BOTH_CHOIRS);
  });

  it('follows a zone that only the file defines, even after its events', async () => {
    const observance = (name, from, to, month) =>
      `BEGIN:${name}\nDTSTART:16010101T020000\nTZOFFSETFROM:${from}\nTZOFFSETTO:${to}\nRRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}\nEND:${name}`;
    const zone = `BEGIN:VTIMEZONE\nTZID:Office\n${observance('STANDARD', '+0200', '+0100', 10)}\n${observance('DAYLIGHT', '+0100', '+0200', 3)}\nEND:VTIMEZONE`;
    expect(
      await read(calendar(event(...CHOIR).replace('Europe/Berlin', 'Office'), zone), {
        ...MARCH,
        zone: 'UTC',
      }),
    ).toEqual(BOTH_CHOIRS);
  });
});

describe('series', () => {
  const change = (...lines) => event('UID:choir', 'DURATION:PT1H', ...lines);

  it.each([
    'EXDATE:20270330T140000Z',
    'EXDATE;VALUE=DATE:20270330',
    'EXDATE:20270330T160000,',
    'EXRULE:FREQ=MONTHLY;BYMONTHDAY=30',
  ])('leaves out %s', async (line) => {
    expect(await read(calendar(event(...CHOIR, line)))).toEqual([BOTH_CHOIRS[0]]);
  });

  it('moves an occurrence into the window, and leaves other series alone', async () => {
    const moved = change('RECURRENCE-ID:20270323T150000Z', 'DTSTART:20270324T100000Z');
    const other = event(...CHOIR).replace('choir', 'other');
    expect(await read(calendar(moved, event(...CHOIR)))).toEqual([
      '03-24T10:00 03-24T11:00',
      BOTH_CHOIRS[1],
    ]);
    expect(await read(calendar(moved, event(...CHOIR), other))).toContain(BOTH_CHOIRS[0]);
  });

  it('moves this and all later occurrences', async () => {
    const moved = change(
      'RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=Europe/Berlin:20270202T160000',
      'DTSTART;TZID=Europe/Berlin:20270203T090000',
    );
    expect(await read(calendar(event(...CHOIR), moved))).toEqual([
      '03-24T08:00 03-24T09:00',
      '03-31T07:00 03-31T08:00',
    ]);
  });

  it('takes only the latest version of an event', async () => {
    expect(
      await read(calendar(event(...CHOIR), change('SEQUENCE:1', 'DTSTART:20270325T100000Z'))),
    ).toEqual(['03-25T10:00 03-25T11:00']);
  });

  it('adds dates and periods', async () => {
    const added = change(
      'DTSTART:20260101T100000Z',
      'RDATE;VALUE=DATE:20270323',
      'RDATE;VALUE=PERIOD:20270324T100000Z/PT2H',
    );
    expect(await read(calendar(added))).toEqual([
      '03-23T10:00 03-23T11:00',
      '03-24T10:00 03-24T12:00',
    ]);
  });

  it('ends whole days on the date that their author meant', async () => {
    const days = (until) =>
      read(calendar(event('DTSTART:20270323', `RRULE:FREQ=DAILY;UNTIL=${until}`)));
    for (const until of ['20270324', '20270323T230000Z', '20270324T235959Z'])
      expect(await days(until)).toEqual(['03-22T23:00 03-24T23:00']);
  });

  it('works out an endless series from long ago, and one that nothing meets', async () => {
    const ancient = change('DTSTART:16010101T000000Z', 'RRULE:FREQ=MINUTELY;INTERVAL=30');
    expect(await read(calendar(ancient))).toEqual(['03-22T00:00 04-05T00:00']);
    expect(
      await read(
        calendar(change('DTSTART:16010101T000000Z', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30')),
      ),
    ).toEqual([]);
  });
});

describe('sloppy files', () => {
  const clean = calendar(
    event(...CHOIR, 'BEGIN:VALARM', 'DURATION:PT5M', 'END:VALARM'),
    event('DTSTART:20270401T100000Z', 'DTEND:20270401T110000Z'),
  );

  it.each([
    ['bare line feeds', (text) => text.replaceAll('\r\n', '\n')],
    ['empty lines', (text) => text.replaceAll('\r\n', '\r\n\r\n')],
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['lower case', (text) => text.toLowerCase()],
    ['trailing spaces', (text) => text.replaceAll('\r\n', ' \r\n')],
    ['indented lines', (text) => text.replaceAll('\r\n', '\r\n    ')],
    ['folds anywhere', (text) => text.replace('FREQ', 'FR\r\n EQ')],
    [
      'a description that broke its line',
      (text) => text.replace('UID:', 'DESCRIPTION:one\r\ntwo "three\r\nUID:'),
    ],
    ['a missing END', (text) => text.replace('END:VEVENT\r\n', '')],
    ['an untidy rule', (text) => text.replace('WEEKLY', 'WEEKLY;COUNT=-1;BYDAY= TU,;UNTIL=;')],
    ['a zip around it', (text) => zipSync({ 'me.ics': bytesOf(text), 'notes.txt': bytesOf('x') })],
  ])('reads the same with %s', async (_, spoil) => {
    expect(await read(spoil(clean))).toEqual([...BOTH_CHOIRS, '04-01T10:00 04-01T11:00']);
  });

  it.each([
    [['DTSTART:20270230T100000Z'], '“20270230T100000Z” is not a date or a time.'],
    [['DTSTART;TZID=CST:20270324T100000'], 'Its time zone, “CST”, is unknown.'],
    [['DTEND:20270324T100000Z'], 'It has no start.'],
    [['DTSTART:20270324T100000Z', 'DTEND:20270324T090000Z'], 'It ends before it starts.'],
    [['DTSTART:20270324T100000Z', 'DURATION:P1M'], '“P1M” is not a length of time.'],
    [
      ['DTSTART:20270324', 'RRULE:RSCALE=HEBREW;FREQ=YEARLY'],
      'It repeats by a rule that cannot be read: RSCALE=HEBREW;FREQ=YEARLY',
    ],
    [['DTSTART:19700101T000000Z', 'RRULE:FREQ=SECONDLY'], 'It repeats too often to work out.'],
  ])('names an event with %s, and reads the rest', async (lines, reason) => {
    expect(await read(calendar(event('SUMMARY:Dentist', ...lines), event(...CHOIR)))).toEqual([
      ...BOTH_CHOIRS,
      `“Dentist” (line 2) was not read. ${reason}`,
    ]);
  });

  it('says where a file was cut off', async () => {
    expect((await read(clean.slice(0, -40))).at(-1)).toContain(
      'The file ends in the middle of it.',
    );
  });

  it('refuses what is no calendar, a bad window, and endless work', async () => {
    expect(await read('name,lat,lon')).toBe('not_a_calendar');
    expect(await read('PK\u0003\u0004 broken')).toBe('broken_zip');
    expect(await read(clean, { ...MARCH, zone: 'Mars' })).toBe('unknown_zone');
    expect(await read(clean, { ...MARCH, to: MARCH.from })).toBe('invalid_window');
    expect(
      await read(
        calendar(...Array(30).fill(event('DTSTART:19700101T000000Z', 'RRULE:FREQ=SECONDLY'))),
      ),
    ).toBe('too_many_repeats');
    expect(await read('BEGIN:VEVENT\n'.repeat(200_001))).toBe('too_many_events');
  });

  it('gives ordered periods inside the window, or a refusal, however a file is damaged', async () => {
    const pieces = fc.constantFrom(
      '',
      '"',
      ':',
      ';',
      ',',
      '\n',
      '\n ',
      '9',
      '99999999999',
      '-1',
      'Z',
      '/',
      '=',
      '__proto__',
      ';BYSETPOS=0',
      ';INTERVAL=999999999',
      '\nRDATE:',
      '\nRECURRENCE-ID;RANGE=THISANDFUTURE:',
      '\nBEGIN:VTIMEZONE\n',
    );
    const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(6), pieces), {
      minLength: 1,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(edits, async (damage) => {
        const text = damage.reduce(
          (whole, [at, cut, piece]) => whole.slice(0, at) + piece + whole.slice(at + cut),
          clean,
        );
        const result = await readCalendar(bytesOf(text), MARCH);
        const times = result.ok ? result.value.busy.flat() : [];
        return times.every(
          (time, at) =>
            time >= MARCH.from && time <= MARCH.to && (at === 0 || time > times[at - 1]),
        );
      }),
      { seed: 5545, numRuns: 1000 },
    );
  });
});

describe('an invitation', () => {
  const invited = (name, ...guests) =>
    calendar(name, event('DTSTART:20270324T100000Z', 'DURATION:PT1H', ...guests));
  const declined = 'ATTENDEE;PARTSTAT=DECLINED;CN=Ada Example:mailto:Ada@example.org';
  const BUSY = ['03-24T10:00 03-24T11:00'];

  it.each([
    'X-WR-CALNAME:ada@example.org',
    'X-WR-CALNAME:Ada Example',
    'X-OWNER;CN="A":mailto:ada@example.org',
  ])('that Ada declined is free in a calendar with %s', async (name) =>
    expect(await read(invited(name, declined))).toEqual([]),
  );

  it('stays busy if someone else declined, or nobody can tell who', async () => {
    const accepted = 'ATTENDEE;PARTSTAT=ACCEPTED:mailto:ben@example.org';
    const bens = invited('X-WR-CALNAME:ben@example.org', declined, accepted);
    expect(await read(bens)).toEqual(BUSY);
    expect(await read(invited('VERSION:2.0', declined))).toEqual(BUSY);
    const both = zipSync({
      'a.ics': bytesOf(calendar('X-WR-CALNAME:ada@example.org')),
      'b.ics': bytesOf(bens),
    });
    expect(await read(both)).toEqual(BUSY);
  });
});

describe('a moved occurrence', () => {
  const series = (sequence, ...lines) =>
    calendar(
      event('UID:a', `SEQUENCE:${sequence}`, 'DTSTART:20270316T090000Z', 'DURATION:PT1H', ...lines),
      event(
        'UID:a',
        'SEQUENCE:1',
        'RECURRENCE-ID:20270323T090000Z',
        'DTSTART:20270324T140000Z',
        'DURATION:PT1H',
      ),
    );
  const TWICE = 'RRULE:FREQ=WEEKLY;COUNT=2';

  it.each([
    ['deleted it', [TWICE, 'EXDATE:20270323T090000Z']],
    ['ended before it', ['RRULE:FREQ=WEEKLY;UNTIL=20270320T000000Z']],
    ['was cancelled', [TWICE, 'STATUS:CANCELLED']],
  ])('is gone once its series later %s', async (_, lines) => {
    expect(await read(series(2, ...lines))).toEqual([]);
  });

  it('stays while a later series still has it, or when it is the later word', async () => {
    for (const text of [series(2, TWICE), series(1, TWICE, 'EXDATE:20270323T090000Z')])
      expect(await read(text)).toEqual(['03-24T14:00 03-24T15:00']);
  });
});

it('counts the whole-day events in the window that are marked free', async () => {
  const free = (...lines) => event(...lines, 'TRANSP:TRANSPARENT');
  const text = calendar(
    free('DTSTART;VALUE=DATE:20270320', 'DTEND;VALUE=DATE:20270327'),
    free('DTSTART;VALUE=DATE:19900401', 'RRULE:FREQ=YEARLY'),
    free('DTSTART;VALUE=DATE:20270501'),
    free('DTSTART;VALUE=DATE:20270324', 'STATUS:CANCELLED'),
    free('DTSTART:20270324T100000Z', 'DURATION:PT1H'),
  );
  expect((await readCalendar(bytesOf(text), MARCH)).value).toEqual({
    busy: [],
    unread: [],
    wholeDaysMarkedFree: 2,
  });
});
