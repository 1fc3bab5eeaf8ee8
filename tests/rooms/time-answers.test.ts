import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { attendanceIn, exactAttendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { guestEntry } from '@parley/domain/kinds/time/answers/guests.ts';
import { UNANSWERED, YES } from '@parley/domain/kinds/time/answers/marks.ts';
import { describeTurnout } from '@parley/domain/kinds/time/wording.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, it } from 'vitest';
import type { Friend } from '../support/group.ts';
import {
  answerFrom,
  answers,
  gather,
  gatherForAMonth,
  optional,
  organises,
  ownSigns,
  sceneOf,
  twoDevices,
} from '../support/polls.ts';
import { letStandIn, unwrap } from '../support/replicas.ts';

/** What the room knows of someone's answer, slot by slot. */
const known = (to: Friend, { id }: Friend) =>
  Array.from(
    attendanceIn(sceneOf(to)).people.find((person) => person.id === id)!.voice.slots,
    (mark) => 'n?my'[mark],
  ).join('');

describe('each person counts once, and only while they take part', () => {
  const turnout = (friend: Friend) => render(describeTurnout(sceneOf(friend), 0));

  it('when a seat is retaken, so that two do not make a quorum of three', async () => {
    const { people, world, adopt, settle } = await gather('Ann', 'Ben', 'Cem');
    const [ann, ben, cem] = people;
    await organises(ann, optional(cem), { type: 'quorum', least: 3 });
    await settle();
    await answers(ann, 'yyyyyy');
    await answers(ben, 'yyyyyy', true);
    await settle();
    ben.setOnline(false);
    const again = await adopt(await letStandIn(world, ann.replica, ben.replica));
    await answers(again, 'yyyyyy', true);
    await settle();
    expect(turnout(ann)).toBe('2 of 3 can come');
    expect(ann.view().counts.works).toBe(0);
  });

  it.each([
    ['leaves', (_, ben) => ben.replica.append([{ type: 'member.left' }])],
    ['is removed', (ann, ben) => ann.replica.append([{ type: 'member.removed', member: ben.id }])],
    ['counts himself out', (_, ben) => ben.does('set_part', { part: 'out' })],
    ['is made optional', (ann, ben) => organises(ann, optional(ben))],
  ])('a private no stops blocking when its owner %s', async (_, goes) => {
    const { people, settle } = await gather('Ann', 'Ben', 'Cem');
    const [ann, ben, cem] = people;
    for (const friend of [ann, cem]) await answers(friend, 'yyyyyy');
    await answers(ben, 'nnnnnn', true);
    await settle();
    expect(ann.view().counts.out).toBe(5);
    cem.setOnline(false);
    await goes(ann, ben);
    await settle();
    expect(ann.view().counts.works).toBe(5);
  });

  it('when two roles are swapped while their owners are away', async () => {
    const { people, settle, close } = await gather('Ann', 'Ben', 'Cem');
    const [ann, ben, cem] = people;
    await organises(ann, optional(cem));
    await settle();
    await answers(ann, 'yyyyyy');
    await answers(ben, 'yyyyyy', true);
    await answers(cem, 'nyyyyy', true);
    await settle();
    for (const friend of [ben, cem]) await close(friend);
    await organises(ann, optional(ben), { ...optional(cem), optional: false });
    expect(verdictAt(ann.view().verdicts, 0)).toBe('out');
  });

  it('when a join loses to a closed door', async () => {
    const { people, world, adopt, settle } = await gather('Ann', 'Ben', 'Cem');
    const [ann, ben, cem] = people;
    for (const friend of people) await answers(friend, 'yyyyyy');
    const link = unwrap(await ann.replica.inviteFragment());
    await settle();
    cem.setOnline(false);
    ann.setOnline(false);
    await ann.replica.append([{ type: 'door.closed' }]);
    await answers(await adopt(await world.join(link, 'Cat')), 'nnnnnn', true);
    await settle();
    expect(ben.view().counts.out).toBe(5);
    ann.setOnline(true);
    await settle();
    expect([turnout(ben), ben.view().counts.works]).toEqual(['3 of 3 can come', 5]);
  });
});

describe('a private grid', () => {
  it('cannot be read off the heat map, or the records', async () => {
    const { people, settle } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ben, 'yn'.repeat(15), true);
    await settle();
    const { byCell } = attendanceIn(sceneOf(ann));
    expect([...byCell[UNANSWERED]].join('')).toBe('12'.repeat(5) + '2'.repeat(20));
    const { ledger, slots } = ann.replica.state();
    expect(JSON.stringify([ledger.records, slots])).not.toContain('runs');
  });

  it('says yes to the best few slots at once, and no to none', async () => {
    const { people, settle, close, world } = await gatherForAMonth('Tia', 'Vic', 'Wen');
    const [tia, vic, wen] = people;
    for (const friend of [tia, vic]) await answers(friend, 'y'.repeat(30));
    await settle();
    await answers(wen, 'n'.repeat(22) + 'y'.repeat(8), true);
    await settle();
    expect(tia.view().counts).toMatchObject({ works: 5, unverified: 25, out: 0 });
    expect(wen.view().counts).toMatchObject({ works: 8, unverified: 0, out: 22 });
    expect(wen.view().ranked()).toEqual([22, 23, 24, 25, 26, 27, 28, 29]);
    expect(wen.view().publicOrder.ranked()).toEqual(tia.view().publicOrder.ranked());
    expect(exactAttendanceIn(sceneOf(wen)).bySlot[YES].join('')).toBe(
      '2'.repeat(22) + '3'.repeat(8),
    );

    const reopen = await close(wen);
    world.clock.now += 60_000;
    await reopen();
    expect(known(tia, wen)).toBe(`${'?'.repeat(22)}yyyyy???`);
  });

  it('says the same whether or not its owner has a quiet need', async () => {
    const { people, settle } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    await ben.needs('not Tuesday', 'private');
    await answers(ben, 'y'.repeat(30), true);
    await settle();
    expect(known(ann, ben)).toBe('yyyyy'.padEnd(30, '?'));
  });

  it('finds what it shares with another private grid', async () => {
    const { people, settle } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ann, 'y'.repeat(20).padEnd(30, 'n'), true);
    await settle();
    await answers(ben, 'n'.repeat(17).padEnd(30, 'y'), true);
    await settle();
    expect(people.map((each) => each.view().counts.works)).toEqual([3, 3]);
  });

  it('says ten noes a visit if nothing suits it, and answers for any proposal', async () => {
    const { people, settle, close, world } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ben, 'n'.repeat(30), true);
    await settle();
    expect(known(ann, ben)).toBe('n'.repeat(10).padEnd(30, '?'));
    expect(ann.view()).toMatchObject({ counts: { out: 10, unverified: 20 }, offers: [] });

    const reopen = await close(ben);
    world.clock.now += 60_000;
    await reopen();
    await ann.does('propose_option', { option: '2031-06-30/P1D' });
    await settle();
    expect(known(ann, ben)).toBe(`${'n'.repeat(20).padEnd(29, '?')}n`);
    expect(ann.view().proposals.map(({ stage }) => stage)).toEqual(['closed']);
  });

  it('corrects what it told in the very record that changes it', async () => {
    const { people, settle } = await gather('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ben, 'yyyyyy', true);
    await answers(ben, 'yynyyy', true);
    await settle();
    expect(known(ann, ben)).toBe('ynnyy');
    expect(ann.view().folded.entries.filter(({ body }: any) => body.type === 'told')).toEqual([]);
  });

  it('says no before its owner goes with the group', async () => {
    const { people, settle, close } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ben, 'y'.repeat(29) + 'n', true);
    await ben.does('set_part', { part: 'follows' });
    await settle();
    const reopen = await close(ben);
    const { proposal } = await ann.does('propose_option', { option: '2031-06-30/P1D' });
    await ann.does('respond_to_proposal', { proposal, response: 'approve' });
    expect((await ann.tries('lock_agreement')).ok).toBe(false);
    await reopen();
    expect((await ann.tries('lock_agreement')).ok).toBe(false);
    expect(ann.view().proposals[0].stage).toBe('closed');
  });

  it('reaches a device that is paired later, and shows only when its owner says so', async () => {
    const { people, pair, settle } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    const signs = 'ymn'.repeat(10);
    await answers(ben, signs, true);
    const laptop = await pair(ben, 'own-device');
    expect(ownSigns(laptop)).toBe(signs);
    expect(await laptop.agent('set_availability', { visibility: 'shared' })).toMatchObject({
      staged: true,
    });
    await answers(laptop, signs);
    await settle();
    expect(known(ann, ben)).toBe(signs);
    await ben.does('withdraw_answer');
    await settle();
    expect(known(ann, ben)).toBe('?'.repeat(30));
  });

  it('is not fought over by an old phone and one that has retaken its seat', async () => {
    const { people, world, adopt, settle } = await gather('Ann', 'Ben');
    const [ann, ben] = people;
    await answers(ben, 'yyyyyy', true);
    const again = await adopt(await letStandIn(world, ann.replica, ben.replica));
    expect(attendanceIn(sceneOf(again)).own).toBeUndefined();
    await answers(again, '??yyyy', true);
    await settle();
    expect([ben, again].map(ownSigns)).toEqual(['nnyyyy', 'nnyyyy']);
    expect(known(ann, ben)).toBe('nnyyy');
  });
});

