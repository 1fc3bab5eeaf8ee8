import { readDay, writeDay } from '@parley/domain/calendar/days.ts';
import { guestEntry } from '@parley/domain/kinds/time/answers/guests.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { previewNeed } from '@parley/domain/view/need-preview.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { describe, expect, it } from 'vitest';
import { createGroup, type Friend } from '../support/group.ts';
import {
  answerFrom,
  answers,
  organises,
  ownSigns,
  gather,
  gatherForAMonth,
  NOON,
  sceneOf,
  TUESDAY,
} from '../support/polls.ts';

const HOURS = { from: '12:00', to: '18:00', minutes: 120, step: 60 };

async function agreesOn(friend: Friend, option: string) {
  const { proposal } = await friend.does('propose_option', { option });
  await friend.does('respond_to_proposal', { proposal, response: 'approve' });
  await friend.does('lock_agreement');
}

describe('times that were added later', () => {
  const [ONE, TWO] = [['2031-03-04'], ['2031-03-04', '2031-03-11']];
  const asks = (friend: Friend, dates: string[], more = {}) =>
    friend.does('set_times', { dates, hours: { ...HOURS, ...more } });

  it.each([false, true])(
    'stay unanswered when an old mark changes (private: %s)',
    async (hidden) => {
      const [ann] = (await gather('Ann')).people;
      await answers(ann, 'yyy???', hidden);
      await asks(ann, TWO);
      await answers(ann, '?yymnn??????', hidden);
      expect(ownSigns(ann)).toBe('nyymnn??????');
      await answers(ann, 'nyymnn??yy??', hidden);
      expect(ownSigns(ann)).toBe('nyymnnnnyynn');
    },
  );

  it('stay unanswered if they were never shown', async () => {
    const [ann] = (await gather('Ann')).people;
    await asks(ann, TWO);
    const [answer, shown] = ['yy??????????', 'nnnnnn??????'].map((signs) => answerFrom(ann, signs));
    await ann.does('save_answer', { answer, shown, isPrivate: false });
    expect(ownSigns(ann)).toBe('yynnnn??????');
  });

  it('stay unanswered for a guest who is renamed', async () => {
    const [ann] = (await gather('Ann')).people;
    const gran = () => sceneOf(ann).terms.guests.get('guest:a');
    const answer = answerFrom(ann, 'yyynnn');
    const saves = (name: string) =>
      organises(ann, guestEntry('guest:a', gran(), { name, answer }, sceneOf(ann).world));
    await saves('Gran');
    await asks(ann, TWO);
    await saves('Granny');
    expect(gran()).toEqual({ name: 'Granny', answer });
  });

  it('await those who have not marked them, and are their next step', async () => {
    const { people, settle } = await gather('Ann', 'Ben');
    const [ann, ben] = people;
    for (const friend of people) await answers(friend, 'yyyyyy');
    await asks(ann, TWO);
    await answers(ann, 'y'.repeat(12));
    await settle();
    expect(ann.view().kind.process.awaited(ann.view())).toEqual([ben.id]);
    expect(JSON.stringify(await ben.call('sync_session'))).toContain('set_availability');
  });

  it('keep their marks while they are off, also if the answer is made open then', async () => {
    const [ann] = (await gather('Ann')).people;
    await asks(ann, TWO);
    await answers(ann, 'yyyyyynnymyn', true);
    await asks(ann, ONE);
    await answers(ann, 'nyyyyy');
    await asks(ann, TWO);
    expect(ownSigns(ann)).toBe('nyyyyynnymyn');
  });

  it.each([false, true])('keep hours and whole days side by side (private: %s)', async (hidden) => {
    const [ann] = (await gather('Ann')).people;
    const asksForDays = () => ann.does('set_times', { dates: TWO });
    await answers(ann, 'yymnnn', hidden);
    await asksForDays();
    await answers(ann, 'ny', hidden);
    await asks(ann, ONE);
    expect(ownSigns(ann)).toBe('yymnnn');
    await answers(ann, 'yymnny', true);
    await asksForDays();
    expect(ownSigns(ann)).toBe('ny');
  });

  it('keep private hours out of an open answer in whole days', async () => {
    const [ann] = (await gather('Ann')).people;
    await answers(ann, 'yymnnn', true);
    await ann.does('set_times', { dates: TWO });
    await answers(ann, 'ny');
    expect(sceneOf(ann).terms.answers.get(ann.id).shown).toEqual(answerFrom(ann, 'ny'));
  });

  it('bring back no hours that a stored answer in whole days had replaced', async () => {
    const [ann] = (await gather('Ann')).people;
    await answers(ann, 'yyyyyy');
    const marks = { painted: { unit: 'days', runs: [[readDay(ONE[0]), 'y']] } };
    const entry = { type: 'marks', marks };
    await ann.replica.append([{ type: 'decision.entry', decision: ann.view().id, entry }]);
    await asks(ann, ONE, { minutes: 60 });
    expect(sceneOf(ann).terms.answers.get(ann.id).shown).toEqual(marks.painted);
  });

  it('keep half hours through a coarser interval, where they still count', async () => {
    const [ann] = (await gather('Ann')).people;
    await asks(ann, ONE, { minutes: 90, step: 30 });
    await answers(ann, 'yyynnnnnnnnn');
    await asks(ann, ONE, { minutes: 90, step: 60 });
    expect(ann.view().ranked()).toEqual([0]);
    await answers(ann, 'ynnnny');
    await asks(ann, ONE, { minutes: 90, step: 30 });
    expect(ownSigns(ann)).toBe('yyynnnnnnnyy');
  });
});

