import { senderFor } from '@parley/client/kinds/report/sending/sender.ts';
import { describe, expect, test } from 'vitest';
import { scratchFolder, serve } from '../relay/caller.ts';
import {
  cityForTest,
  codeOf,
  confirm,
  gatherAt,
  gatherInCity,
  LAMP,
  latest,
  submit,
} from './street.ts';

const statusOf = (friend) => friend.call('get_report_status');
const MAINTENANCE = { status: 503, says: '[{"code":503,"description":"Back at six"}]' };

describe('a busy city', () => {
  test.each([
    [MAINTENANCE, 'could not take it just now: “Back at six”'],
    [{ status: 429, says: '' }, 'was getting too many reports at once'],
    [{ status: 503, says: '<h1>Unavailable</h1>' }, 'was unavailable for a while'],
  ])('that answers %j gets it again only when its author asks', async (mishap, reason) => {
    const { city, ann, ben, wait } = await gatherInCity();
    city.mishaps.push(mishap, mishap);
    const report = await submit(ann);
    await wait(20, ann);
    for (const posts of [1, 2]) {
      await wait(3600, ann);
      expect(await statusOf(ann)).toMatchObject({
        stage: 'busy',
        cityHasIt: false,
        status: expect.stringContaining(reason),
      });
      expect(city.posts).toHaveLength(posts);
      expect(codeOf(await ben.tries('send_report_again', { report }))).toBe('not_yours');
      await ann.does('send_report_again', { report });
      expect(codeOf(await ann.tries('send_report_again', { report }))).toBe('already_submitted');
      await wait(0, ann);
    }
    expect([latest(ann).stage, city.requests.length]).toEqual(['received', 1]);
  });

  test('whose proxy says 503 of a report that arrived is not offered it again', async () => {
    const { city, ann, wait } = await gatherInCity();
    city.mishaps.push('times out behind a proxy');
    const report = await submit(ann);
    city.weather.readsFail = true;
    await wait(20, ann);
    expect(await statusOf(ann)).toMatchObject({
      cityHasIt: 'unknown',
      status: expect.stringContaining('HTTP 503'),
    });
    expect(codeOf(await ann.tries('send_report_again', { report }))).toBe('already_submitted');
    city.weather.readsFail = false;
    await wait(600, ann);
    expect([latest(ann).stage, city.posts.length]).toEqual(['received', 1]);
  });

  test('that lists it under a title of its own is not offered it again', async () => {
    const { city, ann, wait } = await gatherInCity();
    city.mishaps.push('times out behind a proxy');
    await submit(ann);
    city.weather.readsFail = true;
    await wait(20, ann);
    city.requests[0].description = `Street lighting: ${city.requests[0].description}`;
    city.weather.readsFail = false;
    await wait(600, ann);
    expect(await statusOf(ann)).toMatchObject({ stage: 'unknown', cityHasIt: 'unknown' });
  });

  test('that lists it late is looked at once more before a retry', async () => {
    const { city, ann, wait } = await gatherInCity();
    city.mishaps.push('times out behind a proxy');
    city.weather.listsNewReports = false;
    const report = await submit(ann);
    await wait(20, ann);
    await wait(60, ann);
    city.weather.listsNewReports = true;
    await ann.does('send_report_again', { report });
    await wait(0, ann);
    expect([latest(ann).stage, city.posts.length]).toEqual(['received', 1]);
  });

  test('gets one report when one device retries and another starts anew', async () => {
    const { city, ann, pair, settle, wait } = await gatherInCity();
    const laptop = await pair(ann, 'own-device');
    city.mishaps.push(MAINTENANCE);
    const report = await submit(ann);
    await wait(20, ann);
    laptop.setOnline(false);
    await ann.does('send_report_again', { report });
    await laptop.does('draft_report_again', { report });
    await submit(laptop, { draft: latest(laptop).id });
    await wait(0, ann);
    laptop.setOnline(true);
    await settle();
    for (const _ of [1, 2]) await wait(60, ann, laptop);
    expect([latest(ann).stage, city.requests.length]).toEqual(['received', 1]);
  });

  test('that cannot even list its services is known not to have it', async () => {
    const { city, ann, wait } = await gatherInCity();
    city.weather.readsFail = true;
    await submit(ann);
    await wait(20, ann);
    expect(senderFor(ann.session).isUnreached(latest(ann))).toBe(true);
    expect(city.posts).toEqual([]);
  });
});

