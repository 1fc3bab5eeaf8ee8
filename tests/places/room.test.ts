import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { factsAbout } from '@parley/domain/kinds/place/facts/place-facts.ts';
import { openingWith } from '@parley/domain/kinds/place/kind.ts';
import { writePack } from '@parley/domain/region/pack/write-pack.ts';
import { render } from '@parley/domain/words/language.ts';
import { expect, test } from 'vitest';
import { createGroup } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';
import { read, TOWN } from './invented-town.ts';

const packOf = async (file) => unwrap(writePack(unwrap(await read(file)).region));
const inTown = async (...names) => createGroup(names, { opening: openingWith(await packOf(TOWN)) });
const placeCalled = (friend, name) =>
  friend.view().scene.world.places.find((place) => place.name === name);
const verdictOn = (friend, option) =>
  verdictAt(friend.view().verdicts, friend.view().options.positionOf(option));

test('Ann corrects a fact, Ben disputes it, and takes that back', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ben.needs('step-free');
  const option = placeCalled(ann, 'Pizza Uno').id;
  const says = async (friend, value) => {
    await friend.does('attest_fact', { option, fact: 'wheelchair', value });
    await settle();
    const fact = factsAbout(placeCalled(ben, 'Pizza Uno'), ben.view().scene).find(
      ({ key }) => key === 'wheelchair',
    );
    return [verdictOn(ben, option), render(fact.value), render(fact.source)];
  };

  expect(await says(ann, 'Yes')).toEqual(['works', 'yes', 'Ann on Jun 1, 2026']);
  expect(await says(ben, 'no')).toEqual([
    'unverified',
    'disputed',
    '“yes” from Ann on Jun 1, 2026 and “no” from Ben on Jun 1, 2026',
  ]);
  expect(await says(ben, '')).toEqual(['works', 'yes', 'Ann on Jun 1, 2026']);
  expect(await says(ann, '')).toEqual(['out', 'no', 'Invented']);
  expect(
    await ann.tries('attest_fact', { option, fact: 'wheelchair', value: 'sort of' }),
  ).toMatchObject({ code: 'bad_value' });
  expect(await ann.tries('attest_fact', { option, fact: '__proto__', value: 'yes' })).toMatchObject(
    { code: 'unknown_fact' },
  );
});

test('the facts worth checking are the same with and without a private need', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ann.needs('step-free');
  await settle();
  const before = (await ann.call('list_open_facts')).places;
  expect(before.map(({ name, facts }) => `${name}: ${facts}`).sort()).toEqual([
    'Thai Haus: wheelchair',
    'Кафана: wheelchair',
  ]);

  await ben.needs('no pubs, vegan', 'private');
  await settle();
  for (const friend of [ann, ben])
    expect((await friend.call('list_open_facts')).places).toEqual(before);
});

test('a shared distance from home shows others a cell, and neither the point nor its name', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ben.does('set_origin', { lat: 52.5198765, lon: 13.4023456, name: 'Linden Street 5' });
  await ben.needs('within 1 km of home');
  await settle();

  expect(ann.brief()).toEqual(['Within 1 km of a rough starting point']);
  expect(ann.view().counts).toMatchObject({ works: 2, unscreened: 1, out: 3 });
  const { ledger, slots } = ann.replica.state();
  expect(JSON.stringify([ledger.records, slots])).not.toMatch(/5198765|4023456|Linden/);
});

test('a private distance shorter than its cell is no dead end', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ben.does('set_origin', { lat: 52.5202, lon: 13.4013 });
  await ben.needs('within 200 m', 'private');
  await settle();
  expect(ben.view().counts.works).toBeGreaterThan(0);
  expect([ann.view().situation, ben.view().situation]).toEqual(['open', 'open']);
});

test('the organiser is offered the smallest widening that helps', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ann.does('set_area', { lat: 52.52, lon: 13.4, metres: 500 });
  await ben.needs('pizza');
  await settle();
  expect(await ben.toolNames()).not.toContain('set_area');
  expect(ann.view().offers.map(({ change, gain }) => [change.rule.metres, gain])).toEqual([
    [1500, 1],
  ]);
});

test('a further pack keeps needs, proposals and approvals, but a changed fact asks again', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  const option = placeCalled(ann, 'Café Öl').id;
  await ben.needs('vegan');
  await settle();
  await ben.does('propose_option', { option });
  const [{ id: proposal, digest }] = ben.view().proposals;

  await ann.does('add_pack', {
    pack: await packOf('name,lat,lon,vegan\nCafé Öl,52.5201,13.4012,no\nFar Out,52.6,13.5,yes'),
  });
  await settle();
  expect(ben.view().counts).toMatchObject({ works: 3, unverified: 2, out: 1 });
  expect(ben.view().proposals).toMatchObject([{ id: proposal, digest }]);

  await ann.does('attest_fact', { option, fact: 'price', value: '30–40 €' });
  expect(ann.view().proposals[0].digest).not.toBe(digest);
  expect(await ann.tries('add_pack', { pack: Uint8Array.of(1, 2) })).toMatchObject({
    code: 'pack_damaged',
  });
});

test('a place added by hand reaches everyone, unverified, and only once', async () => {
  const {
    people: [ann, ben],
    settle,
  } = await inTown('Ann', 'Ben');
  await ann.needs('vegan');
  const stall = { name: 'Soup Stall', lat: 52.51, lon: 13.41, type: 'fast_food' };
  const { option } = await ben.does('add_place', stall);
  await settle();
  expect(verdictOn(ann, option)).toBe('unverified');
  expect(
    await ann.tries('add_place', { ...stall, name: 'soup stall', lat: 52.5101 }),
  ).toMatchObject({ code: 'place_exists' });
  expect(await ann.tries('add_place', { ...stall, lat: 13.41, lon: 52.51 })).toMatchObject({
    code: 'too_far',
  });
});

test('hours that are there but unclear leave a place unverified, and are no thing to ask', async () => {
  const list = 'Name,Latitude,Longitude,Opening hours\nInn,50.1,8.2,Mo-Fr 20:00-17:00+';
  const [ann] = (await createGroup(['Ann'], { opening: openingWith(await packOf(list)) })).people;
  await ann.needs('open Thursday 09:00 to 10:00');
  expect(ann.view().needs.filter(({ isQuestion }) => isQuestion)).toEqual([]);
  expect(verdictOn(ann, placeCalled(ann, 'Inn').id)).toBe('unverified');
});
