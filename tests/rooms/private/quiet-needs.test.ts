import { positionsOf } from '@parley/domain/eligibility/bitset.ts';
import { ALLOWANCE } from '@parley/domain/privacy/budget.ts';
import { stepsUp } from '@parley/domain/privacy/ladder.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../../support/group.ts';
import { smallTown } from '../../support/small-town.ts';
import { passedByAll } from '@parley/domain/view/situation.ts';
import { numbersOf } from './friends.ts';

const gather = async (seed = 1) =>
  createGroup(['Ann', 'Ben', 'Cleo'], { opening: await smallTown(), seed });
const effectSeenBy = (person) =>
  person.view().allNeeds.find(({ rung }) => rung === 'quiet').source.effect;
/** What every quiet need has passed, as someone who reads the records finds it. */
const cleared = (person) => {
  const { options, allNeeds } = person.view();
  return numbersOf(
    person,
    positionsOf(
      passedByAll(
        options.size,
        allNeeds.map((need) => need.publicly),
      ),
    ),
  );
};
const offers = (person) => person.view().offers.map(({ words }) => render(words));
const givenAway = (person) => effectSeenBy(person).coverage.answers.length;

describe('a quiet need', () => {
  test('clears the same places on each of its owner’s devices', async () => {
    const { people, pair, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    const tablet = await pair(ben, 'own-device');
    for (const device of [ben, tablet]) device.setOnline(true);
    await ann.needs('dogs allowed');
    await settle();
    expect(tablet.brief()).toEqual(ben.brief());
    expect(new Set(cleared(ann).map((n) => n % 10))).toEqual(new Set([0]));
    expect(givenAway(ann)).toBeLessThanOrEqual(6);
  });

  test('a device that was away does not bring a withdrawn need back', async () => {
    const { people, pair, settle } = await gather();
    const [ann, ben] = people;
    const need = await ben.needs('vegan', 'private');
    const tablet = await pair(ben, 'own-device');
    tablet.setOnline(false);
    await ben.does('withdraw_need', { need });
    for (const text of ['dogs allowed', 'step-free']) await tablet.needs(text);
    tablet.setOnline(true);
    await settle();
    expect(ann.view().allNeeds.map(({ rung }) => rung)).toEqual(['shared', 'shared']);
  });

  test('two owners who are never online together find what works for both', async () => {
    const { people, settle } = await gather();
    const [ann, ben, cleo] = people;
    const visit = async (person, act = async () => {}) => {
      person.setOnline(true);
      await settle();
      await act();
      await settle();
      person.setOnline(false);
    };
    for (const person of [ben, cleo]) person.setOnline(false);
    await visit(ben, () => ben.needs('vegan', 'private'));
    await visit(cleo, () => cleo.needs('step-free', 'private'));
    await visit(ben);
    await visit(cleo);
    expect(cleared(ann).length).toBeGreaterThan(0);
    expect(cleared(ann).filter((n) => n % 6 !== 0)).toEqual([]);
  });

  test('goes stale for a place whose facts change', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    await settle();
    ben.setOnline(false);
    const [first] = cleared(ann);
    await ann.does('attest_fact', { option: `n${first}`, fact: 'diet:vegan', value: 'no' });
    expect(cleared(ann)).not.toContain(first);
  });

  test('an anonymous proposal, like or veto leaves no line in the trail', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const lines = activityOf(ann.session.state().room).length;
    await ben.does('propose_option', { option: 'n4', anonymous: true });
    await ben.does('like_option', { option: 'n4', visibility: 'private' });
    await ben.does('rule_out_option', { option: 'n5', visibility: 'private' });
    await settle();
    expect(ann.view().proposals).toMatchObject([
      { proposer: undefined, mine: false, stage: 'approving' },
    ]);
    expect(ann.view().likes.get('n4')).toMatchObject({ by: [], anonymous: 1 });
    expect(activityOf(ann.session.state().room)).toHaveLength(lines);
  });
});

