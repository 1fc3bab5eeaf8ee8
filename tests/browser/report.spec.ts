import type { Page } from '@playwright/test';
import { startCity, type TestCity } from '../support/open311.ts';
import { expectAccessible } from './support/accessibility.ts';
import { call, confirmStaged, toolNames, write } from './support/agent.ts';
import {
  button,
  chooseFromMenu,
  closeSheet,
  installed,
  inviteLink,
  join,
  openRoom,
  region,
  sheet,
} from './support/room.ts';
import { DESKTOP, expect, SMALL_PHONE, test } from './support/story.ts';

const problem = (page: Page) => page.getByRole('textbox', { name: 'What is the problem?' });
const draft = (page: Page) => region(page, 'Your draft');
const safetyQuestion = (page: Page) =>
  page.getByRole('group', { name: 'Is anyone hurt or in danger?' });
const latest = (page: Page) => region(page, 'Your reports').getByRole('article').first();

async function describe(page: Page, words: string) {
  await problem(page).fill(words);
  await problem(page).press('Enter');
  await expect(safetyQuestion(page).getByRole('link', { name: /^Call/ })).toBeInViewport();
  await button(page, 'No, nobody').click();
}

async function turnToAnotherDecision(page: Page) {
  await chooseFromMenu(page, /decision/i);
  await button(sheet(page), /^Plan a trip/).click();
  await sheet(page).locator('[type=submit]').click();
  await expect(region(page, 'Your reports')).toBeHidden();
}

/** Reaches a control by the Tab key alone, and presses it. */
async function tabTo(page: Page, name: string) {
  const target = button(page, name);
  await expect(target).toBeVisible();
  for (
    let presses = 0;
    !(await target.evaluate((it) => it === document.activeElement));
    presses++
  ) {
    expect(presses, `Tab presses to “${name}”`).toBeLessThan(12);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

/** A JPEG of 40 by 20 pixels, with EXIF data that turns it upright and names a secret. */
async function photoWithMetadata(page: Page) {
  const base64 = await page.evaluate(
    () =>
      Object.assign(document.createElement('canvas'), { width: 40, height: 20 })
        .toDataURL('image/jpeg')
        .split(',')[1],
  );
  const jpeg = Buffer.from(base64, 'base64');
  const turned = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), turned, Buffer.from('SECRET HOME')]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}

/** Stands in for the browser's speech, so that no audio goes anywhere. */
function fakeSpeech() {
  const heard: string[] = [];
  class SpeechRecognition {
    static available = async () => 'unavailable';
    start(this: any) {
      heard.push('listening');
      this.onresult({ results: [[{ transcript: 'deep pothole by the tram stop' }]] });
      this.onend();
    }
  }
  Object.assign(window, { heard, SpeechRecognition, print: () => heard.push('printing') });
  Object.assign(window, {
    SpeechSynthesisUtterance: function (this: any, text: string) {
      this.text = text;
    },
  });
  Object.assign(speechSynthesis, {
    getVoices: () => [{ localService: true, lang: 'en-GB' }],
    speak: ({ text }) => heard.push(text),
    cancel() {},
  });
}
const heard = (page: Page) => page.evaluate(() => (window as any).heard);

