import { DAY } from '@parley/domain/calendar/days.ts';
import { confide } from '@parley/domain/privacy/confided.ts';
import { describe, expect, it } from 'vitest';
import {
  askForSeat,
  createWorld,
  letStandIn,
  namesIn,
  note,
  notesIn,
  unwrap,
} from '../../tests/support/replicas.ts';
import { joinRoom } from './rooms.ts';

const need = { name: 'need', shown: 'effect', kept: 'private' };
const selfOf = (person) => person.state().self;
const about = (type, person) => ({
  type,
  member: selfOf(person).member,
  device: selfOf(person).device,
});
const organiserFor = (person) =>
  person.state().ledger.members.get(person.state().ledger.organiser).name;
const answer = (person, type) =>
  person.append([{ type, request: [...person.state().ledger.roster.seatRequests.keys()].at(-1) }]);
const setOnline = (person, isOnline) => person.device.host.setOnline(isOnline);

async function does(world, person, ...bodies) {
  const ids = unwrap(await person.append(bodies));
  await world.settle();
  return ids;
}

describe('a request for a seat', () => {
  it('waits for another member', async () => {
    const world = createWorld();
    const [ann, old] = await world.gather('Ann', 'Ben');
    const fresh = await askForSeat(world, unwrap(await ann.inviteFragment()), old);
    expect(fresh.state().standing).toBe('waiting');
    expect(await fresh.append([note('too soon')])).toMatchObject({ code: 'shut_out' });
    expect(await answer(old, 'seat.confirmed')).toMatchObject({ code: 'no_such_member' });

    unwrap(await answer(ann, 'seat.confirmed'));
    await world.settle();
    await does(world, fresh, note('back'));
    expect(ann.state().ledger.records.at(-1).member).toBe(selfOf(old).member);
    expect([namesIn(ann), notesIn(old)]).toEqual([['Ann', 'Ben'], ['back']]);
  });

  it('can be declined, after which that browser can still join as someone new', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    const link = unwrap(await ann.inviteFragment());
    const eve = await askForSeat(world, link, ben);
    unwrap(await answer(ben, 'seat.declined'));
    await world.settle();
    expect(eve.state().shutOutBecause).toBe('declined');
    expect(await answer(ann, 'seat.confirmed')).toMatchObject({ code: 'nothing_to_change' });
    await eve.close();
    await world.adopt(eve.device, joinRoom(eve.device, link, { name: 'Eve' }));
    expect(namesIn(ann)).toEqual(['Ann', 'Ben', 'Eve']);
  });
});

describe('a stand-in whom Eve confirmed herself', () => {
  it('is undone with all that it said, by the phone that was offline', async () => {
    const world = createWorld();
    const [ann, ben, eve] = await world.gather('Ann', 'Ben', 'Eve');
    setOnline(ben, false);
    const impostor = await letStandIn(world, eve, ben);
    await does(world, impostor, note('not Ben’s words'));
    await does(world, ann, note('built on them'));
    expect(await eve.append([about('seat.settled', impostor)])).toMatchObject({
      code: 'organiser_only',
    });
    setOnline(ben, true);
    await world.settle();
    await does(world, ben, about('seat.undone', impostor), note('after'));

    expect(notesIn(ann)).toEqual(['built on them', 'after']);
    expect(impostor.state().shutOutBecause).toBe('undone');
    expect(notesIn(impostor)).not.toContain('after');
  });

  it('gets neither the organiser’s role, nor her consent, nor what is confided to her', async () => {
    const world = createWorld();
    const [ann, eve] = await world.gather('Ann', 'Eve');
    const impostor = await letStandIn(world, eve, ann);
    const attempts = [
      impostor.proveConsent('digest'),
      impostor.invite({ admits: 'own-device' }),
      ...[
        about('member.removed', eve),
        about('organiser.named', eve),
        about('organiser.backed', eve),
        about('device.dropped', ann),
        about('seat.settled', impostor),
        { type: 'member.left' },
      ].map((body) => impostor.append([body])),
    ];
    for (const attempt of attempts) expect(await attempt).toMatchObject({ code: 'stand_in' });

    await does(world, impostor, { type: 'approval' });
    const { ledger } = eve.state();
    const approval = ledger.records.at(-1);
    expect([approval.byOrganiser, ledger.showsConsent(approval, 'digest')]).toEqual([false, false]);
    const readersOf = (writer) =>
      confide(
        'a secret',
        { members: [ledger.organiser], withAgents: true },
        { ledger, ...selfOf(writer) },
        eve.device.chance,
      ).grants.map(({ to }) => to);
    const boxOf = (person) => ledger.roster.deviceOf(selfOf(person)).box;
    expect([readersOf(eve), readersOf(impostor)]).toEqual([
      [boxOf(ann)],
      [ann, impostor].map(boxOf),
    ]);
  });

  it('cannot make the seat’s effects lapse, which would show whose they are', async () => {
    const world = createWorld();
    const [ann, ben, eve] = await world.gather('Ann', 'Ben', 'Eve');
    await ben.writeSlots([need]);
    await world.settle();
    setOnline(ben, false);
    const impostor = await letStandIn(world, eve, ben);
    await does(world, ann, { type: 'door.closed' });
    expect(eve.state().ledger.roster.deviceOf(selfOf(impostor)).seenUnder).toBe(1);
    expect(impostor.state().slots).toEqual([{ key: ben.state().slots[0].key, shown: 'effect' }]);
  });
});

