import { showingWarning, isDrawToCome, pairWarning } from '@parley/domain/privacy/exposure.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { gather, numbersOf, offersTo, seenBy, shortlistOf } from './friends.ts';

const allDivideBy = (numbers, by) => numbers.length > 0 && numbers.every((n) => n % by === 0);

describe('everyone acts alike', () => {
  test.each([
    ['a private need', (cleo) => cleo.needs('vegan', 'private')],
    [
      'one that nothing meets',
      async (cleo) => {
        await cleo.needs('vegan', 'private');
        await cleo.needs('outdoor seating', 'private');
      },
    ],
    ['one that no data can check', (cleo) => cleo.needs('a fireplace that crackles', 'private')],
    ['an agent-only need', (cleo) => cleo.agent('state_need', { visibility: 'agent' })],
    [
      'a private veto',
      (cleo) => cleo.does('rule_out_option', { option: 'n30', visibility: 'private' }),
    ],
  ])('%s changes nothing that Ann’s page or tools show', async (_, act) => {
    const { people, settle, propose } = await gather();
    await propose('n7');
    const before = await seenBy(people[0]);
    await act(people[2]);
    await settle();
    expect(people[0].view().allNeeds.length).toBeGreaterThan(0);
    expect(await seenBy(people[0])).toEqual(before);
  });

  test('Cleo is asked to end her turn, and awaited, whatever she has stated', async () => {
    const { people, settle } = await gather();
    const [ann, , cleo, dev] = people;
    await cleo.needs('vegan', 'private');
    await settle();
    const stepOf = ({ view }) => view().kind.process.nextStep(view());
    expect(stepOf(cleo)).toEqual(stepOf(dev));
    expect(ann.view().kind.process.awaited(ann.view())).toEqual(people.map(({ id }) => id));
    expect(cleo.view().counts).toMatchObject({ works: 30, out: 30 });
  });
});