test('with no city: dictating, backing a duplicate, and a hazard by keyboard alone', async ({
  person,
}) => {
  const ann = await person();
  await ann.addInitScript(fakeSpeech);
  await ann.goto('/');
  await ann.getByRole('button', { name: /Our street/ }).click();
  await expect(region(ann, 'Reported around here')).toContainText('invented');
  await expectAccessible(ann);

  await button(ann, 'Dictate').click();
  await expect(sheet(ann)).toContainText('may send the audio');
  expect(await heard(ann)).toEqual([]);
  await button(ann, 'Dictate anyway').click();
  await expect(problem(ann)).toHaveValue('deep pothole by the tram stop');
  await button(ann, 'Draft a report').click();
  await expect(safetyQuestion(ann)).toBeFocused();
  await expectAccessible(ann);
  await button(ann, 'No, nobody').click();
  await expect(ann.getByRole('group', { name: 'Where is it?' })).toBeFocused();
  await button(ann, 'Map or address').click();
  await ann.getByLabel('Find a station or landmark').fill('Ateneum');
  await sheet(ann)
    .getByRole('button', { name: /Ateneum/ })
    .first()
    .click();
  await expectAccessible(ann);
  await button(ann, 'Save').click();
  await expect(draft(ann)).toContainText(/Possibly the same.*m away · same category/);
  await button(ann, 'Read aloud').click();
  expect(await heard(ann)).toContain('The problem: “deep pothole by the tram stop”');
  await expectAccessible(ann);
  await button(ann, 'Back this one instead').first().click();
  await expect(ann.getByLabel('I back this report')).toBeChecked();
  await expect(draft(ann)).toBeHidden();

  await button(ann, 'Edit').click();
  await problem(ann).first().fill('A crater by the tram stop');
  await button(ann, 'Save').click();
  await expect(sheet(ann)).toContainText('“A crater by the tram stop”');
  await expectAccessible(ann);
  await closeSheet(ann);

  await problem(ann).fill('cable hanging into the road on Elm Street');
  await expect(ann.getByRole('alert').getByRole('link', { name: 'Call 112' })).toHaveAttribute(
    'href',
    'tel:112',
  );
  await ann.keyboard.press('Enter');
  await expect(draft(ann)).toContainText('Treat every wire as live');
  await expect(button(ann, 'Confirm this draft')).toBeHidden();
  await expectAccessible(ann);
  for (const name of [
    'Yes, or I’m not sure',
    'I have read this and am safe',
    'Confirm this draft',
    'Add it to the room’s reports',
  ])
    await tabTo(ann, name);
  await expect(latest(ann)).toBeFocused();
  await expect(latest(ann)).toContainText('No city has it');
  await expect(button(ann, 'Undo')).toBeHidden();
  await expect(ann.getByRole('link', { name: 'E-mail' })).toHaveAttribute(
    'href',
    /^mailto:\?subject=.*cable%20hanging/,
  );
  await expectAccessible(ann);

  await tabTo(ann, 'Print');
  await expect.poll(() => heard(ann)).toContain('printing');
  await ann.emulateMedia({ media: 'print' });
  await expect(ann.getByRole('article')).toHaveText(
    /cable hanging into the road.*Place: Elm Street\.$/,
  );
});

test('the safety question comes first, and its author can dismiss a false alarm', async ({
  person,
}) => {
  const ann = await person();
  await ann.goto('/');
  await ann.getByRole('button', { name: /Our street/ }).click();
  await expect(ann.getByRole('link', { name: 'Call 112' })).toBeInViewport();
  await problem(ann).fill('Graffiti of a house on fire on Elm Street');
  await problem(ann).press('Enter');
  await expect(draft(ann)).toContainText('Get away from the fire');
  await expect(button(ann, 'No, nobody')).toBeInViewport();
  await expect(ann.getByRole('link', { name: 'Call 112' })).toBeInViewport();

  await button(ann, 'False alarm?').click();
  await expect(sheet(ann)).toContainText('The warning about fire goes');
  await expectAccessible(ann);
  await button(ann, 'Dismiss the warning').click();
  await expect(draft(ann)).toContainText('dismissed as a false alarm: fire');
  await expect(button(ann, 'Confirm this draft')).toBeVisible();

  await button(ann, 'Wording').click();
  await problem(ann).fill('Graffiti on the shelter');
  await button(ann, 'Save').click();
  await expect(button(ann, 'Confirm this draft')).toBeHidden();
  await button(ann, 'No, nobody').click();
  await button(ann, 'Someone is in danger').click();
  await expect(draft(ann)).toContainText('Get yourself to a safe place');
});

test('on a small phone, a draft is confirmed from the first screen', async ({ person }) => {
  const ann = await person(SMALL_PHONE);
  await openRoom(ann, 'Ann', { title: 'Our street', kind: /^Report a problem/ });
  await describe(ann, 'The street light outside Ludwig-Jahn-Straße 27 has been dark for a week');
  await expect(button(ann, 'Confirm this draft')).toBeInViewport({ ratio: 1 });
});

