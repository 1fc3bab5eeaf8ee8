import { contactsIn } from '@parley/domain/kinds/crew/secrets.ts';
import { tripKind } from '@parley/domain/kinds/trip/kind.ts';
import { describe, expect, test } from 'vitest';
import { createGroup, type Friend } from '../support/group.ts';

const termsOf = (friend: Friend): any => friend.view().scene.terms;

/** The organiser, on a phone and a laptop. */
async function twoDevices(kind: string) {
  const group = await createGroup(['Ann'], { kind, sample: true });
  const [phone] = group.people;
  const laptop = await group.pair(phone, 'own-device');
  return {
    phone,
    laptop,
    settle: group.settle,
    /** The phone edits first and the laptop later. The phone is busier, so it comes last in the fold. */
    async apart(earlier: () => Promise<unknown>, later: () => Promise<unknown>) {
      await group.settle();
      for (const each of [phone, laptop]) each.setOnline(false);
      for (let turn = 0; turn < 3; turn++)
        await phone.replica.append([{ type: 'test.filler', turn }]);
      await earlier();
      group.world.clock.now += 60_000;
      await later();
      for (const each of [phone, laptop]) each.setOnline(true);
      await group.settle();
    },
    both(read: (terms: any, friend: Friend) => unknown) {
      const [one, other] = [phone, laptop].map((each) => read(termsOf(each), each));
      expect(one).toEqual(other);
      return expect(one);
    },
    clock: group.world.clock,
  };
}

describe('a trip', () => {
  const sets = (friend, more, seen?) =>
    friend.does('set_trip', { settings: { ...(seen ?? termsOf(friend).settings), ...more }, seen });
  const edits = (friend, more) =>
    friend.does('edit_catalogue', { put: [{ ...termsOf(friend).items[0], ...more }] });

  test('keeps both devices’ settings, and the later where both changed one', async () => {
    const { phone, laptop, apart, both } = await twoDevices('trip');
    await apart(
      () => sets(phone, { buffer: 111, transferMinutes: 5, home: undefined }),
      () => sets(laptop, { usualContribution: 222, transferMinutes: 6 }),
    );
    both(({ settings }) => settings).toMatchObject({
      buffer: 111,
      usualContribution: 222,
      transferMinutes: 6,
    });
    both(({ settings }) => settings.home).toBeUndefined();
  });

  test('keeps a change that arrived while a form was open, whatever the clocks say', async () => {
    const { phone, laptop, settle, both, clock } = await twoDevices('trip');
    const seen = termsOf(phone).settings;
    clock.now += 60_000;
    await sets(laptop, { buffer: 111, transferMinutes: 5 });
    await settle();
    clock.now -= 30_000;
    await sets(phone, { transferMinutes: 6 }, seen);
    await settle();
    both(({ settings }) => settings).toMatchObject({ buffer: 111, transferMinutes: 6 });
  });

  test('never ends before it starts, though each edit was sound', async () => {
    const { phone, laptop, apart, both } = await twoDevices('trip');
    await sets(phone, { firstDay: '2027-05-10', lastDay: '2027-05-20' });
    await apart(
      () => sets(phone, { firstDay: '2027-05-18', buffer: 111 }),
      () => sets(laptop, { lastDay: '2027-05-12' }),
    );
    both(({ settings }) => settings).toMatchObject({
      firstDay: '2027-05-10',
      lastDay: '2027-05-12',
      buffer: 111,
    });
  });

  test('merges an item by field, and its tags one by one', async () => {
    const { phone, laptop, apart, both } = await twoDevices('trip');
    await edits(phone, { tags: ['quiet', 'old'] });
    await apart(
      () => edits(phone, { price: 999, tags: ['quiet', 'old', 'sauna'] }),
      () => edits(laptop, { name: 'Renamed', tags: ['quiet', 'views'] }),
    );
    both(({ items }) => items[0]).toMatchObject({ price: 999, name: 'Renamed' });
    both(({ items }) => items[0].tags.toSorted()).toEqual(['quiet', 'sauna', 'views']);
  });

  test('brings no removed item back, and says so to whoever had it open', async () => {
    const { phone, laptop, apart, both } = await twoDevices('trip');
    const [seen] = termsOf(phone).items;
    await apart(
      () => edits(phone, { price: 999 }),
      () => laptop.does('edit_catalogue', { remove: [seen.id] }),
    );
    both(({ items }) => items.some(({ id }) => id === seen.id)).toBe(false);
    const late = await phone.tries('edit_catalogue', { put: [{ ...seen, price: 1 }], seen });
    expect(late.code).toBe('removed_meanwhile');
  });

  test('loses none of a companion’s needs, and takes the later contribution', async () => {
    const { phone, laptop, apart, both } = await twoDevices('trip');
    const mia = { id: 'mia', name: 'Mia', contribution: 0, needs: [] };
    const ceiling = (amount) => ({
      rule: { is: 'ceiling', amount, currency: 'EUR' },
      required: true,
    });
    await phone.does('set_companion', { companion: mia });
    const says = (friend, amount) => async () => {
      await friend.does('set_companion', { companion: { ...mia, needs: [ceiling(amount)] } });
      await friend.does('contribute', { amount });
    };
    await apart(says(phone, 100), says(laptop, 200));
    both(({ companions }) => companions.find(({ id }) => id === 'mia').needs).toHaveLength(2);
    both(({ contributions }) => contributions.get(phone.id)).toBe(200);
  });

  test('folds entries of version 1 in their order, whole, whatever their clocks', async () => {
    const { phone } = await twoDevices('trip');
    const { settings } = termsOf(phone);
    const [first, second] = [
      { ...settings, buffer: 1 },
      { ...settings, transferMinutes: 2 },
    ];
    const entries: any = [first, second].map((each, at) => ({
      id: String(at),
      version: 1,
      at: 100 - at,
      role: 'person',
      byOrganiser: true,
      body: { type: 'settings', settings: each },
    }));
    const apart: any = { sees: () => false };
    expect(tripKind.foldTerms(entries, apart, []).settings).toEqual(second);
  });
});

