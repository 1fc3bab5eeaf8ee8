import { countOf, positionsOf } from '@parley/domain/eligibility/bitset.ts';
import { ALLOWANCE } from '@parley/domain/privacy/budget.ts';
import { stepsUp } from '@parley/domain/privacy/ladder.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { smallTown } from '../support/small-town.ts';

const gather = async (seed = 1) =>
  createGroup(['Ann', 'Ben', 'Cleo'], { opening: await smallTown(), seed });
const numberOf = (person, option) => Number(person.view().options.idAt(option).slice(1));
const cleared = (person) =>
  positionsOf(person.view().cleared).map((option) => numberOf(person, option));
const offers = (person) => person.view().offers.map(({ words }) => render(words));
const givenAway = (person) =>
  60 -
  countOf(person.view().needs.find(({ rung }) => rung === 'quiet').publicly.verdicts.unscreened);

describe('a quiet need', () => {
  test('is exact for its owner, and shows the others a band and three cleared places', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const signed = ann.replica.state().ledger.records.length;
    await ben.needs('vegan', 'private');
    await settle();

    expect(ben.view().counts).toEqual({ works: 30, unverified: 0, out: 30, unscreened: 0 });
    expect(ann.view().counts).toEqual({ works: 60, unverified: 0, out: 0, unscreened: 57 });
    expect(ann.view().needs).toMatchObject([{ band: 'half', mine: false }]);
    expect(ann.brief()).toEqual(['A private need']);
    expect(cleared(ann).map((n) => n % 2)).toEqual([0, 0, 0]);
    expect(
      ann
        .view()
        .ranked()
        .slice(0, 3)
        .map((option) => numberOf(ann, option))
        .sort(),
    ).toEqual(cleared(ann).sort());
    expect(ann.replica.state().ledger.records).toHaveLength(signed);
  });

  test('clears the same places on each of its owner’s devices', async () => {
    const { people, pair, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    const tablet = await pair(ben, 'own-device');
    for (const device of [ben, tablet]) device.setOnline(true);
    await ann.needs('dogs allowed');
    await settle();
    expect(tablet.brief()).toEqual(ben.brief());
    expect(cleared(ann).map((n) => n % 10)).toEqual([0, 0, 0]);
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
    expect(ann.view().needs.map(({ rung }) => rung)).toEqual(['shared', 'shared']);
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

  test('its anonymous “out” closes a proposal, and approval waits for it without naming anyone', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    await settle();
    ben.setOnline(false);
    const { proposal } = await ann.does('propose_option', { option: 'n7' });
    expect(await ann.tries('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject(
      { code: 'awaiting_private_needs' },
    );
    expect(ann.view().kind.process.awaited(ann.view())).toEqual([]);
    ben.setOnline(true);
    await settle();
    expect(ann.view().proposals[0].stage).toBe('closed');
  });

  test('if the organiser goes ahead without it, its “out” shows beside the agreement', async () => {
    const { people, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ben.needs('vegan', 'private');
    await settle();
    ben.setOnline(false);
    const { proposal } = await ann.does('propose_option', { option: 'n7' });
    await ann.does('go_ahead_unscreened', { proposal });
    for (const { id } of [ben, cleo]) await ann.does('pass_over', { proposal, member: id });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('lock_agreement');
    ben.setOnline(true);
    await settle();
    expect(cleo.view().agreement.proposed.verdict).toBe('out');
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
    expect(ann.brief()).toEqual(['Someone ruled out Place 5']);
    expect(activityOf(ann.session.state().room)).toHaveLength(lines);
  });
});

describe('the budget', () => {
  test('probing proposals get only so many answers, and then the owner is asked', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const need = await ben.needs('vegan', 'private');
    await settle();
    for (let n = 1; n < 24; n += 2) {
      await ann.does('propose_option', { option: `n${n}` });
      await settle();
    }
    expect(givenAway(ann)).toBe(3 + ALLOWANCE.answers);
    expect(ben.view().asks).toHaveLength(12 - ALLOWANCE.answers);

    await ben.does('allow_more', { need, proposal: ben.view().asks[0].proposal.id });
    await settle();
    expect(givenAway(ann)).toBe(4 + ALLOWANCE.answers);
  });

  test('moving a tiny area over every place learns no more than the allowance', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('vegan', 'private');
    const effects = new Set();
    for (let n = 1; n <= 60; n++) {
      await ann.does('set_area', { lat: 50 + (n * 50) / 111_195, lon: 8, metres: 50 });
      await settle();
      effects.add(JSON.stringify(ann.view().needs.at(-1).source.effect));
    }
    expect(givenAway(ann)).toBeLessThanOrEqual(ALLOWANCE.clearing);
    expect(effects.size).toBeLessThanOrEqual(ALLOWANCE.clearing + 1);
    expect(ann.view().needs.at(-1)).toMatchObject({
      band: 'half',
      source: { effect: { spent: true } },
    });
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

  test('two quiet needs that conflict get stuck, and either owner can get the room out', async () => {
    const { people, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ben.needs('vegan', 'private');
    await cleo.needs('outdoor seating', 'private');
    await settle();
    expect(ann.view()).toMatchObject({ situation: 'stuck', offers: [] });
    for (const owner of [ben, cleo])
      expect(owner.view().offers).toMatchObject([
        { change: { to: 'map' }, upTo: true },
        { change: { to: 'wish' }, upTo: true },
      ]);

    const lines = activityOf(ann.session.state().room).length;
    await cleo.does('respond_to_offer', {
      offer: cleo.view().offers.find(({ change }) => change.to === 'wish').id,
      response: 'accept',
    });
    await settle();
    expect(cleared(ann).length).toBeGreaterThanOrEqual(3);
    expect(activityOf(ann.session.state().room)).toHaveLength(lines);
  });

  test('facts that can hardly answer a need make no impasse', async () => {
    const [ann] = (await gather()).people;
    await ann.needs('under 20 €');
    expect(ann.view()).toMatchObject({
      situation: 'unverified',
      counts: { works: 0, unverified: 60 },
      offers: [],
    });
    expect(ann.view().shortlist()).toHaveLength(3);
  });
});

test('each rung shows the others a little more, and says so first', async () => {
  const { people, settle } = await gather();
  const [ann, ben] = people;
  const need = await ben.needs('vegan', 'private');
  const [step] = stepsUp(ben.view(), ben.view().needs[0]);
  expect(render(step.gains)).toBe('The group can choose among up to 30 places instead of 3.');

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