describe('a stand-in who is who they say', () => {
  it('becomes a device like any other once an earlier one accepts it', async () => {
    const world = createWorld();
    const [old, ben] = await world.gather('Ann', 'Ben');
    const fresh = await letStandIn(world, ben, old);
    await does(world, old, about('seat.settled', fresh));
    expect(await old.append([about('seat.undone', fresh)])).toMatchObject({
      code: 'nothing_to_change',
    });
    await does(world, fresh, about('device.dropped', old), note('as organiser'));
    expect(old.state().shutOutBecause).toBe('dropped');
    expect(ben.state().ledger.records.find(({ body }) => body.type === 'note').byOrganiser).toBe(
      true,
    );
  });

  it('gets the seat from the organiser after a day of silence, and the old needs lapse', async () => {
    const world = createWorld();
    const [ann, old] = await world.gather('Ann', 'Ben');
    await old.writeSlots([need]);
    world.clock.now += 2 * DAY;
    const fresh = await letStandIn(world, ann, old);
    const move = about('seat.settled', fresh);
    expect(await ann.append([move])).toMatchObject({ code: 'seat_in_use' });
    world.clock.now += DAY;
    await does(world, old, note('still here'));
    expect(await ann.append([move])).toMatchObject({ code: 'seat_in_use' });
    world.clock.now += DAY;
    await does(world, fresh, note('back'));
    await does(world, ann, move, note('after'));

    expect([ann.state().slots, fresh.state().slots]).toEqual([[], []]);
    expect([old.state().shutOutBecause, notesIn(old)]).toEqual(['moved', ['still here', 'back']]);
    unwrap(await fresh.invite({ admits: 'own-device' }));
  });

  it('does not keep the others from replacing an organiser whose phone is gone', async () => {
    const world = createWorld();
    const [old, ben, cat] = await world.gather('Ann', 'Ben', 'Cat', 'Dan');
    const fresh = await letStandIn(world, ben, old);
    const takeover = { type: 'organiser.replaced' };
    await does(world, cat, about('organiser.backed', ben));
    expect(await ben.append([takeover])).toMatchObject({ code: 'organiser_present' });
    world.clock.now += DAY;
    await does(world, fresh, note('it is me'));
    await does(world, ben, takeover);
    unwrap(await fresh.proveConsent('digest'));

    const move = about('seat.settled', fresh);
    expect(await ben.append([move])).toMatchObject({ code: 'organiser_may_return' });
    world.clock.now += 7 * DAY;
    await does(world, ben, move);
    await does(world, fresh, { type: 'organiser.returned' });
    expect(organiserFor(ben)).toBe('Ann');
  });
});

describe('Eve under two names', () => {
  it('can outvote Ann, but neither remove her nor keep her from taking the role back', async () => {
    const world = createWorld();
    const [ann, eve, alias] = await world.gather('Ann', 'Eve', 'Alias');
    await does(world, alias, about('organiser.backed', eve));
    await does(world, eve, { type: 'organiser.replaced' });
    expect(await eve.append([about('member.removed', ann)])).toMatchObject({
      code: 'organiser_may_return',
    });
    await does(world, eve, about('organiser.named', alias));
    expect(await eve.append([{ type: 'organiser.returned' }])).toMatchObject({
      code: 'nothing_to_change',
    });

    await does(world, ann, { type: 'organiser.returned' });
    await does(world, ann, about('member.removed', eve), about('member.removed', alias));
    expect([organiserFor(ann), namesIn(ann)]).toEqual(['Ann', ['Ann']]);
  });
});