describe('a slot that has passed', () => {
  it('cannot be proposed, and closes its proposal, with no record written', async () => {
    const { people, world, settle } = await gather('Ann');
    const [ann] = people;
    await ann.does('propose_option', { option: NOON });
    world.clock.now = Date.parse('2031-03-04T12:01Z');
    const refusal = await ann.tries('propose_option', { option: '2031-03-04T12:00Z/PT120M' });
    expect(render(refusal.message)).toContain('Not in the past');
    await settle();
    expect(ann.view().ranked()).toEqual([2, 3, 4]);
    expect(ann.view().proposals[0].stage).toBe('closed');
  });

  it('is a whole day only once that is over, in the poll’s zone', async () => {
    const { people, world, settle } = await gatherForAMonth('Ann');
    world.clock.now = Date.parse('2031-06-02T21:59Z');
    await settle();
    expect(people[0].view().counts.out).toBe(1);
    world.clock.now += 60_000;
    await settle();
    expect(people[0].view().counts.out).toBe(2);
  });

  it('stays agreed', async () => {
    const { people, world, settle } = await gather('Ann');
    await agreesOn(people[0], NOON);
    world.clock.now = Date.parse('2031-04-01T00:00Z');
    await settle();
    expect(people[0].view().agreement.proposed.stage).toBe('approved');
  });

  it('is in no offer', async () => {
    const { people, world, settle } = await gather('Ann');
    const [ann] = people;
    await answers(ann, 'nyynnn');
    await ann.needs('after 13:00');
    world.clock.now = Date.parse('2031-03-04T13:30Z');
    await settle();
    expect(ann.view().offers).toMatchObject([{ gain: 1, otherChanges: 0 }]);
    world.clock.now = Date.parse('2031-03-05T00:00Z');
    await settle();
    expect(ann.view()).toMatchObject({ situation: 'impasse', offers: [] });
  });
});

it('when nothing works, the nearest misses lead, and what has passed comes last', async () => {
  const { people, world, settle } = await gather('Ann', 'Ben', 'Cem');
  const [ann, ben, cem] = people;
  await answers(ann, 'yynnyy');
  await answers(ben, 'yynyyy');
  await answers(cem, 'yyynnn');
  world.clock.now = Date.parse('2031-03-04T11:00Z');
  await settle();
  const { options } = await ann.call('list_options', { verdict: 'out' });
  expect(options.map(({ id }) => ann.view().options.positionOf(id))).toEqual([4, 1, 3, 2, 0]);
});

it('marks that save themselves in one sitting make one line of the trail', async () => {
  const { people, world } = await gather('Ann');
  const [ann] = people;
  for (const signs of ['y?????', 'yy????', 'yyy???']) await answers(ann, signs);
  world.clock.now += 3_600_000;
  await answers(ann, 'yyyy??');
  const lines = activityOf(ann.session.state().room).map(({ words }) => render(words));
  expect(lines.filter((line) => line.includes('marked their times'))).toHaveLength(2);
});