test('a slow city holds up no draft, and its questions come later', async () => {
  const { city, ann } = await gatherInCity();
  city.weather.readsStall = true;
  const first = await ann.agent('report_civic_issue', { ...LAMP, description: 'A pothole' });
  expect(first).toMatchObject({ questions: [], city: expect.stringContaining('not answered') });
  city.weather.readsStall = false;
  city.release();
  await ann.call('list_city_services', { service: 'pothole' });
  expect((await ann.agent('report_civic_issue', { draft: first.draft })).questions).toMatchObject([
    { field: 'answers.WHERE' },
  ]);
});

test('a report that fits no service can stay in the room, or go to one after all', async () => {
  const { city, ann, wait } = await gatherInCity();
  const bench = { ...LAMP, description: 'A bench in the street wobbles', category: 'other' };
  const { draft, questions } = await ann.agent('report_civic_issue', bench);
  expect(questions).toMatchObject([{ field: 'service' }]);
  await ann.agent('report_civic_issue', { draft, service: null });
  await submit(ann, { draft, address: 'Mill Lane' });
  await wait(60, ann);
  expect([latest(ann).stage, city.posts]).toEqual(['kept', []]);
  await ann.does('undo_last_action');
  await submit(ann, { draft, service: 'waste' });
  await wait(20, ann);
  expect(latest(ann).stage).toBe('received');
});

describe.each(['xml', 'json'])('in %s', (format) => {
  const gather = (make, ...flags: string[]) =>
    gatherInCity({ make, flags: ['--open311-format', format, ...flags] });

  test.each([1, 3])('FixMyStreet’s list of %i is no receipt', async (length) => {
    const { city, ann, wait } = await gather('fixmystreet');
    for (let id = 1; id <= length; id++)
      city.requests.push({
        service_request_id: `${id}`,
        description: 'Fence: It has fallen over',
        lat: LAMP.lat,
        long: LAMP.lon,
        requested_datetime: new Date().toISOString(),
      });
    await submit(ann, { ...LAMP, service: 'Roads/highways' });
    await wait(20, ann);
    await wait(3600, ann);
    expect(await statusOf(ann)).toMatchObject({
      cityHasIt: 'unknown',
      trackingNumber: undefined,
      status: expect.stringContaining('other people’s reports'),
    });
    expect(city.posts.map((form) => form.get('service_code'))).toEqual(['Roads/highways']);
  });

  test('a receipt may repeat the report', async () => {
    const { city, ann, wait } = await gather('plain');
    city.mishaps.push('echoes');
    city.weather.listsNewReports = false;
    await submit(ann);
    await wait(20, ann);
    expect((await statusOf(ann)).trackingNumber).toBe('T-1');
  });

  test('a blackbox service has it, with no number', async () => {
    const { city, ann, wait } = await gather('plain');
    city.services.push({ service_code: 'box', service_name: 'Anything', type: 'blackbox' });
    await submit(ann, { ...LAMP, service: 'box' });
    await wait(20, ann);
    expect(await statusOf(ann)).toMatchObject({
      cityHasIt: true,
      status: 'Testville has it, and gives no tracking number for this service.',
    });
  });

  test('Klarschiff’s refusal teaches the room to ask for an e-mail address', async () => {
    const { city, ann, ben, wait } = await gather('klarschiff');
    const report = await submit(ann);
    await wait(20, ann);
    expect((await statusOf(ann)).status).toContain('Author can’t be blank');
    expect((await ben.agent('report_civic_issue', LAMP)).questions).toMatchObject([
      { field: 'email' },
    ]);

    await ann.does('draft_report_again', { report });
    expect(codeOf(await confirm(ann))).toBe('draft_incomplete');
    const draft = latest(ann).id;
    expect(codeOf(await ann.tries('report_civic_issue', { draft, email: 'ann' }))).toBe(
      'invalid_input',
    );
    await submit(ann, { draft, email: 'ann@example.org' });
    await wait(20, ann);
    expect([latest(ann).stage, city.posts[1].get('email')]).toEqual([
      'received',
      'ann@example.org',
    ]);
  });

  test('the adapter is asked without a position, and its “fixed” closes a report', async () => {
    const { city, ann, ben, wait, reload } = await gather('adapter');
    await submit(ann);
    await wait(20, ann);
    await ben.agent('report_civic_issue', LAMP);
    for (const _ of [1, 2])
      expect((await ben.call('check_duplicate_reports')).city).toBe('searched');
    expect(city.asked.filter((line) => line.includes('radius'))).toHaveLength(1);
    city.requests[0].status = 'fixed';
    await wait(3600, ann);
    expect(latest(ann).status).toEqual({ isClosed: true, note: 'fixed' });

    city.requests[0].status = 'reopen';
    const nextWeek = await reload(ann);
    await wait(7 * 86_400, nextWeek);
    expect(latest(nextWeek).status.isClosed).toBe(false);
  });
});

