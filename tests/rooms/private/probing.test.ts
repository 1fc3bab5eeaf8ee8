import { cellOf } from '@parley/domain/geo/cell.ts';
import { ALLOWANCE } from '@parley/domain/privacy/budget.ts';
import { render } from '@parley/domain/words/language.ts';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../../support/group.ts';
import { smallTown } from '../../support/small-town.ts';

const gather = async () => createGroup(['Ann', 'Ben', 'Cleo'], { opening: await smallTown() });
const quietNeed = (person) => person.view().allNeeds.find(({ rung }) => rung === 'quiet');
const effectFor = (person) => quietNeed(person).source.effect;
const around = (n, metres) => ({ lat: 50 + (n * 50) / 111_195, lon: 8, metres });

describe('what a quiet need gives away', () => {
  test('is three places, also beside a need on the map', async () => {
    const { people, settle } = await gather();
    const [ann, ben, cleo] = people;
    await cleo.does('step_up', { need: await cleo.needs('vegan', 'private'), rung: 'map' });
    await settle();
    await ben.needs('dogs allowed', 'private');
    await settle();
    expect(effectFor(ann).coverage.answers.map(([, , verdict]) => verdict)).toEqual(
      Array(3).fill('works'),
    );
  });

  test('“nothing here” is paid for again whenever the facts behind it change', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.does('set_area', around(1, 10));
    await settle();
    await ben.needs('vegan', 'private');
    for (let n = 0; n < ALLOWANCE.clearing; n++) {
      await ann.does('attest_fact', { option: 'n1', fact: 'cuisine', value: `dish${n}` });
      await settle();
    }
    const before = effectFor(ann);
    expect(before.spent).toBe(true);
    await ann.does('attest_fact', { option: 'n1', fact: 'diet:vegan', value: 'yes' });
    await settle();
    expect(effectFor(ann)).toEqual(before);
  });

  test('“nothing more here” is paid for too', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.does('set_area', around(5, 10));
    await settle();
    await ben.needs('dogs allowed', 'private');
    const left = () => {
      const { examined, dryPools } = quietNeed(ben).source.own.kept;
      return ALLOWANCE.clearing - examined.length - dryPools.length;
    };
    expect(left()).toBe(ALLOWANCE.clearing - 1);
    for (const metres of [60, 110, 160, 210]) {
      await ann.does('set_area', around(5, metres));
      await settle();
    }
    expect(left()).toBe(ALLOWANCE.clearing - 5);
  });

  test('whether the facts can answer it is said once, so adding facts does not find its subject', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ben.needs('halal', 'private');
    await settle();
    expect(effectFor(ann).thin).toBe(true);
    for (const option of ['n1', 'n2', 'n3', 'n4'])
      await ann.does('attest_fact', { option, fact: 'diet:halal', value: 'no' });
    await settle();
    expect(effectFor(ann).thin).toBe(true);
  });

  test('its band follows its owner’s relaxing it', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    await ann.does('set_area', around(30, 60));
    await settle();
    await ben.does('set_origin', { lat: 50, lon: 8 });
    await ben.needs('within 100 m', 'private');
    await settle();
    expect(effectFor(ann).band).toBe('most');
    const { id: offer } = ben.view().offers.find(({ change }) => change.to === 'rule');
    await ben.does('respond_to_offer', { offer, response: 'accept' });
    await settle();
    expect(effectFor(ann).band).toBe('few');
  });
});

describe('an agent-only need', () => {
  test('begins with the same effect as any private need', async () => {
    const [ann, ben] = (await gather()).people;
    const firstShown = async (person, input) => {
      const { writeSlots } = person.replica;
      const shown = [];
      person.replica.writeSlots = (writes) => {
        shown.push(...writes.map((write) => write.shown));
        return writeSlots(writes);
      };
      await person.agent('state_need', input);
      return shown[0];
    };
    expect(await firstShown(ann, { visibility: 'agent' })).toEqual(
      await firstShown(ben, { visibility: 'private', text: 'vegan' }),
    );
  });

  test('screened in several calls gets the band of all of them', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const need = (await ben.agent('state_need', { visibility: 'agent' })).stated[0].id;
    await ben.agent('screen_options', { need, groups: [{ options: ['n2'], verdict: 'works' }] });
    await settle();
    expect(effectFor(ann).band).toBeUndefined();
    await ben.agent('screen_options', { need, rest: 'out' });
    await settle();
    expect(effectFor(ann).band).toBe('most');
  });

  test('leaves no word behind in a refused call', async () => {
    const [ann] = (await gather()).people;
    const need = (await ann.agent('state_need', { visibility: 'agent' })).stated[0].id;
    const groups = [{ matching: 'within 98765 km', verdict: 'out' }];
    expect(await ann.agent('screen_options', { need, groups })).toMatchObject({ ok: false });
    expect(JSON.stringify(ann.session.state().room.notes.refusals)).not.toContain('98765');
  });
});

describe('a private distance', () => {
  test('shows no more than the cell, also from a point that shared needs may show', async () => {
    const seenFrom = async (lat) => {
      const { people, settle } = await gather();
      const [ann, ben] = people;
      await ben.does('set_origin', { lat, lon: 8, secret: false });
      await ben.does('step_up', { need: await ben.needs('within 1 km', 'private'), rung: 'map' });
      await settle();
      return ann.view().verdicts;
    };
    const { south, north } = cellOf({ lat: 50.005, lon: 8 });
    expect(await seenFrom(south + 1e-4)).toEqual(await seenFrom(north - 1e-4));
  });
});

describe('nothing private is lost or let out by the way', () => {
  test('sharing a need shares what the page showed, and not the words that were typed', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const need = await ben.needs('vegan please', 'private');
    await ben.does('step_up', { need, rung: 'shared' });
    await settle();
    expect(ann.view().needs).toMatchObject([{ cost: 30, source: { need: { text: '' } } }]);
  });

  test('a staged step up quotes just the words that the others would read', async () => {
    const [ann] = (await gather()).people;
    const need = await ann.needs('vegan', 'private');
    const asked = async (input) => {
      await ann.agent('step_up', { need, ...input });
      return render(ann.session.state().staged.at(-1).question);
    };
    expect(await asked({ rung: 'topic' })).toMatch(/They would read “.+”/);
    expect(await asked({ rung: 'shared', words: 'nothing much' })).not.toContain('nothing much');
    const long = await ann.agent('step_up', { need, rung: 'topic', words: 'a'.repeat(41) });
    expect(long.error.code).toBe('invalid_input');
  });

  test('a person’s own answer outlasts a change to the place’s other facts', async () => {
    const { people, settle } = await gather();
    const [ann, ben] = people;
    const need = await ben.needs('a fireplace that crackles', 'private');
    await ben.does('answer_need', { need, option: 'n6', verdict: 'out' });
    await ann.does('attest_fact', { option: 'n6', fact: 'dog', value: 'yes' });
    await settle();
    await ben.does('answer_need', { need, option: 'n7', verdict: 'out' });
    expect(ben.view().counts.out).toBe(2);
  });

  test('a withdrawn need stays withdrawn, whatever another device did to it meanwhile', async () => {
    const { people, pair, settle } = await gather();
    const [ann, ben] = people;
    const need = await ben.needs('vegan', 'private');
    const tablet = await pair(ben, 'own-device');
    tablet.setOnline(false);
    await ben.does('withdraw_need', { need });
    for (const aside of [true, false]) await tablet.does('set_need_aside', { need, aside });
    tablet.setOnline(true);
    await settle();
    expect(ann.view().allNeeds).toEqual([]);
  });
});
