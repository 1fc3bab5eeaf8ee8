import { commandsFor, KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

async function emptyRoom(kind, more = {}) {
  const group = await createGroup(['Ann', 'Ben'], { kind, ...more });
  const [ann, ben] = group.people;
  /** Stages a call, sees that nothing has changed, and has Ann confirm it. */
  async function applied(tool, input, changes?) {
    const { ledger } = ann.session.state().room;
    const result = await ann.agent(tool, input);
    expect(result).toMatchObject({ staged: true });
    expect(ann.session.state().room.ledger).toBe(ledger);
    const { question } = ann.session.state().staged.at(-1);
    expect(await ann.session.confirm(result.request, changes)).toMatchObject({ ok: true });
    await group.settle();
    return render(question);
  }
  return { ...group, ann, ben, applied, terms: () => ben.view().scene.terms };
}

test.each(KIND_NAMES)(
  'in an empty %s, the next calls are tools that exist, and lead on',
  async (kind) => {
    const { ann } = await emptyRoom(kind);
    const { nextCalls } = (await ann.call('sync_session')).manifest;
    expect(await ann.toolNames()).toEqual(expect.arrayContaining(nextCalls));
    expect(nextCalls).not.toEqual(['wait_for_change']);
    const names = (await commandsFor(await loadKind(kind))).map(({ name }) => name);
    expect(names.some((name) => name.startsWith('suggest_'))).toBe(true);
  },
);

describe('a trip', () => {
  const SETTINGS = {
    firstDay: '2027-05-15',
    lastDay: '2027-05-16',
    stops: ['Ghent'],
    budget: 150.5,
  };
  const ITEMS = [
    {
      name: 'Canal hostel',
      type: 'lodging',
      price: 32.5,
      per: 'person',
      place: 'Ghent',
      start: '2027-05-15',
      end: '2027-05-16',
      tags: ['hostel', 'central'],
    },
    {
      name: 'Castle tour',
      type: 'activity',
      price: '13',
      per: 'person',
      start: '2027-05-15 14:00',
      end: '2027-05-15 16:00',
      link: null,
    },
  ];

  test('gets its dates, budget and items, and a person’s wishes, vetoes and ceiling', async () => {
    const { ann, ben, applied, terms } = await emptyRoom('trip');
    expect(await applied('suggest_settings', SETTINGS)).toMatch(
      /Stops: Ghent\. Each puts in €150\.50/,
    );
    await applied('suggest_entries', { what: 'items', rows: ITEMS });
    expect(terms().settings).toMatchObject({ lastDay: '2027-05-16', usualContribution: 15_050 });
    expect(terms().items).toMatchObject([
      { price: 3250, per: 'person', tags: ['hostel', 'central'] },
      { price: 1300, start: '2027-05-15T14:00' },
    ]);

    const rows = [
      { need: 'castle tour', required: false },
      { need: 'no hostels' },
      { need: 'at most 120' },
    ];
    await applied('suggest_entries', { what: 'needs', rows });
    expect(
      ann
        .view()
        .needs.map(({ test, required, rung }) => [test.rule.is, required, rung])
        .sort(),
    ).toEqual([
      ['avoid', true, 'shared'],
      ['ceiling', true, 'quiet'],
      ['include', false, 'shared'],
    ]);
    expect(ben.view().needs).toHaveLength(2);
  });

  test('stages all rows or none, and says which row or column is at fault', async () => {
    const { ann } = await emptyRoom('trip');
    const errorFor = async (rows) =>
      (await ann.agent('suggest_entries', { what: 'items', rows })).error.message;
    expect(await errorFor([ITEMS[1], { ...ITEMS[1], type: 'fun' }])).toMatch(/^Row 2: “fun”/);
    expect(await errorFor([{ ...ITEMS[1], colour: 'red' }])).toMatch(
      /“colour” is not a column here\. The columns are: name/,
    );
    expect(await errorFor([{ ...ITEMS[1], price: '450 yen' }])).toMatch(/Row 1: .*EUR/);
    expect(await errorFor([{ name: 'x'.repeat(31_000) }])).toMatch(/at most 30000 characters/);
    expect(ann.session.state().staged).toEqual([]);
  });

  test('takes what its person changed in the preview, and nothing of that from the agent', async () => {
    const { applied, terms } = await emptyRoom('trip');
    const input = { what: 'items', rows: ITEMS };
    await applied('suggest_entries', input, { answers: { skipped: [2] } });
    expect(terms().items).toMatchObject([{ name: 'Castle tour' }]);
    const { ann } = await emptyRoom('trip');
    const forged = await ann.agent('suggest_entries', { ...input, answers: { skipped: [2] } });
    expect(forged.error.code).toBe('invalid_input');
  });

  test('is set up by its organiser alone, but anyone can put in their own amount', async () => {
    const { ben } = await emptyRoom('trip');
    expect((await ben.agent('suggest_settings', SETTINGS)).error.code).toBe('not_yours');
    expect(await ben.agent('suggest_settings', { contribution: 90 })).toMatchObject({
      staged: true,
    });
  });
});

test('a crew gets its jobs and volunteers, and a volunteer their own hours', async () => {
  const { ann, ben, applied, terms, settle } = await emptyRoom('crew');
  const job = { job: 'Bar', date: '2027-05-15', start: '09:00', end: '13:00', people: 2 };
  await applied('suggest_entries', { what: 'jobs', rows: [job] });
  const available = '2027-05-15 09:00-13:00, 2027-05-16 14:00-18:00';
  await applied('suggest_entries', {
    what: 'volunteers',
    rows: [{ name: 'Ada', available, skills: ['first aid'], phone: '0123 456' }],
  });
  expect([...terms().jobs.values()]).toMatchObject([{ name: 'Bar', people: 2 }]);
  expect([...terms().resources.values()][0].available).toHaveLength(2);
  expect(JSON.stringify([...terms().resources.values()])).not.toContain('0123');
  expect(await ben.toolNames()).not.toContain('suggest_entries');

  await ben.does('enlist');
  const { request } = await ben.agent('suggest_entries', { what: 'hours', rows: [{ available }] });
  await ben.session.confirm(request);
  await settle();
  expect(JSON.stringify(await ann.call('find_resources', { name: 'Ben' }))).toMatch(/14:00/);
});

test('a place decision gets places, and another town from its person’s page', async () => {
  const { ann, ben, applied } = await emptyRoom('place');
  const [pack] = (await smallTown()).packs;
  expect((await ann.agent('suggest_settings', { town: 'X', pack })).error.code).toBe(
    'invalid_input',
  );
  await applied('suggest_settings', { town: 'Smalltown' }, { pack });
  await applied('suggest_entries', {
    what: 'places',
    rows: [{ name: 'Da Mario', type: 'Restaurant' }, { name: 'da mario' }],
  });
  expect(ben.view().options.size).toBe(61);
});

test('a choice gets its choices', async () => {
  const { ben, applied } = await emptyRoom('choice');
  const rows = [{ name: 'Alien' }, { name: 'Up', link: 'https://example.org/up' }];
  expect(await applied('suggest_entries', { what: 'choices', rows })).toBe('Add 2 choices?');
  expect(ben.view().options.size).toBe(2);
});