test('an operator can have the e-mail address asked for from the start', async () => {
  const { ann } = await gatherInCity({ flags: ['--open311-ask-email', 'on'] });
  expect((await ann.agent('report_civic_issue', LAMP)).questions).toMatchObject([
    { field: 'email' },
  ]);
});

test('a neighbour’s number for the very same words is not taken for ours', async () => {
  const { city, ann, ben, wait } = await gatherInCity();
  await submit(ben);
  await wait(20, ben);
  city.mishaps.push({ status: 502, says: '' });
  await submit(ann);
  await wait(20, ann);
  await wait(600, ann);
  expect([latest(ben).stage, latest(ann).stage]).toEqual(['received', 'unknown']);
});

describe('when the operator changes the city', () => {
  async function gatherAndMove(hasNext: boolean) {
    const [first, next, data] = [await cityForTest(), await cityForTest(), scratchFolder()];
    const street = await gatherAt((await serve(...first.flags, '--data', data)).url);
    const { url } = await serve(...(hasNext ? next.flags : []), '--data', data, '--keeper', 'off');
    return { ...street, first, next, move: () => street.moveTo(url) };
  }

  test.each([
    [true, 'received', 1],
    [false, 'kept', 0],
  ])(
    '(to another: %s) a waiting report stops, and can start anew',
    async (hasNext, stage, posts) => {
      const { ann, wait, first, next, move } = await gatherAndMove(hasNext);
      const report = await submit(ann);
      move();
      await wait(20, ann);
      expect(await statusOf(ann)).toMatchObject({ stage: 'stranded', cityHasIt: false });
      await ann.does('draft_report_again', { report });
      await submit(ann, { draft: latest(ann).id });
      await wait(20, ann);
      expect([latest(ann).stage, first.posts.length, next.posts.length]).toEqual([stage, 0, posts]);
    },
  );

  test('one that had left gets its number all the same', async () => {
    const { ann, wait, line, move } = await gatherAndMove(false);
    line.losesAnswers = true;
    await submit(ann);
    await wait(20, ann);
    move();
    await wait(60, ann);
    expect((await statusOf(ann)).trackingNumber).toBe('T-1');
  });
});

test('a backing and a “fixed” lapse with a rewrite, and survive a mere undo', async () => {
  const { ann, ben, settle } = await gatherAt((await serve()).url);
  const report = await submit(ann);
  await settle();
  await ben.does('back_report', { report });
  await ben.does('mark_report', { report, isFixed: true });
  await settle();
  await ann.does('undo_last_action');
  await submit(ann, { draft: report });
  expect(await statusOf(ann)).toMatchObject({ backers: 1, markedFixed: true });

  await ann.does('undo_last_action');
  await submit(ann, { draft: report, description: 'Ben’s hedge hides the street light' });
  expect(await statusOf(ann)).toMatchObject({
    backers: 0,
    backedBeforeRewrite: 1,
    markedFixed: false,
  });
  await settle();
  await ben.does('back_report', { report });
  await settle();
  expect(await statusOf(ann)).toMatchObject({ backers: 1, backedBeforeRewrite: undefined });
});

test('a backing stays in sight when the city refuses, and goes along to the new draft', async () => {
  const { city, ann, ben, settle, wait } = await gatherInCity();
  city.mishaps.push('refuses');
  const report = await submit(ann);
  await settle();
  await ben.does('back_report', { report });
  await wait(20, ann);
  expect((await ben.call('list_nearby_reports')).reports).toMatchObject([{ notSent: true }]);
  await ann.does('draft_report_again', { report });
  const again = await submit(ann, { draft: latest(ann).id });
  await settle();
  expect((await ben.call('list_nearby_reports')).reports).toMatchObject([
    { report: again, backers: 1 },
  ]);
  expect(await ben.does('back_report', { report: again, backed: false })).toEqual({ backers: 0 });
});

test('a backing given offline to the old words does not count for the new', async () => {
  const { ann, ben, settle } = await gatherAt((await serve()).url);
  const report = await submit(ann);
  await settle();
  ben.setOnline(false);
  await ann.does('undo_last_action');
  await submit(ann, { draft: report, address: 'Elm Street 9' });
  await ben.does('back_report', { report });
  ben.setOnline(true);
  await settle();
  expect(await statusOf(ann)).toMatchObject({ backers: 0, backedBeforeRewrite: 1 });
});
