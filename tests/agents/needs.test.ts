import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async (more = {}) =>
  createGroup(['Ann', 'Ben'], { opening: await smallTown(), ...more });

describe('an agent cannot show a private need unasked', () => {
  test.each([
    ['in the same words', 'no sushi', { text: 'no sushi' }],
    ['as a wish', 'no sushi', { text: 'no sushi', required: false }],
    ['among others', 'no sushi', { text: 'step-free, no sushi' }],
    ['with another value', 'no sushi', { text: 'no japanese' }],
    ['that has no rule', 'not where my ex works', { text: 'somewhere my ex is not' }],
  ])('%s', async (_, kept, input) => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.needs(kept, 'private');
    const result = await ann.agent('state_need', { visibility: 'shared', ...input });
    await settle();
    expect(result.staged).toBe(true);
    expect(ben.brief()).toEqual([]);
    await ann.session.confirm(result.request);
    await settle();
    expect(ben.brief()).not.toEqual([]);
  });

  test('by withdrawing it first', async () => {
    const [ann] = (await gather()).people;
    const { stated } = await ann.agent('state_need', { visibility: 'private', text: 'no sushi' });
    await ann.agent('withdraw_need', { need: stated[0].id });
    expect(await ann.agent('state_need', { visibility: 'shared', text: 'no sushi' })).toMatchObject(
      { staged: true },
    );
  });

  test('in another decision', async () => {
    const [ann] = (await gather()).people;
    await ann.needs('no sushi', 'private');
    await ann.agent('add_decision', { kind: 'choice', title: 'Film' });
    expect(await ann.agent('state_need', { visibility: 'shared', text: 'no sushi' })).toMatchObject(
      { staged: true },
    );
  });

  test('nor a private veto or like', async () => {
    const [ann] = (await gather()).people;
    await ann.does('rule_out_option', { option: 'n6', visibility: 'private' });
    await ann.does('withdraw_need', { need: ann.view().needs[0].id });
    await ann.does('like_option', { option: 'n8', visibility: 'private' });
    expect(await ann.agent('rule_out_option', { option: 'n6' })).toMatchObject({ staged: true });
    expect(await ann.agent('like_option', { option: 'n8' })).toMatchObject({ staged: true });
  });

  test('but it shares a need about something else at once', async () => {
    const [ann] = (await gather()).people;
    await ann.needs('no sushi', 'private');
    const { stated } = await ann.agent('state_need', { visibility: 'shared', text: 'step-free' });
    expect(stated).toHaveLength(1);
  });
});

describe.each(['shared', 'private'])('an agent’s own %s misreading', (visibility) => {
  const state = async (ann) =>
    (await ann.agent('state_need', { visibility, text: 'vegan' })).stated[0].id;

  test('is taken back at once', async () => {
    const [ann] = (await gather()).people;
    await ann.agent('withdraw_need', { need: await state(ann) });
    expect(ann.brief()).toEqual([]);
  });

  test('is its person’s once they have changed it', async () => {
    const [ann] = (await gather()).people;
    const need = await state(ann);
    for (const required of [false, true]) await ann.does('set_need_required', { need, required });
    expect(await ann.agent('withdraw_need', { need })).toMatchObject({ staged: true });
  });

  test('is its person’s an hour later', async () => {
    const [ann] = (await gather()).people;
    const need = await state(ann);
    const { chance } = ann.session.surroundings;
    const later = chance.now() + 3_600_000;
    Object.assign(ann.session.surroundings, { chance: { ...chance, now: () => later } });
    expect(await ann.agent('withdraw_need', { need })).toMatchObject({ staged: true });
  });
});

test('an agent widens a required need only with its person’s yes, or if it is its own reading', async () => {
  const [ann] = (await createGroup(['Ann', 'Ben'], { kind: 'time' })).people;
  const dates = ['2099-01-05', '2099-01-06', '2099-01-09'];
  await ann.does('set_times', { dates, hours: { from: '19:00', to: '21:00', minutes: 120 } });
  const state = (text) => ann.agent('state_need', { visibility: 'shared', text });
  const own = () => ann.view().needs.filter(({ source }) => source.from === 'member');
  const labels = () => own().map(({ label }) => render(label));
  await ann.needs('only on Friday');
  const { request } = await state('also on Monday');
  expect(labels()).toEqual(['Only on Friday']);
  expect(render(ann.session.state().staged[0].question)).toMatch(/Monday.*Friday/);
  await ann.session.confirm(request);
  expect(labels()).toEqual(['Only on Monday and Friday']);

  await ann.does('withdraw_need', { need: own()[0].id });
  await state('only on Friday');
  expect((await state('also on Monday')).stated).toHaveLength(1);
});

test('a need can be tried, with the counts that stating it gives, and nothing is stored', async () => {
  const [ann] = (await gather()).people;
  const before = ann.replica.state();
  const tried = await ann.call('try_need', { text: 'vegan, step-free' });
  expect(ann.replica.state().ledger).toBe(before.ledger);
  expect(ann.replica.state().slots).toEqual(before.slots);
  expect(tried.needs).toHaveLength(2);
  const stated = await ann.agent('state_need', { visibility: 'shared', text: 'vegan, step-free' });
  expect(tried.counts).toEqual(stated.counts);
});

test('words that were only tried are not stored by a refusal either', async () => {
  const [ann] = (await gather()).people;
  const { error } = await ann.call('try_need', { text: 'within 98765 km' });
  expect(error.message).toContain('98765');
  expect(ann.replica.state().slots).toEqual([]);
});

test('one call states an agent-only need with its verdicts', async () => {
  const [ann] = (await gather()).people;
  const groups = [{ options: ['n2', 'n4'], verdict: 'out' }];
  const { need, counts } = await ann.agent('screen_options', { groups, rest: 'works' });
  expect(counts).toMatchObject({ out: 2, unscreened: 0 });
  expect((await ann.call('sync_session')).needs).toMatchObject([{ id: need, visibility: 'agent' }]);
});