it('an assistant’s dates wait for the organiser, and keep what they leave out', async () => {
  const [ann] = (await gather('Ann')).people;
  const dates = ['2031-03-11'];
  expect(await ann.agent('suggest_settings', { dates })).toMatchObject({ staged: true });
  expect(sceneOf(ann).terms.times).toEqual(TUESDAY);
  await ann.session.confirm(ann.session.state().staged[0].request.id);
  expect(sceneOf(ann).terms.times).toEqual({ ...TUESDAY, dates });
});

describe('the zone', () => {
  it('stays through set_times, wherever the organiser is', async () => {
    const [ann] = (await gather('Ann')).people;
    await ann.does('set_times', { dates: ['2031-03-04'], hours: HOURS, zone: 'Asia/Tokyo' });
    await ann.does('set_times', { dates: ['2031-03-05'], hours: HOURS });
    expect(ann.view().options.idAt(0)).toBe('2031-03-05T03:00Z/PT120M');
  });

  it('can change without moving anyone’s marks or typed needs', async () => {
    const [ann] = (await gather('Ann')).people;
    await answers(ann, 'yyyyyn');
    await ann.needs('after 14:00');
    const working = () => ann.view().ranked().map(ann.view().options.idAt);
    const before = working();
    await ann.does('set_times', { dates: ['2031-03-04'], hours: HOURS, zone: 'Europe/London' });
    expect(working()).toEqual(before);
    expect(ann.brief()).toContainEqual(expect.stringContaining('(Berlin time)'));
  });
});

describe('words that add to an earlier need', () => {
  const dates = Array.from({ length: 14 }, (_, day) => writeDay(readDay('2031-03-03')! + day));
  const times = { ...TUESDAY, dates, from: 480, to: 1320 };
  const now = Date.parse('2031-03-01T00:00Z');
  async function alone() {
    const opening = { entries: [{ type: 'times', times }] };
    const { people, world } = await createGroup(['Ann'], { kind: 'time', opening });
    world.clock.now = now;
    return people[0];
  }

  it.each([
    [['only on Friday'], 'I’m also free on Monday', ['Only on Monday and Friday']],
    [['weekends', 'evenings'], 'Monday works too', [/^Only after 0?5|17/, /Monday, Saturday/]],
    [['not Monday or Tuesday'], 'I can also do Monday', ['Not on Tuesday']],
    [['nur freitags'], 'ich kann auch am Dienstag', ['Only on Tuesday and Friday']],
    [['only Friday'], 'I could do Wednesday as well', ['Only on Wednesday and Friday']],
    [['not Monday'], 'I can do Monday after all', ['Any time']],
    [['before 20:00'], 'I can do after 17:00', [/^Only before/, /^Only after/]],
    [['only Friday'], 'I also can’t do Monday', ['Only on Friday', 'Not on Monday']],
    [['not Monday or Tuesday'], 'Actually Monday is fine', ['Not on Tuesday']],
    [['only Friday'], 'actually, I can do Monday', ['Only on Monday and Friday']],
    [['not Monday'], 'Monday works now', ['Any time']],
    [['not Monday'], 'Montag geht doch', ['Any time']],
    [['not Monday'], 'ich kann jetzt doch am Montag', ['Any time']],
    [['not Sunday'], 'I can do weekends', ['Not on Sunday', 'Only on weekends']],
    [['only Friday'], 'actually I can’t do Monday', ['Only on Friday', 'Not on Monday']],
    [['not Monday'], 'Montag geht auch', ['Any time']],
    [['not Monday'], 'I’m also free on Monday evening', [/^Not on Monday before (17|5):00/]],
    [['away 3-5 March'], 'I can also do 5 March', [/^Not on Mon.* 3.* and Tue.* 4/]],
    [['not Monday'], 'I can also do 10 March', [/^Not on Mon.*\b3\b/]],
    [['Friday evening'], 'mornings work too', [/after (17|5):00.* or on Friday before 12:00/]],
  ])('%j, then “%s”', async (earlier, text, brief) => {
    const ann = await alone();
    for (const each of earlier) await ann.needs(each);
    const speaker = { language: ENGLISH, visibility: 'shared', now, zone: 'Europe/Berlin' };
    const preview = await previewNeed(ann.view(), text, speaker);
    await ann.needs(text);
    expect(ann.brief().slice(1)).toEqual(brief.map((words) => expect.stringMatching(words)));
    expect(preview.value.counts).toEqual(ann.view().counts);
  });

  it('never bring a private need into the open', async () => {
    const ann = await alone();
    await ann.needs('only on Friday', 'private');
    await ann.needs('I’m also free on Monday');
    expect(JSON.stringify([...ann.view().folded.needs.values()])).not.toContain('weekdays');
    await ann.needs('I’m also free on Monday', 'private');
    expect(ann.brief()).toContain('Only on Monday and Friday');
  });
});

