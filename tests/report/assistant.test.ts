import { previewOf } from '@parley/client/assistant/preview.ts';
import { senderFor } from '@parley/client/kinds/report/sending/sender.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, onTestFinished, test } from 'vitest';
import { consent, startConnector } from '../support/connector.ts';
import { cityForTest, confirmStaged, GAS, gatherInCity, latest } from './street.ts';

test(
  'a chat assistant takes a report from no room at all to its person’s consent',
  { timeout: 120_000 },
  async () => {
    const city = await cityForTest();
    const server = await startConnector([...city.flags, '--open311-ask-email', 'on']);
    onTestFinished(server.stop);
    const ann = await server.person('Ann');
    const { call, write } = ann.assistant;
    async function nextCalls() {
      const { manifest, ...rest } = await call('sync_session');
      return (manifest ?? rest).nextCalls;
    }
    const patiently = { timeout: 30_000 };

    const opened = await call('open_room', { name: 'Ann', title: 'Our street', kind: 'report' });
    const page = await ann.tap(opened.link);
    await call('wait_for_change', { room: opened.room, since: opened.revision });
    expect(await nextCalls()).toContain('report_civic_issue');
    expect((await call('list_city_services', { service: 'pothole' })).questions).toHaveLength(3);

    const description = 'Deep pothole at Ludwig-Jahn-Straße 27, a cyclist fell and is bleeding';
    const { draft, questions } = await write('report_civic_issue', { description });
    expect(questions.map(({ field }) => field)).toEqual(['dangerous', 'answers.WHERE', 'email']);
    const answers = [{ code: 'WHERE', values: [questions[1].choices[0]] }];
    await write('report_civic_issue', {
      draft,
      dangerous: true,
      answers,
      email: 'ann@example.org',
    });
    expect(await call('check_duplicate_reports')).toMatchObject({ matches: [], city: 'searched' });

    for (const [tool, input] of [
      ['acknowledge_safety_guidance', { acknowledged: true }],
      ['confirm_submission', { confirmed: true }],
    ] as const) {
      await expect.poll(nextCalls, patiently).toContain(tool);
      expect((await write(tool, input)).staged).toBeTruthy();
      await consent(page);
    }
    await expect
      .poll(async () => (await call('sync_session')).nextStep, patiently)
      .toMatch(/^For your person.*confirmed/);
    expect(city.posts).toEqual([]);

    await page.does('submit_report');
    await expect
      .poll(
        () =>
          senderFor(page.session)
            .round()
            .then(() => latest(page).stage),
        patiently,
      )
      .toBe('received');
    await expect
      .poll(() => call('get_report_status'), patiently)
      .toMatchObject({ cityHasIt: true, trackingNumber: 'T-1' });
    expect(city.posts[0].get('address_string')).toBe('Ludwig-Jahn-Straße 27');
  },
);

test('an agent’s neighbourhood is set only by the organiser’s tap', async () => {
  const { ann, ben } = await gatherInCity();
  const centre = { lat: 50.94, lon: 6.95 };
  expect(await ben.toolNames()).not.toContain('suggest_settings');
  await ann.agent('suggest_settings', centre);
  expect(ann.view().scene.terms.area).toBeUndefined();
  await confirmStaged(ann);
  expect(ann.view().scene.terms.area).toEqual({ centre });
});

test('a draft pasted from a chat is previewed whole, with its guidance first', async () => {
  const { ann } = await gatherInCity();
  const pasted = { tool: 'report_civic_issue', input: GAS };
  const preview: any = await previewOf(ann.session, ann.view().id, pasted);
  expect(render(preview.value.question)).toMatch(
    /Call .*Save a draft.*smells of gas.*Mill Lane 4.*Testville/,
  );
  expect(latest(ann)).toBeUndefined();
});
