import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { describe, expect, it } from 'vitest';
import { createGroup, type Friend } from '../support/group.ts';
import { gather, NOON, sceneOf, TUESDAY } from '../support/polls.ts';

const opens = (entry: object, ...names: string[]) =>
  createGroup(names, { kind: 'time', opening: { entries: [{ type: 'times', ...entry }] } });
const enters = (friend: Friend, entry: object) =>
  friend.replica.append([{ type: 'decision.entry', decision: friend.view().id, entry }]);
const offsetsOf = (friend: Friend) => Object.fromEntries(sceneOf(friend).terms.offsets);

describe('every device goes by the offsets on record', () => {
  it.each(['Europe/Berlin', 'America/Not_Yet_Known'])('for the slots, in %s', async (zone) => {
    const offsets = { '2031-03-04': [-180] };
    const [ann] = (await opens({ times: { ...TUESDAY, zone }, offsets }, 'Ann')).people;
    expect(ann.view().options.idAt(0)).toBe('2031-03-04T15:00Z/PT120M');
    await ann.does('state_need', {
      rule: { type: 'only', windows: [{ from: 960 }] },
      visibility: 'shared',
    });
    expect(ann.view().ranked()).toEqual([4]);
  });

  it('for a need on other clocks, which its owner puts there unless it is private', async () => {
    const { people, settle, close } = await gather('Ann', 'Ben', 'Cem');
    const [ann, ben, cem] = people;
    await enters(ann, { type: 'offsets', zone: 'Asia/Tokyo', offsets: { '2031-03-04': [0] } });
    await settle();
    await close(ann);
    const states = (zone, visibility, from) =>
      ben.does('state_need', {
        rule: { type: 'only', windows: [{ from }], zone },
        visibility,
      });
    await states('Asia/Tokyo', 'shared', 900);
    await states('America/New_York', 'shared', 60);
    await states('Asia/Kolkata', 'private', 60);
    await settle();
    expect(cem.view().ranked()).toEqual([4]);
    expect(offsetsOf(cem)).toEqual({
      'Europe/Berlin': { '2031-03-04': [60] },
      'Asia/Tokyo': { '2031-03-04': [0] },
      'America/New_York': { '2031-03-04': [-300] },
    });
  });

  it('for the hours at which a later place must be open', async () => {
    const times = { ...TUESDAY, zone: 'Europe/Helsinki' };
    const [ann] = (await opens({ times, offsets: { '2031-03-04': [-180] } }, 'Ann')).people;
    const { proposal } = await ann.does('propose_option', { option: ann.view().options.idAt(0) });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('lock_agreement');
    await ann.does('open_decision', { kind: 'place', title: 'Where?' });
    expect(ann.view().needs[0].test.rule).toMatchObject({ from: '12:00', to: '14:00' });
  });

  it('for the whole days that are handed on', async () => {
    const times = { unit: 'days', zone: 'Europe/Berlin', dates: ['2031-03-04'], days: 1 };
    const [ann] = (await opens({ times, offsets: { '2031-03-04': [-180] } }, 'Ann')).people;
    const { proposal } = await ann.does('propose_option', { option: '2031-03-04/P1D' });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('lock_agreement');
    expect(ann.session.state().room.givens.time).toMatchObject({
      start: Date.parse('2031-03-04T03:00Z'),
      end: Date.parse('2031-03-05T03:00Z'),
    });
  });
});

it('a stored poll gets its organiser’s offsets, and nobody can move its slots', async () => {
  const { people, settle } = await gather('Ann', 'Ben');
  const [ann, ben] = people;
  expect(offsetsOf(ben)).toEqual({ 'Europe/Berlin': { '2031-03-04': [60] } });
  const offsets = { '2031-03-04': [0], '2031-03-30': [0] };
  await enters(ben, { type: 'offsets', zone: 'Europe/Berlin', offsets });
  await settle();
  await ann.does('set_times', {
    dates: ['2031-03-04', '2031-03-30'],
    hours: { from: '12:00', to: '18:00', minutes: 120, step: 60 },
  });
  await settle();
  expect([0, 5].map(ben.view().options.idAt)).toEqual([NOON, '2031-03-30T10:00Z/PT120M']);
  expect(offsetsOf(ben)['Europe/Berlin']['2031-03-30']).toEqual([
    60,
    Date.parse('2031-03-30T01:00Z'),
    120,
  ]);
});

it('a need in a zone that nobody knows rules nothing out', async () => {
  const [ann] = (await gather('Ann')).people;
  const rule = { type: 'not', windows: [{}], zone: 'America/Not_Yet_Known' };
  await ann.does('state_need', { rule, visibility: 'shared' });
  expect(verdictAt(ann.view().verdicts, 0)).toBe('unverified');
});
