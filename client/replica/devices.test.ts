import { describe, expect, it } from 'vitest';
import { createWorld, namesIn, note, notesIn, unwrap } from '../../tests/support/replicas.ts';
import { pairAgent } from '../tools/rooms/pairing.ts';
import { joinRoom } from './rooms.ts';

const need = (kept) => ({ name: 'need', shown: 'effect', kept });
const pair = async (world, person, admits) => world.join(unwrap(await person.invite({ admits })));
const selfOf = (person) => person.state().self;

describe('a second device', () => {
  it('is the same member with the same private needs, and outlives the first', async () => {
    const world = createWorld();
    const [ann, phone] = await world.gather('Ann', 'Ben');
    await phone.writeSlots([need('no alcohol')]);
    const link = unwrap(await phone.invite({ admits: 'own-device' }));
    await world.settle();
    phone.device.host.setOnline(false);
    const laptop = await world.join(link);
    expect(await joinRoom(world.addDevice(), link)).toMatchObject({ code: 'invitation_used' });

    await laptop.append([{ type: 'device.dropped', device: selfOf(phone).device }, note('after')]);
    await laptop.writeSlots([need('no beer')]);
    phone.device.host.setOnline(true);
    await world.settle();

    expect([namesIn(ann), notesIn(ann), ann.state().slots.length]).toEqual([
      ['Ann', 'Ben'],
      ['after'],
      1,
    ]);
    expect(laptop.state().slots[0].own.kept.map(({ value }) => value)).toEqual([
      'no alcohol',
      'no beer',
    ]);
    expect([phone.state().shutOutBecause, notesIn(phone)]).toEqual(['dropped', []]);
  });
});

describe('an agent', () => {
  it('writes as its person, but can neither consent nor change who is in the room', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    const agent = await pair(world, ann, 'own-agent');
    await ann.writeSlots([{ ...need('by Ann'), agent: selfOf(agent).device }]);
    await world.settle();
    await agent.writeSlots([need('by her agent')]);
    await agent.append([{ type: 'approval' }]);
    await world.settle();

    const { ledger } = ben.state();
    const approval = ledger.records.at(-1);
    expect(approval).toMatchObject({
      member: selfOf(ann).member,
      role: 'agent',
      throughAgent: true,
    });
    expect(ledger.showsConsent(approval, 'digest')).toBe(false);
    expect(ann.state().slots[0].own.kept.map(({ role }) => role)).toEqual(['person', 'agent']);
    const attempts = [
      agent.append([{ type: 'member.removed', member: selfOf(ben).member }]),
      agent.append([{ type: 'member.left' }]),
      agent.invite({ admits: 'own-device' }),
      agent.inviteFragment(),
      ann.append([{ type: 'door.closed' }], { throughAgent: true }),
    ];
    for (const attempt of attempts) expect(await attempt).toMatchObject({ code: 'person_only' });
  });

  it('is revoked without ending the group’s link', async () => {
    const world = createWorld();
    const [ann] = await world.gather('Ann');
    const link = unwrap(await ann.inviteFragment());
    const agent = await pair(world, ann, 'own-agent');
    await ann.append([{ type: 'device.dropped', device: selfOf(agent).device }, note('after')]);
    expect(notesIn(await world.join(link, 'Ben'))).toEqual(['after']);
    expect([agent.state().shutOutBecause, notesIn(agent)]).toEqual(['dropped', []]);
    expect(await pairAgent(world.addDevice(), link, false)).toMatchObject({
      code: 'wrong_link',
    });
  });
});

describe('what a device will not write', () => {
  it('names the cause, and changes nothing', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben', 'Cat');
    const { ledger } = ben.state();
    const [{ id: invitation }] = ledger.roster.liveInvitations();
    const deep = Array.from({ length: 40 }).reduce((inner) => [inner], 0);
    const attempts = {
      organiser_only: { type: 'member.removed', member: selfOf(ann).member },
      no_such_device: { type: 'device.dropped', device: selfOf(ann).device },
      not_expired: { type: 'invitation.expired', invitation },
      too_few_backers: { type: 'organiser.replaced' },
      bad_name: { type: 'member.renamed', name: 'x'.repeat(41) },
      record_not_plain: { type: 'note', deep },
      record_too_large: { type: 'note', bytes: new Uint8Array(103_000) },
    };
    for (const [code, body] of Object.entries(attempts))
      expect(await ben.append([note('with it'), body])).toMatchObject({ code });
    expect(await ben.writeSlots([need(new Map())])).toMatchObject({ code: 'record_not_plain' });
    expect(ben.state().ledger).toBe(ledger);

    const large = new Uint8Array(102_000);
    unwrap(await ben.append([{ type: 'note', large }]));
    unwrap(await ben.writeSlots([need(large), { name: 'other', shown: large, kept: null }]));
  });

  it('asks for an update once the room’s version is raised', async () => {
    const world = createWorld();
    const [ann, ben] = await world.gather('Ann', 'Ben');
    await ann.append([{ type: 'room.upgraded', version: 3 }]);
    await world.settle();
    expect(ben.state().standing).toBe('outdated');
    expect(await ben.append([note('hello')])).toMatchObject({ code: 'update_needed' });
  });
});