describe('the shortlist', () => {
  test('is drawn once three are done, and again at two more, the same on every device', async () => {
    const { people, done } = await gather();
    const [ann, ben, cleo, dev, eve] = people;
    await ben.needs('vegan', 'private');
    await done(ann, ben);
    expect(ann.view().draw).toBeUndefined();
    await done(cleo);
    const first = shortlistOf(ann);
    expect(allDivideBy(first, 2)).toBe(true);
    expect(ann.view().draw.record.band).toBe('half');
    expect(ann.view().counts).toEqual({ works: 60, unverified: 0, out: 0, unscreened: 0 });

    await dev.needs('step-free', 'private');
    await done(dev);
    expect(shortlistOf(ann)).toEqual(first);
    await done(eve);
    expect(ann.view().draw.record).toMatchObject({ serial: 2, band: 'most' });
    expect(shortlistOf(ann)[0] % 6).toBe(0);
    for (const person of people) expect(shortlistOf(person)).toEqual(shortlistOf(ann));
  });

  test('is drawn in a room without private needs too, and can be seen without the draw', async () => {
    const { people, done } = await gather();
    const [ann] = people;
    const plain = shortlistOf(ann);
    await done(...people.slice(0, 3));
    expect(ann.view().draw.record.band).toBe('few');
    expect(shortlistOf(ann)).not.toEqual(plain);
    expect(
      numbersOf(
        ann,
        ann
          .view()
          .shortlist({ withoutDraw: true })
          .map(({ option }) => option),
      ),
    ).toEqual(plain);
  });

  test('cannot be brought on by the organiser, nor by being done twice', async () => {
    const { people, done, settle } = await gather();
    const [ann, ben, cleo] = people;
    await done(ann, ben);
    const early = {
      type: 'draw',
      decision: ann.view().id,
      serial: 9,
      occasion: [0, 1, 0],
      band: 'few',
      lead: ['n1'],
      out: [],
      isEmpty: false,
    };
    await ann.replica.writeSlots([{ name: 'early', shown: early, kept: null }]);
    await settle();
    expect(ben.view().draw).toBeUndefined();
    await ann.replica.writeSlots([{ name: 'early', shown: null, kept: null }]);
    await done(cleo);
    for (const ready of [false, true, false, true]) await ann.does('set_ready', { ready });
    await settle();
    expect(ben.view().draw.record.serial).toBe(1);
  });

  test('is drawn by another device if the last to be done has gone at once', async () => {
    const { people, done, settle, world } = await gather();
    const [ann, ben] = people;
    await done(ann, ben);
    const again = await world.join((await ann.replica.inviteFragment()).value, 'Fay');
    await again.append([{ type: 'decision.ready', decision: ann.view().id, ready: true }]);
    await settle();
    expect(ann.view().draw).toBeUndefined();
    world.clock.now += 60_000;
    await ann.replica.writeSlots([{ name: 'anything', shown: null, kept: null }]);
    await settle();
    expect(ben.view().draw).toBeDefined();
  });

  test('outlasts a shared need that comes after its owner has gone', async () => {
    const { people, done, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ben.needs('vegan', 'private');
    await done(ben);
    ben.setOnline(false);
    await ann.needs('step-free');
    await done(ann, cleo);
    await settle();
    expect(shortlistOf(ann)[0] % 6).toBe(0);
  });

  test('takes a private veto in with a draw, and lets it go when its owner does', async () => {
    const { people, done, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ben.does('rule_out_option', { option: 'n30', visibility: 'private' });
    await done(ann, ben);
    expect(ann.view().privatelyOut.size).toBe(0);
    await done(cleo);
    expect(numbersOf(ann, ann.view().privatelyOut)).toEqual([30]);
    expect(numbersOf(ann, ann.view().ranked()).at(-1)).toBe(30);
    await ben.does('set_part', { part: 'out' });
    await settle();
    expect(ann.view().privatelyOut.size).toBe(0);
  });
});

describe('an empty draw', () => {
  test('is not shown before it is drawn, and an offer that is taken shows at once', async () => {
    const { people, done, settle } = await gather();
    const [ann, ben, cleo] = people;
    await ann.needs('outdoor seating');
    await ben.needs('vegan', 'private');
    await done(ann, ben);
    expect([ann, ben].map(({ view }) => view().situation)).toEqual(['open', 'impasse']);
    await done(cleo);
    expect(cleo.view()).toMatchObject({ situation: 'stuck', offers: [] });
    expect(shortlistOf(cleo)).toEqual([]);

    expect(offersTo(ben)).toEqual([expect.stringMatching(/nice-to-have brings back 30 places$/)]);
    await ben.does('respond_to_offer', { offer: ben.view().offers[0].id, response: 'accept' });
    await settle();
    expect(cleo.view().situation).toBe('open');
    expect(shortlistOf(cleo)).toHaveLength(3);
  });

  test('of two needs that conflict offers each owner only what the other is known to accept', async () => {
    const { people, done } = await gather();
    const [ann, ben, cleo] = people;
    await ben.needs('vegan', 'private');
    await cleo.needs('outdoor seating', 'private');
    await done(ann, ben, cleo);
    expect(ann.view()).toMatchObject({ situation: 'stuck', offers: [] });
    for (const [owner, other] of [
      [ben, cleo],
      [cleo, ben],
    ]) {
      const cleared = other
        .view()
        .needs[0].source.effect.coverage.answers.filter(([, , verdict]) => verdict === 'works');
      expect(owner.view().offers).toMatchObject([
        { change: { to: 'wish' }, gain: cleared.length, upTo: false },
        { change: { to: 'map' }, upTo: true },
      ]);
    }
  });
});

describe('where nothing can hide it', () => {
  test('one of a pair is told that the other will know', async () => {
    const [ann] = (await gather(['Ann', 'Ben'])).people;
    expect(render(pairWarning(ann.view()))).toBe(
      'While it is just you two, Ben will know that this is yours.',
    );
    expect(pairWarning((await gather()).people[0].view())).toBeUndefined();
  });

  test('a late joiner is told, and can show a need’s effect at once, which an agent cannot', async () => {
    const { people, done, join, settle } = await gather(['Ann', 'Ben', 'Cleo']);
    await done(...people);
    const dev = await join('Dev');
    expect(isDrawToCome(dev.view())).toBe(false);
    expect(render(showingWarning(dev.view()))).toMatch(/may tell that it is yours/);
    const need = { text: 'vegan', visibility: 'private', showEffect: true };
    expect(await dev.agent('state_need', need)).toMatchObject({ ok: false });
    await dev.does('state_need', need);
    await settle();
    expect(people[0].brief()).toEqual(['A private need']);
    expect(allDivideBy(shortlistOf(people[0]), 2)).toBe(true);
  });
});
