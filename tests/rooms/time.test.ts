import { writeDay } from '@parley/domain/calendar/days.ts';
import { checkedGrid } from '@parley/domain/kinds/time/grid/opening.ts';
import { guestId } from '@parley/domain/kinds/time/terms.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, it } from 'vitest';
import { createGroup } from '../support/group.ts';
import {
  answerFrom,
  answers,
  gather,
  NOON,
  optional,
  organises,
  ownSigns,
  sceneOf,
  TUESDAY,
} from '../support/polls.ts';

describe('finding a time', () => {
  it('takes nobody as free who has not answered, and calls waiting no impasse', async () => {
    const {
      people: [ann, ben],
      settle,
    } = await gather('Ann', 'Ben');
    await answers(ann, 'yymnnn');
    await settle();
    expect(ben.view()).toMatchObject({
      counts: { works: 0, unverified: 2, out: 3 },
      situation: 'unverified',
    });

    await answers(ben, 'yyyyyy');
    await settle();
    expect(ann.view().counts).toMatchObject({ works: 2, unverified: 0 });
    expect(ann.view().ranked()).toEqual([0, 1]);

    await organises(ann, { type: 'times', times: { ...TUESDAY, from: 660 } });
    expect(ann.view().counts).toMatchObject({ works: 2, unverified: 1, out: 3 });
  });

  it('lets optional people make up a quorum, and asks only the required to approve', async () => {
    const {
      people: [ann, ben, cem],
      settle,
    } = await gather('Ann', 'Ben', 'Cem');
    await organises(ann, optional(ben), optional(cem), { type: 'quorum', least: 2 });
    await settle();
    await answers(ann, 'yyyyyy');
    await answers(ben, 'yynnnn', true);
    await answers(cem, 'nnnnyy');
    await cem.needs('not Tuesday');
    await settle();
    expect(ann.view().ranked()).toEqual([0, 4, 1, 2, 3]);
    expect(ann.view().counts).toMatchObject({ works: 2, unverified: 3 });

    const { proposal } = await ann.does('propose_option', { option: NOON });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('lock_agreement');
    expect(ann.view().agreement.approvedBy).toEqual([ann.id]);
  });

  it('makes the agreed time a need of the place that is picked next', async () => {
    const {
      people: [ann],
    } = await gather('Ann');
    const { proposal } = await ann.does('propose_option', { option: NOON });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await ann.does('lock_agreement');
    await ann.does('open_decision', { kind: 'place', title: 'Lunch' });
    // Noon in Berlin is 13:00 in Helsinki.
    expect(ann.view().needs).toMatchObject([
      { test: { rule: { type: 'open', date: '2031-03-04', from: '13:00', to: '15:00' } } },
    ]);
    expect(ann.view().counts.out).toBeGreaterThan(0);
  });

  it('opens the sample with slots that await the organiser', async () => {
    const {
      people: [ann],
    } = await createGroup(['Ann'], { kind: 'time', sample: true });
    expect(ann.view().counts).toMatchObject({ works: 0, unverified: 14 });
  });

  it('offers each their smallest change, with the slots that it gains', async () => {
    const {
      people: [ann, ben, cem],
      settle,
    } = await gather('Ann', 'Ben', 'Cem');
    await answers(ann, 'yyynnn');
    await answers(ben, 'ynynnn', true);
    await answers(cem, 'yyyyyy');
    await settle();
    expect([ann.view().offers, cem.view().offers]).toEqual([[], []]);
    const [offer] = ben.view().offers;
    expect(render(offer.words)).toMatch(/^Freeing .* would give the group 2 slots$/);

    expect(
      await ben.agent('respond_to_offer', { offer: offer.id, response: 'accept' }),
    ).toMatchObject({ staged: true });
    await ben.does('respond_to_offer', { offer: offer.id, response: 'accept' });
    await settle();
    expect(ann.view().counts.works).toBe(2);
    expect(ownSigns(ben)).toBe('ymynnn');
  });

  it('offers parts of a combination, and the organiser a smaller quorum', async () => {
    const {
      people: [ann, ben],
      settle,
    } = await gather('Ann', 'Ben');
    await answers(ann, 'ynnnnn');
    await answers(ben, 'ynnnnn');
    await settle();
    expect(ben.view().offers[0]).toMatchObject({ otherChanges: 1, upTo: true });

    await answers(ann, 'yyynnn');
    await organises(ann, optional(ben), { type: 'quorum', least: 2 });
    await settle();
    expect(ann.view().offers.map(({ words }) => render(words))).toEqual([
      'A quorum of 1 would give the group 2 slots',
    ]);
    expect(ben.view().offers[0]).toMatchObject({ gain: 1, otherChanges: 0, upTo: false });
  });

  it('keeps approvals through a new yes, and closes a proposal on a new no', async () => {
    const {
      people: [ann, ben],
      settle,
    } = await gather('Ann', 'Ben');
    const { proposal } = await ann.does('propose_option', { option: NOON });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    await answers(ben, 'yyyyyy');
    await settle();
    expect(ann.view().proposals[0].consent.approvals.size).toBe(1);
    await answers(ben, 'nyyyyy');
    await settle();
    expect(ann.view().proposals[0].stage).toBe('closed');
  });
});