describe('a place that was opened before the time', () => {
  const placeOf = (friend: Friend, at = 0) => friend.session.state().room.decisions[at].view;
  const asksWhen = (friend: Friend, times: object) =>
    friend.does('open_decision', {
      kind: 'time',
      title: 'When?',
      opening: { entries: [{ type: 'times', times }] },
    });

  it('must be open then, and keeps its own agreement', async () => {
    const [ann] = (await createGroup(['Ann'])).people;
    await agreesOn(ann, ann.view().options.idAt(ann.view().ranked()[0]));
    const { digest } = placeOf(ann).agreement;
    await asksWhen(ann, TUESDAY);
    await agreesOn(ann, NOON);
    expect(placeOf(ann).needs).toMatchObject([
      { test: { rule: { type: 'open', date: '2031-03-04', from: '13:00', to: '15:00' } } },
    ]);
    expect(placeOf(ann).agreement.digest).toBe(digest);
  });

  it('must be open on each of its days', async () => {
    const [ann] = (await createGroup(['Ann'])).people;
    const dates = ['2031-03-07', '2031-03-08', '2031-03-09'];
    await asksWhen(ann, { unit: 'days', zone: 'Europe/Berlin', dates, days: 3 });
    await agreesOn(ann, '2031-03-07/P3D');
    ann.session.show(placeOf(ann).id);
    expect(ann.brief()).toEqual([expect.stringMatching(/^Open on each day from Fri.* to Sun/)]);
    const { counts } = ann.view();
    for (const date of dates)
      await ann.does('state_need', { rule: { type: 'open', date }, visibility: 'shared' });
    expect(ann.view().needs[0].countsWithout).toEqual(counts);
    expect(ann.view().needs[1].verdicts).not.toEqual(ann.view().needs[0].verdicts);
  });

  it('takes next week’s time, and leaves last week’s place its own', async () => {
    const { people, world } = await createGroup(['Ann']);
    const [ann] = people;
    await asksWhen(ann, TUESDAY);
    await agreesOn(ann, NOON);
    world.clock.now = Date.parse('2031-03-06T00:00Z');
    await ann.does('open_decision', { kind: 'place', title: 'Again' });
    expect(placeOf(ann, 2).needs).toEqual([]);
    await asksWhen(ann, { ...TUESDAY, dates: ['2031-03-11'] });
    await agreesOn(ann, sceneOf(ann).world.options.idAt(0));
    expect([0, 2].map((at) => placeOf(ann, at).needs[0].test.rule.date)).toEqual([
      '2031-03-04',
      '2031-03-11',
    ]);
  });
});

it('stays readable for the owner of a private no when its date is taken off', async () => {
  const { people, settle } = await gather('Ann', 'Ben', 'Cleo');
  const [ann, ben] = people;
  await ben.needs('not before 14:00', 'private');
  const { proposal } = await ann.does('propose_option', { option: NOON });
  for (const friend of people) {
    await settle();
    const ballot = friend === ben ? 'no' : undefined;
    await friend.does('respond_to_proposal', { proposal, response: 'approve', ballot });
  }
  await settle();
  expect(ben.view().offers).toHaveLength(1);
  await ann.does('set_times', { dates: ['2031-03-11'], hours: HOURS });
  await settle();
  expect(ben.view().offers).toEqual([]);
});
