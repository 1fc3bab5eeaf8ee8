import type { Device } from '@parley/client/replica/device.ts';
import type { Replica } from '@parley/client/replica/replica.ts';
import { createRoom, joinRoom, visitRoom } from '@parley/client/replica/rooms.ts';
import { loadRoom } from '@parley/client/replica/saved-room.ts';
import {
  createMemoryNetwork,
  type MemoryHost,
  type MemoryNetwork,
} from '@parley/client/sync/memory-host.ts';
import { unbundled } from '@parley/domain/records/bundle.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import type { Result } from '@parley/domain/result.ts';

export type TestDevice = Device & { host: MemoryHost };
export type Person = Replica & { device: TestDevice };

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.code}: ${result.message.english}`);
  return result.value;
}

/** Resolves once no record is on its way and no replica has anything left to do. */
export async function settle(network: MemoryNetwork, replicas: Iterable<Replica>): Promise<void> {
  for (let wasBusy = true; wasBusy;) {
    const busy = await Promise.all([...replicas].map((replica) => replica.idle()));
    await network.settled();
    const again = await Promise.all([...replicas].map((replica) => replica.idle()));
    wasBusy = [...busy, ...again].includes(true);
  }
}

/** Devices on one in-memory network, with seeded keys and a clock that a test can move. */
export function createWorld(seed = 1) {
  const network = createMemoryNetwork();
  const random = seededRandom(seed);
  const clock = { now: Date.UTC(2026, 5, 1) };
  const replicas = new Set<Replica>();
  const chance = {
    now: () => clock.now,
    randomBytes: (length: number) => Uint8Array.from({ length }, () => random() * 256),
  };

  const world = {
    network,
    clock,
    settle: () => settle(network, replicas),
    addDevice: (): TestDevice => ({
      host: network.addHost(),
      chance,
      hesitationMs: 0,
      patienceMs: 2000,
    }),
    /** Takes a replica into the world, and lets everything settle. */
    async adopt(device: TestDevice, opening: Promise<Result<Replica>>): Promise<Person> {
      const person = Object.assign(unwrap(await opening), { device });
      replicas.add(person);
      await world.settle();
      return person;
    },
    async join(fragment: string, name = ''): Promise<Person> {
      await world.settle();
      const device = world.addDevice();
      return world.adopt(device, joinRoom(device, fragment, { name }));
    },
    /** The first opens a room, and the others join it by one link. */
    async gather(...names: string[]): Promise<Person[]> {
      const device = world.addDevice();
      const first = await world.adopt(
        device,
        createRoom(device, { name: names[0]!, title: 'Dinner' }),
      );
      const fragment = unwrap(await first.inviteFragment());
      const people = [first];
      for (const name of names.slice(1)) people.push(await world.join(fragment, name));
      await world.settle();
      return people;
    },
  };
  return world;
}

/** A new browser asks for the seat of `person`. */
export async function askForSeat(world, link: string, person: Replica): Promise<Person> {
  await world.settle();
  const device = world.addDevice();
  const visit = unwrap(await visitRoom(device, link));
  return world.adopt(device, visit.askForSeat(person.state().self.member));
}

/** A new browser asks for the seat of `person`, and `confirmer` lets it in. */
export async function letStandIn(world, confirmer: Replica, person: Replica): Promise<Person> {
  const standIn = await askForSeat(world, unwrap(await confirmer.inviteFragment()), person);
  const request = [...confirmer.state().ledger.roster.seatRequests.keys()].at(-1);
  unwrap(await confirmer.append([{ type: 'seat.confirmed', request }]));
  await world.settle();
  return standIn;
}

/** Every record that a member holds, as someone with their own code would read it. */
export async function wiretap({ device, room }: Person): Promise<Uint8Array[]> {
  const { keys } = (await loadRoom(device.host.vault, room))!;
  const key = await sealingKeyOf(keys.at(-1)!);
  const sealed = device.host.held().get(key.address)!;
  return (await Promise.all(sealed.map((each) => recordsUnder(key, each)))).flat();
}

/** The records in sealed bytes, if the key opens them. */
export async function recordsUnder(key, sealed: Uint8Array): Promise<Uint8Array[]> {
  const opened = await key.open(sealed);
  return (opened && (await unbundled(opened))) ?? [];
}

export const note = (text: string) => ({ type: 'note', text });

export const notesIn = (replica: Replica) =>
  replica.state().ledger.records.flatMap(({ body }) => (body.type === 'note' ? [body.text] : []));

/** Those who are in the room now. */
export const namesIn = (replica: Replica) =>
  [...replica.state().ledger.members.values()].flatMap(({ name, goneBy }) =>
    goneBy ? [] : [name],
  );