describe('an answer that was stored without a name', () => {
  it('counts for nothing until its owner’s device converts it, which publishes no grid', async () => {
    const { people, settle, close } = await gatherForAMonth('Ann', 'Ben');
    const [ann, ben] = people;
    const signs = 'ny'.repeat(15);
    const decision = ann.view().id;
    const entry = { type: 'private-answer', answer: answerFrom(ben, signs), optional: false };
    await ben.replica.writeSlots([
      { name: `answer ${decision}`, shown: { type: 'entry', decision, entry }, kept: null },
    ]);
    await answers(ann, 'y'.repeat(30));
    await settle();
    const slots = ann.replica.state().slots;
    const word = { type: 'decision.entry', decision, entry: { type: 'answered-privately' } };
    await ben.replica.append([word]);
    const reopen = await close(ben);
    await settle();
    expect(ann.view().counts).toMatchObject({ works: 0, out: 0, unverified: 30 });

    expect(ownSigns(await reopen())).toBe(signs);
    expect(known(ann, ben)).toBe('?y'.repeat(5).padEnd(30, '?'));
    const { ledger, slots: after } = ann.replica.state();
    const bens = ledger.records.filter(({ member }) => member === ben.id);
    expect(JSON.stringify(bens)).not.toContain('runs');
    expect(after).toEqual(slots);
  });
});