test.describe('with a city', () => {
  let city: TestCity;
  test.use({
    // oxlint-disable-next-line no-empty-pattern
    async server({}, use) {
      city = await startCity();
      await use({ flags: [...city.flags, '--open311-photos', 'on', '--emergency-number', '999'] });
      await city.stop();
    },
  });

  test('on the page: from “a huge pothole here” to one tracking number', async ({ person }) => {
    const here = {
      geolocation: { latitude: 50.94, longitude: 6.95 },
      permissions: ['geolocation'],
    };
    const [ann, ben] = [await person({ ...here, serviceWorkers: 'allow' }), await person(DESKTOP)];
    await openRoom(ann, 'Ann', { title: 'Mill Lane', kind: /^Report a problem/ });
    await join(ben, await inviteLink(ann), 'Ben');
    await expectAccessible(ann);

    await describe(ann, 'there is a huge pothole here');
    await button(ann, 'Use my position').click();
    await ann.getByLabel('Where in the street?').selectOption('Road');
    await ann.getByLabel('Bikes').check();
    await expectAccessible(ann);
    await button(ann, 'Save').click();
    await expect(draft(ann)).toContainText('not end-to-end encrypted');
    await button(ann, 'Confirm this draft').click();
    await expect(button(ann, 'Send to Testville')).toBeVisible();

    await button(ann, 'Photo').click();
    const chooser = ann.getByLabel('Take or choose a photo');
    await chooser.setInputFiles({
      name: 'a.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.from('no'),
    });
    await expect(sheet(ann)).toContainText('cannot read that as a picture');
    await chooser.setInputFiles(await photoWithMetadata(ann));
    await expect(ann.getByAltText('Photo of the problem')).toHaveJSProperty('naturalHeight', 40);
    await expect(button(ann, 'Send to Testville')).toBeHidden();

    await button(ann, 'Confirm this draft').click();
    await button(ann, 'Send to Testville').click();
    await button(ann, 'Undo').click();
    await button(ann, 'Confirm this draft').click();
    await expect(button(ann, 'Send to Testville')).toBeVisible();
    await installed(ann);
    await ann.context().setOffline(true);
    await ann.reload();
    await button(ann, 'Send to Testville').click();
    await expect(latest(ann)).toContainText('It waits until you are online');
    await expectAccessible(ann);

    city.mishaps.push('stalls');
    await ann.context().setOffline(false);
    await expect.poll(() => city.posts.length, { timeout: 60_000 }).toBe(1);
    await ann.reload();
    await expect(latest(ann)).toContainText('Testville has not confirmed it yet');
    city.release();
    await expect(latest(ann)).toContainText('Tracking number: T-1');

    await region(ben, 'Reported around here')
      .getByRole('button', { name: /huge pothole/ })
      .click();
    await expect(sheet(ben)).toContainText('Tracking number: T-1');
    await ben.getByLabel('I back this report').check();
    await expectAccessible(ben);
    expect(city.posts).toHaveLength(1);
    const sent = Buffer.from(await (city.posts[0].get('media') as File).arrayBuffer()).toString(
      'latin1',
    );
    expect(sent).toMatch(/^ÿØ/);
    expect(sent).not.toMatch(/Exif|SECRET/);
  });

  test('one written while the city was out of reach says what it lacks, even out of view', async ({
    person,
  }) => {
    const ann = await person();
    city.weather.readsFail = true;
    await openRoom(ann, 'Ann', { title: 'Mill Lane', kind: /^Report a problem/ });
    await describe(ann, 'a huge pothole on Elm Street');
    await expect(draft(ann)).toContainText('will not leave until you add it');
    await button(ann, 'Confirm this draft').click();
    await button(ann, 'Send to Testville').click();
    await turnToAnotherDecision(ann);
    city.weather.readsFail = false;
    await expect(ann.getByText(/Not sent.*Where in the street\?/)).toBeVisible({ timeout: 60_000 });

    await button(ann, 'Mill Lane').click();
    await expect(ann.getByText('Your last report has not reached the city')).toBeVisible();
    await button(ann, 'Add what is missing').click();
    await expect(ann.getByLabel('Where in the street?')).toBeVisible();
    await expect(region(ann, 'Your reports')).toBeHidden();
    expect(city.posts).toEqual([]);
  });

  test('a slow and busy city, a report that leaves from the start page, and the week after', async ({
    person,
  }) => {
    test.slow();
    const [ann, ben] = [await person(), await person()];
    city.weather.readsStall = true;
    await openRoom(ann, 'Ann', { title: 'Mill Lane', kind: /^Report a problem/ });
    await join(ben, await inviteLink(ann), 'Ben');
    await describe(ann, 'deep pothole at Ludwig-Jahn-Straße 27');
    await expect(draft(ann)).toContainText('Testville has not said yet');
    await expectAccessible(ann);
    city.weather.readsStall = false;
    city.release();
    await ann.getByLabel('Where in the street?').selectOption('Road', { timeout: 30_000 });
    await expectAccessible(ann);
    await button(ann, 'Save').click();
    await button(ann, 'Confirm this draft').click();
    await button(ann, 'Send to Testville').click();
    await expect(latest(ann)).toContainText('It leaves in');

    city.mishaps.push({ status: 429, says: '[{"code":429,"description":"Too many today"}]' });
    const room = ann.url();
    await ann.goto('/');
    await describe(ben, 'big pothole in front of Ludwig-Jahn-Str. 27');
    await expect(draft(ben)).toContainText(/Likely the same.*same address/);
    await expect(button(ben, 'Back this one instead')).toBeInViewport();
    await expectAccessible(ben);
    await button(ben, 'Back this one instead').click();
    await expect(ann.getByText(/could not take it just now: “Too many today/)).toBeVisible({
      timeout: 40_000,
    });
    await expectAccessible(ann);

    await ann.goto(room);
    await expect(latest(ann).getByRole('link', { name: 'E-mail' })).toBeVisible();
    await expectAccessible(ann);
    expect(city.posts).toHaveLength(1);
    await button(ann, 'Try again').click();
    await expect(latest(ann)).toContainText(/Tracking number: T-2.*Backed by Ben/);

    city.requests[0].status = 'fixed';
    await ann.clock.setSystemTime(Date.now() + 7 * 86_400_000);
    await ann.reload();
    await expect(latest(ann)).toContainText('The city has closed it.The city says: fixed');
    await expectAccessible(ann);
    await problem(ann).fill('The bench wobbles');
    await ann.reload();
    await expect(problem(ann)).toHaveValue('The bench wobbles');
    await describe(ann, 'The bench wobbles at Elm Street 9');
    await button(ann, 'Something else').click();
    await expect(draft(ann).getByRole('link', { name: 'E-mail' })).toBeInViewport();
    await expectAccessible(ann);
    await button(ann, 'None fits: keep it in this room').click();
    await button(ann, 'Confirm this draft').click();
    await button(ann, 'Add it to the room’s reports').click();

    await closeSheet(ben);
    const bench = region(ben, 'Reported around here').getByRole('button', { name: /bench/ });
    await bench.click();
    await ben.getByLabel('I back this report').check();
    await expectAccessible(ben);
    await closeSheet(ben);
    await expect(latest(ann)).toContainText('Backed by Ben');
    await button(ann, 'Undo').click();
    await expect(draft(ann)).toContainText('Other words or another place would end that');
    await button(ann, 'Wording').click();
    await problem(ann).fill('The bench should go');
    await button(ann, 'Save').click();
    await button(ann, 'No, nobody').click();
    await button(ann, 'Confirm this draft').click();
    await expectAccessible(ann);
    await button(ann, 'Add it to the room’s reports').click();
    await expect(latest(ann)).toContainText('Ben backed it before it was rewritten');
    await expect(bench).toContainText('Rewritten since you backed it');
    await expectAccessible(ann);
    await expectAccessible(ben);
  });

  test('by WebMCP: every refusal, and only the person confirms', async ({ person }) => {
    const ann = await person();
    async function refusalOf(tool: string, input: object = {}) {
      const { revision } = await call(ann, 'sync_session');
      return (await call(ann, tool, { revision, ...input })).error?.code;
    }
    const lacks = (tool: string) => expect.poll(() => toolNames(ann)).not.toContain(tool);
    async function confirm() {
      expect(await write(ann, 'confirm_submission', { confirmed: true })).toMatchObject({
        staged: true,
      });
      await lacks('submit_report');
      await confirmStaged(ann);
    }
    await ann.goto('/');
    await call(ann, 'open_room', { name: 'Ann', title: 'Mill Lane', kind: 'report' });

    const description = 'there is a huge pothole here';
    const { questions } = await call(ann, 'describe_issue_accessibly', { text: description });
    expect(questions.map(({ field }) => field)).toEqual(['dangerous', 'location', 'answers.WHERE']);
    expect((await call(ann, 'get_report_status')).error.code).toBe('unknown_report');
    const { draft: id } = await write(ann, 'report_civic_issue', { description });
    expect((await call(ann, 'check_duplicate_reports')).error.code).toBe('not_placed');
    expect(await refusalOf('confirm_submission', { confirmed: true })).toBe('draft_incomplete');
    const change = (fields: object) => refusalOf('report_civic_issue', { draft: id, ...fields });
    expect(await change({ service: 'moon' })).toBe('unknown_service');
    expect(await change({ answers: [{ code: 'WHY', values: [] }] })).toBe('unknown_question');
    expect(await change({ answers: [{ code: 'WHERE', values: ['Sky'] }] })).toBe('invalid_answer');
    expect(
      await change({
        dangerous: false,
        lat: 50.94,
        lon: 6.95,
        answers: [{ code: 'WHERE', values: ['Road'] }],
      }),
    ).toBeUndefined();

    city.requests.push({
      service_request_id: '7',
      service_name: 'Potholes',
      description: 'Huge pothole',
      lat: 50.9401,
      long: 6.95,
      requested_datetime: new Date().toISOString(),
    });
    expect((await call(ann, 'check_duplicate_reports')).matches).toMatchObject([
      { report: 'city:7', grade: 'likely' },
    ]);
    expect((await call(ann, 'list_nearby_reports')).reports).toMatchObject([{ metres: 11 }]);
    expect((await call(ann, 'read_report_summary')).summary).toContain('It goes to Testville');
    for (const confirmed of ['yes', 'true', 1, false])
      expect(await refusalOf('confirm_submission', { confirmed })).toBe('invalid_input');

    const { revision } = await write(ann, 'confirm_submission', { confirmed: true });
    await expectAccessible(ann);
    await change({ address: 'Mill Lane' });
    await expect(region(ann, 'Your agent asks')).toBeHidden();
    expect((await call(ann, 'confirm_submission', { revision, confirmed: true })).error.code).toBe(
      'sync_required',
    );
    await confirm();
    await expect.poll(() => toolNames(ann)).toContain('submit_report');
    await change({ address: 'Mill Lane 4' });
    await lacks('submit_report');
    await confirm();
    await write(ann, 'submit_report');
    await write(ann, 'undo_last_action');

    const gas = await write(ann, 'report_civic_issue', {
      description: 'smells of gas',
      dangerous: true,
      address: 'Mill Lane',
    });
    expect(gas.safety.tellYourPersonNow).toContain('Call 999');
    await expect(ann.getByRole('link', { name: 'Call 999' })).toBeVisible();
    expect(await refusalOf('confirm_submission', { confirmed: true })).toBe(
      'safety_unacknowledged',
    );
    await write(ann, 'acknowledge_safety_guidance', { acknowledged: true });
    await confirmStaged(ann);
    await expect(button(ann, 'Confirm this draft')).toBeVisible();
    await confirm();
    await write(ann, 'submit_report');
    expect(await refusalOf('undo_last_action')).toBe('no_undo');
    expect(await refusalOf('undo_last_action', { report: id })).toBe('nothing_to_undo');
    expect(await refusalOf('report_civic_issue', { draft: gas.draft, address: 'Elm Street' })).toBe(
      'already_submitted',
    );
    await expect
      .poll(() => call(ann, 'get_report_status'))
      .toMatchObject({ cityHasIt: true, trackingNumber: 'T-1' });

    // It leaves even with another decision in view.
    await confirm();
    await write(ann, 'submit_report');
    await turnToAnotherDecision(ann);
    await expect
      .poll(() => city.posts.map((form) => form.get('service_code')))
      .toEqual(['mains', 'pothole']);
    await button(ann, 'Mill Lane').click();
    expect(await refusalOf('undo_last_action')).toBe('too_late');
  });
});