describe('the budget', () => {
  test('proposals get nothing from it', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    await settle();
    const before = effectSeenBy(ann);
    for (let n = 1; n < 24; n += 2) await ann.does('propose_option', { option: `n${n}` });
    await settle();
    expect(effectSeenBy(ann)).toEqual(before);
  });

  test('moving a tiny area over every place learns no more than the allowance', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    const effects = new Set();
    for (let n = 1; n <= 60; n++) {
      await ann.does('set_area', { lat: 50 + (n * 50) / 111_195, lon: 8, metres: 50 });
      await settle();
      effects.add(JSON.stringify(effectSeenBy(ann)));
    }
    expect(givenAway(ann)).toBeLessThanOrEqual(ALLOWANCE.clearing);
    expect(effects.size).toBeLessThanOrEqual(ALLOWANCE.clearing + 1);
    expect(effectSeenBy(ann)).toMatchObject({ band: 'half', spent: true });
  });
});

describe('when nothing works', () => {
  test('each is offered a change of their own, with its number', async () => {
    const { people, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ann.needs('vegan');
    await ben.needs('outdoor seating');
    await cleo.needs('step-free');
    await settle();
    expect(cleo.view()).toMatchObject({ situation: 'impasse', offers: [] });
    expect(cleo.view().conflicts()).toEqual([
      cleo
        .view()
        .needs.filter(({ mine }) => !mine)
        .map(({ id }) => id),
    ]);
    expect(ann.view().offers).toMatchObject([{ gain: 10, upTo: false, change: { to: 'wish' } }]);
    expect(offers(ben)).toEqual([expect.stringMatching(/a nice-to-have brings back 10 places$/)]);

    await ben.does('respond_to_offer', { offer: ben.view().offers[0].id, response: 'accept' });
    await settle();
    expect(cleo.view()).toMatchObject({ situation: 'open', counts: { works: 10 } });
  });

  test('the organiser is offered the smallest wider area that helps', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.does('set_area', { lat: 50, lon: 8, metres: 220 });
    await ben.needs('dogs allowed');
    await settle();
    expect(ann.view().offers).toMatchObject([{ gain: 1, change: { rule: { metres: 300 } } }]);
  });

  test('where no one change is enough, each gets their part', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    for (const person of [ann, ben]) await person.needs('vegan');
    for (const person of people.slice(1)) await person.needs('outdoor seating');
    await settle();
    for (const person of people)
      expect(person.view().offers).toMatchObject([{ otherChanges: 1, upTo: true, gain: 30 }]);
  });

  test('a need that no data can check stands beside the counts, and makes no impasse', async () => {
    const [ann] = (await gather()).people;
    await ann.needs('vegan');
    for (const words of ['under 20 €', 'a fireplace that crackles']) await ann.needs(words);
    expect(ann.view()).toMatchObject({
      situation: 'open',
      counts: { works: 30, unverified: 0 },
      offers: [],
    });
    expect(render(ann.view().shortlist()[0].reason)).toMatch(/^Still to check: .*20.*fireplace/);
    await ann.does('propose_option', { option: 'n2' });
    expect(ann.view().proposals[0].verdict).toBe('unverified');
  });

  test('the needs of someone who counts themselves out stop counting, until they are back', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan');
    await ben.does('step_up', { need: await ben.needs('step-free', 'private'), rung: 'map' });
    const works = [];
    for (const part of ['in', 'out', 'in']) {
      await ben.does('set_part', { part });
      await settle();
      works.push(ann.view().counts.works);
    }
    expect(works).toEqual([10, 60, 10]);
  });
});

test('each rung shows the others a little more, and says so first', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  const need = await ben.needs('vegan', 'private');
  const [step] = stepsUp(ben.view(), ben.view().needs[0]);
  expect(render(step.gains)).toMatch(/without waiting for a draw/);

  const climbTo = async (rung) => {
    await ben.does('step_up', { need, rung });
    await settle();
    return ann.view().needs;
  };
  expect(await climbTo('map')).toMatchObject([{ cost: 30, label: { english: 'A private need' } }]);
  await climbTo('topic');
  expect(ann.brief()[0]).toMatch(/^A private need about \w+/);
  expect(await ben.tries('step_up', { need, rung: 'map' })).toMatchObject({
    code: 'not_a_step_up',
  });
  expect(await climbTo('shared')).toMatchObject([{ owner: ben.id, cost: 30, rung: 'shared' }]);
});
