import { readFileSync } from 'node:fs';
import { lacks, sharedData } from '../support/shared-data.ts';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, write } from './support/agent.ts';
import { cell, drag, swipe } from './support/grid.ts';
import {
  approve,
  button,
  closeSheet,
  counts,
  inviteLink,
  join,
  needRow,
  proposeFirst,
  region,
  sheet,
  stateNeed,
} from './support/room.ts';
import { DESKTOP, expect, test } from './support/story.ts';

const calendarFile = (...lines: string[]) => ({
  name: 'work.ics',
  mimeType: 'text/calendar',
  buffer: Buffer.from(['BEGIN:VCALENDAR', ...lines, 'END:VCALENDAR'].join('\r\n')),
});

test('three people in two time zones paint, drop a calendar, free an hour and agree', async ({
  person,
}) => {
  const [ann, ben, cem] = [
    await person(DESKTOP),
    await person({ timezoneId: 'America/New_York' }),
    await person({ colorScheme: 'dark' }),
  ];
  for (const page of [ann, ben, cem]) await page.clock.setSystemTime(new Date('2027-03-01T09:00Z'));

  await ann.goto('/');
  await ann.getByRole('button', { name: /Find a time/ }).click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByLabel('What is it for?').fill('Choir, planning');
  await drag(ann, /^Fri,? 5 Mar/, /^Sun,? 7 Mar/);
  await cell(ann, /^Mon,? 8 Mar/).click();
  await ann.getByLabel('No earlier than').selectOption('14:00');
  await ann.getByLabel('Over by').selectOption('19:00');
  await expect(ann.getByText('15 slots to choose among.')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Open the room').click();

  await expect(ann.getByLabel('Keep private')).not.toBeChecked();
  await drag(ann, /2 Mar, 14:00/, /3 Mar, 16:00/);
  await button(ann, 'If need be').click();
  await cell(ann, /2 Mar, 16:00/).focus();
  await ann.keyboard.press('ArrowDown');
  await ann.keyboard.press('Shift+ArrowRight');
  await expect(cell(ann, /: If need be$/)).toHaveCount(2);
  await expectAccessible(ann);
  await button(ann, 'Done').click();
  const link = await inviteLink(ann);

  await join(ben, link, 'Ben');
  await join(cem, link, 'Cem');
  await expect(counts(ann)).toContainText('8 unverified');
  await ben.getByLabel('Keep private').check();
  await expect(ben.getByRole('note')).toContainText('Your grid stays on your devices');
  await swipe(ben, /2 Mar, 0?8:00/, /2 Mar, 0?9:00/);
  await cell(ben, /4 Mar, 12:00/).tap();
  await expect(cell(ben, /: Yes$/)).toHaveCount(3);
  await expectAccessible(ben);
  await button(ben, 'Save my answer').click();

  await cem
    .getByLabel('Fill in from a calendar')
    .setInputFiles(
      calendarFile(
        'BEGIN:VEVENT',
        'SUMMARY:Therapy',
        'DTSTART;TZID=Europe/Berlin:20200707T140000',
        'DURATION:PT2H',
        'RRULE:FREQ=WEEKLY',
        'END:VEVENT',
        'BEGIN:VEVENT',
        'SUMMARY:<b>Dentist</b>',
        'DTSTART:soon',
        'END:VEVENT',
      ),
    );
  await expect(cell(cem, /: No$/)).toHaveCount(2);
  await expect(cem.getByText('“<b>Dentist</b>” (line 8) was not read.')).toBeVisible();
  await expectAccessible(cem);
  // What a calendar says waits for its owner, who may want to keep it private.
  await cem.clock.fastForward(10_000);
  await expect(button(cem, 'Save my answer')).toBeVisible();
  await expect(cem.getByRole('radio', { name: 'My times (not saved)' })).toBeChecked();
  await cem.getByLabel('Keep private').check();
  await button(cem, 'Save my answer').click();

  await expect(region(ann, 'Nothing works for everyone yet')).toBeVisible();
  await expect(region(ann, 'Who has answered').getByText('Answered privately')).toHaveCount(2);
  await expect(cell(ann, /2 Mar, 14:00.*2 of 3 can come/)).toBeVisible();
  const offer = cem
    .getByRole('listitem')
    .filter({ hasText: /Freeing Tue,? 2 Mar, 14:00–15:00 would give the group 1 slot/ });
  await button(offer, 'Make this change').click();
  await expect(counts(ann)).toContainText('1 work');
  await expectAccessible(cem);

  await stateNeed(ben, 'not Wednesday');
  await expect(needRow(ann, /Not on Wednesday \(New York time\)/)).toBeVisible();
  const slot = await proposeFirst(ann);
  await approve(ann, slot);
  await approve(ben, slot.replace('14:00–15:00', '8:00–9:00'));
  await button(cem, 'Approve').click();
  await button(ann, 'Settle on it').click();

  const saving = ben.waitForEvent('download');
  await button(ben, 'Add to my calendar').click();
  const ics = readFileSync(await (await saving).path(), 'utf8');
  expect(ics).toContain(
    'DTSTART:20270302T130000Z\r\nDTEND:20270302T140000Z\r\nSUMMARY:Choir\\, planning',
  );
  await expectAccessible(ben);
});

test('agents find whole days through WebMCP, and people confirm what counts', async ({
  person,
}) => {
  const [ann, ben] = [await person(DESKTOP), await person({ timezoneId: 'Pacific/Auckland' })];
  await ann.goto('/');
  const { link } = await call(ann, 'open_room', { name: 'Ann', title: 'Cabin', kind: 'time' });
  await write(ann, 'set_times', {
    dates: ['2031-05-02', '2031-05-03', '2031-05-04', '2031-05-05'],
    days: 2,
  });
  await write(ann, 'set_availability', {
    visibility: 'shared',
    times: [{ from: '2031-05-02', to: '2031-05-03', mark: 'yes' }],
    rest: 'no',
  });
  await ben.goto(link);
  await call(ben, 'join_room', { name: 'Ben' });
  await expect(cell(ben, /2 May/)).toBeVisible();
  await write(ben, 'set_availability', {
    visibility: 'private',
    times: [{ from: '2031-05-02', to: '2031-05-02', mark: 'no' }],
    rest: 'yes',
  });

  await expect(region(ann, 'Nothing works for everyone yet')).toBeVisible();
  expect((await call(ann, 'get_availability')).people).toEqual([
    { name: 'Ann', answered: 'openly' },
    { name: 'Ben', answered: 'privately' },
  ]);
  const [offer] = (await call(ann, 'list_offers')).offers;
  expect(
    await write(ann, 'respond_to_offer', { offer: offer.id, response: 'accept' }),
  ).toMatchObject({ staged: true });
  await confirmStaged(ann);
  await expect(counts(ann)).toContainText('1 work');

  const { proposal } = await write(ann, 'propose_option', { option: '2031-05-03/P2D' });
  for (const page of [ann, ben]) {
    expect(
      await write(page, 'respond_to_proposal', { proposal, response: 'approve' }),
    ).toMatchObject({ staged: true });
    await confirmStaged(page);
  }
  await expect(button(ann, 'Settle on it')).toBeVisible();
  await write(ann, 'lock_agreement');
  expect((await call(ben, 'export_calendar')).ics).toContain(
    'DTSTART;VALUE=DATE:20310503\r\nDTEND;VALUE=DATE:20310505',
  );
  await expectAccessible(ben);
});

test('the sample opens in one tap and can be edited, and its deadline closes the answers', async ({
  person,
}) => {
  const ann = await person();
  await ann.clock.setSystemTime(new Date('2027-03-01T09:00Z'));
  await ann.goto('/');
  await ann.getByRole('button', { name: /Games evening/ }).click();
  await button(ann, 'Yes to all that is blank').click();
  await button(ann, 'Done').click();
  await expect(counts(ann)).toContainText('14 work');

  await button(ann, 'People and deadline').click();
  await button(ann, 'Edit Omar (invented)').click();
  await button(sheet(ann), 'No').click();
  await sheet(ann).getByRole('columnheader', { name: /Thu/ }).click();
  await expect(sheet(ann).getByRole('gridcell', { name: /^Thu.*: No$/ })).toHaveCount(12);
  await expectAccessible(ann);
  await button(sheet(ann), 'Save').click();
  await ann.getByLabel('Quorum').selectOption('5');
  await ann.getByLabel('Deadline', { exact: true }).fill('2027-03-01T12:00');
  await button(ann, 'Set the deadline').click();
  await expectAccessible(ann);
  await closeSheet(ann);
  await expect(needRow(ann, /At least 5 can come/)).toBeVisible();
  await expect(counts(ann)).toContainText('0 work');

  await expect(ann.getByText(/Answers close on/)).toBeVisible();
  await ann.clock.setSystemTime(new Date('2027-03-01T11:01Z'));
  await ann.reload();
  await expect(ann.getByText(/Answers are closed/)).toBeVisible();
});

test('real exports mark the times that they are busy', async ({ person }) => {
  test.skip(lacks('real calendar exports on the page'));
  const ann = await person(DESKTOP);
  await ann.goto('/');
  await call(ann, 'open_room', { name: 'Ann', title: 'Exports', kind: 'time' });

  for (const { file, window, busy } of JSON.parse(
    readFileSync(sharedData('calendars/expected.json'), 'utf8'),
  )) {
    const days = Math.round((Date.parse(window[1]) - Date.parse(window[0])) / 864e5);
    const dates = Array.from({ length: days }, (_, day) =>
      new Date(Date.parse(window[0]) + (day + 0.5) * 864e5).toISOString().slice(0, 10),
    );
    await write(ann, 'set_times', {
      dates,
      hours: { from: '00:00', to: '24:00', minutes: 60, step: 60 },
    });
    // The page keeps only marks, so the exact periods are taken as its reader hands them over.
    await ann.evaluate(() => {
      const { postMessage } = Worker.prototype;
      (globalThis as any).read = new Promise((resolve) => {
        Worker.prototype.postMessage = function (this: Worker, ...job: any[]) {
          Worker.prototype.postMessage = postMessage;
          this.addEventListener('message', ({ data }) => data.result && resolve(data.result.value));
          postMessage.apply(this, job as any);
        };
      });
    });
    await ann.getByLabel('Fill in from a calendar').setInputFiles(sharedData(`calendars/${file}`));
    expect({ file, ...(await ann.evaluate(() => (globalThis as any).read)) }).toEqual({
      file,
      busy: busy.map((period: string[]) => period.map(Date.parse)),
      unread: [],
      wholeDaysMarkedFree: expect.any(Number),
    });
    await expect(
      ann.getByText(
        busy.length > 0 ? `has ${busy.length} busy times` : 'has nothing on these dates',
      ),
    ).toBeVisible();
  }
});