test('a crew merges settings, jobs and volunteers, and takes the later hours and contact', async () => {
  const { phone, laptop, apart, both } = await twoDevices('crew');
  const { settings, jobs, resources } = termsOf(phone);
  const [[job], [resource]] = [jobs.values(), resources.values()];
  const edits = (friend, forSettings, forJob, forResource, end) => async () => {
    await friend.does('set_crew', { settings: { ...settings, ...forSettings } });
    await friend.does('edit_crew', {
      jobs: [{ ...job, ...forJob }],
      resources: [{ ...resource, ...forResource }],
      contacts: [[resource.id, `line ${end}`]],
    });
    await friend.does('set_hours', { resource: resource.id, available: [{ start: 0, end }] });
  };
  await apart(
    edits(phone, { kilometresAnHour: 77 }, { people: 9 }, { mostMinutes: 61 }, 1),
    edits(laptop, { transferMinutes: 88 }, { name: 'Gate' }, { name: 'Zed' }, 2),
  );
  both((terms) => terms.settings).toMatchObject({ kilometresAnHour: 77, transferMinutes: 88 });
  both((terms) => terms.jobs.get(job.id)).toMatchObject({ people: 9, name: 'Gate' });
  both((terms) => terms.resources.get(resource.id)).toMatchObject({ mostMinutes: 61, name: 'Zed' });
  both((terms) => terms.hours.get(resource.id).available).toEqual([{ start: 0, end: 2 }]);
  both((_, friend) => contactsIn(friend.view().scene as any).get(resource.id)).toBe('line 2');
});

describe('a cart', () => {
  test('prices a product that was renamed apart, and keeps both ways to be paid', async () => {
    const { phone, laptop, apart, both } = await twoDevices('cart');
    const { products } = termsOf(phone);
    const edits = (friend, more, payee) => async () => {
      await friend.does('edit_catalogue', { put: [{ ...products[0], ...more }] });
      await friend.does('set_payee', payee);
    };
    await apart(
      edits(phone, { price: 777 }, { link: 'https://pay.example/ann' }),
      edits(laptop, { name: 'Renamed' }, { holder: 'Ann', iban: 'DE89370400440532013000' }),
    );
    both((terms) => terms.products).toHaveLength(products.length);
    both((terms) => terms.products[0]).toMatchObject({ name: 'Renamed', price: 777 });
    both(({ payees }) => Object.keys(payees.get(phone.id)).sort()).toEqual(['account', 'link']);
  });

  test('keeps each weight of a split, and a later end to an agent’s mandate', async () => {
    const { people, settle } = await createGroup(['Ann', 'Ben'], { kind: 'cart' });
    const [ann] = people;
    for (const friend of people) friend.setOnline(false);
    for (const friend of people) {
      const change = { type: 'split', by: 'shares', weights: [[friend.id, 2]] };
      await friend.does('propose_change', { change });
    }
    for (const friend of people) friend.setOnline(true);
    await settle();
    expect([...termsOf(ann).basket.split.weights.values()]).toEqual([2, 2]);

    const { phone, laptop, apart, both } = await twoDevices('cart');
    await apart(
      () => phone.does('delegate_substitutes', { extra: 500 }),
      () => laptop.does('delegate_substitutes', { extra: null }),
    );
    both(({ mandates }) => mandates.size).toBe(0);
  });

  test('merges a line’s details, and takes the later quantity and tick', async () => {
    const { phone, laptop, apart, both } = await twoDevices('cart');
    const [line] = termsOf(phone).basket.lines.keys();
    const edits = (friend, details, quantity, state) => async () => {
      for (const change of [
        { type: 'amend', ...details },
        { type: 'quantity', quantity },
        { type: 'tick', state },
      ])
        await friend.does('propose_change', { change: { ...change, line } });
    };
    await apart(
      edits(phone, { shop: 'Corner', price: 2 }, 8, 'out_of_stock'),
      edits(laptop, { link: 'https://shop.example/a', price: 1 }, 7, 'bought'),
    );
    both(({ basket }) => basket.lines.get(line)).toMatchObject({
      quantity: 7,
      goods: { shop: 'Corner', link: 'https://shop.example/a', price: 1 },
    });
    both(({ basket }) => basket.ticks.get(line).state).toBe('bought');
  });
});

test('a report’s draft gets one version with both devices’ edits, and the later neighbourhood stands', async () => {
  const { phone, laptop, apart, both } = await twoDevices('report');
  const lamp = { description: 'The street light is out', address: 'Mill Lane 4' };
  const { draft } = await phone.does('report_civic_issue', lamp);
  const edits = (friend, fields, lat) => async () => {
    await friend.does('report_civic_issue', { draft, ...fields });
    await friend.does('set_neighbourhood', { area: { centre: { lat, lon: 7 } } });
  };
  await apart(
    edits(phone, { address: 'Mill Lane 6', lat: 50, lon: 7 }, 1),
    edits(laptop, { address: 'Mill Lane 8', description: 'It smells of gas' }, 2),
  );
  both(({ reports }) => reports.get(draft)).toMatchObject({
    toMerge: undefined,
    draft: {
      address: 'Mill Lane 8',
      point: { lat: 50, lon: 7 },
      description: 'It smells of gas',
      hazards: ['gas'],
    },
  });
  both(({ area }) => area.centre.lat).toBe(2);
});