describe('who may', () => {
  it('shuts out answers that the close had not seen, until there is a new deadline', async () => {
    const {
      people: [ann, ben, cem, dee],
      settle,
    } = await gather('Ann', 'Ben', 'Cem', 'Dee');
    await answers(dee, 'yyyyyy', true);
    await settle();
    for (const late of [ben, cem]) late.setOnline(false);
    await answers(ben, 'nyyyyy');
    await answers(cem, 'yyyyyn', true);
    await ann.does('close_answers');
    for (const late of [ben, cem]) late.setOnline(true);
    await settle();
    for (const friend of [ann, ben, cem]) expect(friend.view().counts.out).toBe(0);
    expect(
      await ben.agent('set_availability', { visibility: 'shared', rest: 'yes' }),
    ).toMatchObject({ error: { code: 'answers_closed' } });

    await answers(dee, 'yynyyy', true);
    await settle();
    expect(ann.view().counts.out).toBe(2);
    await organises(ann, { type: 'deadline', at: null });
    expect(ann.view().counts.out).toBe(4);
  });

  it('keeps a deadline on each device before the close is written', async () => {
    const {
      people: [ann, ben],
      settle,
    } = await gather('Ann', 'Ben');
    await organises(ann, { type: 'deadline', at: 1000 });
    await settle();
    expect(
      await ben.tries('save_answer', { answer: answerFrom(ben, 'yyyyyy'), isPrivate: false }),
    ).toMatchObject({ code: 'answers_closed' });
  });

  it('lets neither a member nor an agent change whose consent is needed', async () => {
    const {
      people: [ann, ben],
      settle,
    } = await gather('Ann', 'Ben');
    const record = (entry: object) => [{ type: 'decision.entry', decision: ann.view().id, entry }];
    await ben.replica.append(record(optional(ann)));
    await ann.replica.append(record(optional(ben)), { throughAgent: true });
    expect(await ann.agent('set_attendance', { optional: ['Ben'] })).toMatchObject({
      staged: true,
    });
    await settle();
    expect(sceneOf(ann).terms.optional.size).toBe(0);
    await ann.session.confirm(ann.session.state().staged[0].request.id);
    expect([...sceneOf(ann).terms.optional]).toEqual([ben.id]);
  });

  it('lets an agent answer and tighten at once, and stages freeing a time', async () => {
    const {
      people: [ann],
    } = await gather('Ann');
    const marks = (mark: string) => ({
      visibility: 'shared',
      times: [{ from: '2031-03-04T13:30', to: '2031-03-04T14:00:00Z', mark }],
    });
    await ann.agent('set_availability', { visibility: 'shared', rest: 'yes' });
    await ann.agent('set_availability', marks('no'));
    expect((await ann.call('get_availability')).times[1]).toBe(
      '2031-03-04T13:00/2031-03-04T15:00: yes 0, if need be 0, no 1, yours no',
    );
    expect(await ann.agent('set_availability', marks('yes'))).toMatchObject({ staged: true });
    expect(ann.view().counts.works).toBe(2);
  });
});

it('someone who is counted out cannot answer, which would be lost or count as required', async () => {
  const [, ben] = (await createGroup(['Ann', 'Ben'], { kind: 'time' })).people;
  await ben.does('set_part', { part: 'out' });
  for (const visibility of ['shared', 'private'])
    expect((await ben.tries('set_availability', { visibility, rest: 'no' })).code).toBe(
      'not_taking_part',
    );
  await ben.does('set_part', { part: 'in' });
  await ben.does('set_availability', { visibility: 'shared', rest: 'no' });
});

it('refuses what it cannot do, each by its code', async () => {
  const [ann] = (await gather('Ann')).people;
  const codeOf = async (name: string, input: object) => (await ann.tries(name, input)).code;
  const asking = (more: object) => checkedGrid({ ...TUESDAY, ...more } as any) as any;
  expect(asking({ dates: [] }).code).toBe('no_dates');
  expect(
    asking({ dates: Array.from({ length: 93 }, (_, day) => writeDay(22_000 + day)) }).code,
  ).toBe('too_many_dates');
  expect(asking({ minutes: 420 }).code).toBe('no_slots');
  expect(await codeOf('set_attendance', { optional: ['Zed'] })).toBe('unknown_person');
  const elsewhen = [{ from: '2031-04-01', to: '2031-04-02', mark: 'yes' }];
  expect(await codeOf('set_availability', { visibility: 'shared', times: elsewhen })).toBe(
    'nothing_marked',
  );

  const guest = (at: number) => ({
    type: 'guest',
    id: guestId(`${at}`),
    name: `Guest ${at}`,
    answer: answerFrom(ann, 'yyyyyy'),
  });
  await organises(ann, ...Array.from({ length: 100 }, (_, at) => guest(at)));
  expect(await codeOf('organise_time', { entries: [guest(100)] })).toBe('too_many_guests');

  await ann.does('set_times', { dates: ['2031-05-02'], days: 1 });
  expect(await codeOf('state_need', { text: 'after 18:00', visibility: 'shared' })).toBe(
    'whole_days',
  );
});