describe('edits on two devices', () => {
  it.each([false, true])('keep the marks of both, and the later (private: %s)', async (hidden) => {
    const { phone, laptop, apart } = await twoDevices();
    await answers(phone, 'yyyyyy', hidden);
    await apart(
      () => answers(phone, 'nyyyym', hidden),
      () => answers(laptop, 'yynyyn', hidden),
    );
    expect([phone, laptop].map(ownSigns)).toEqual(['nynyyn', 'nynyyn']);
    expect(phone.view().counts).toMatchObject({ works: 1, out: 4 });
  });

  it('let no blank on one replace a mark on the other', async () => {
    const { phone, laptop, apart } = await twoDevices();
    await apart(
      () => answers(phone, 'yy????'),
      () => answers(laptop, '????ym'),
    );
    expect(ownSigns(phone)).toBe('yynnym');
  });

  it('keep a mark that arrived while the grid was being painted', async () => {
    const { phone, laptop, settle } = await twoDevices();
    await answers(phone, 'yyyyyy');
    await settle();
    await answers(laptop, 'nyyyyy');
    await settle();
    const [seen, answer] = ['yyyyyy', 'yyyyy?'].map((signs) => answerFrom(phone, signs));
    await phone.does('save_answer', { answer, seen, isPrivate: false });
    expect(ownSigns(phone)).toBe('nyyyyn');
  });

  it('keep a guest’s new name and the marks of both', async () => {
    const { phone, laptop, apart } = await twoDevices();
    const saves = (friend, name, signs) => {
      const { terms, world } = sceneOf(friend);
      const guest = { name, answer: answerFrom(friend, signs) };
      return organises(friend, guestEntry('guest:a', terms.guests.get('guest:a'), guest, world));
    };
    await saves(phone, 'Gran', 'yyyyyy');
    await apart(
      () => saves(phone, 'Granny', 'nyyyym'),
      () => saves(laptop, 'Gran', 'yynyyn'),
    );
    expect(sceneOf(phone).terms.guests.get('guest:a')).toEqual({
      name: 'Granny',
      answer: answerFrom(phone, 'nynyyn'),
    });
  });

  it('keep the later quorum, role and deadline', async () => {
    const { phone, laptop, apart } = await twoDevices();
    const sets = (friend, least) =>
      organises(
        friend,
        { type: 'quorum', least },
        { type: 'deadline', at: least * 1e12 },
        { ...optional(friend), optional: least === 3 },
      );
    await apart(
      () => sets(phone, 2),
      () => sets(laptop, 3),
    );
    expect(sceneOf(phone).terms).toMatchObject({
      quorum: 3,
      deadline: 3e12,
      optional: new Set([phone.id]),
    });
  });

  it('keep a date that one added, and the hours that the other changed', async () => {
    const { phone, laptop, apart } = await twoDevices();
    const hours = { from: '12:00', to: '18:00', minutes: 120, step: 60 };
    await apart(
      () => phone.does('set_times', { dates: ['2031-03-04', '2031-03-05'], hours }),
      () =>
        laptop.does('set_times', {
          dates: ['2031-03-04', '2031-03-06'],
          hours: { ...hours, to: '19:00' },
        }),
    );
    const { dates, to } = sceneOf(phone).terms.times;
    expect([dates.toSorted(), to]).toEqual([['2031-03-04', '2031-03-05', '2031-03-06'], 1140]);
  });
});

it('an agent without a browser cannot read a private grid, or paint over it', async () => {
  const { people, pair, settle } = await gather('Ann');
  const [ann] = people;
  const agent = await pair(ann, 'own-agent');
  await answers(ann, 'yynnmm', true);
  await settle();
  expect(sceneOf(agent).world.ownEdits.size).toBe(0);
  const painted = await agent.agent('set_availability', { visibility: 'private', rest: 'yes' });
  expect(painted.error.code).toBe('kept_private');
});
