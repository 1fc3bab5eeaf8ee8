import { loadRoom } from '@parley/client/replica/saved-room.ts';
import { createRoom, joinRoom, reopenRoom } from '@parley/client/replica/rooms.ts';
import type { Surroundings } from '@parley/client/session/executor.ts';
import { createSyncedHost } from '@parley/client/sync/synced-host.ts';
import { seededRandom } from '@parley/domain/seeded-random.ts';
import { openingRecords, type DecisionPlan } from '@parley/domain/commands/decisions.ts';
import { sealingKeyOf, type SealingKey } from '@parley/domain/records/sealing.ts';
import type { Frame } from '@parley/domain/wire/frames.ts';
import { befriend, type Friend } from './group.ts';
import { unwrap } from './replicas.ts';
import { takeOverTime } from './virtual-time.ts';
import { createWire, memoryStorage } from './wire.ts';

export type Phone = ReturnType<Town['addPhone']>;
export type Town = ReturnType<typeof createTown>;

/** Whole devices on the real channel and the real relay logic, in virtual time, from one seed. */
export function createTown(
  seed: number,
  {
    flags = [] as string[],
    surroundings = {} as Partial<Surroundings>,
    importsSettled = async () => {},
  } = {},
) {
  const time = takeOverTime(seed, importsSettled);
  const random = seededRandom(seed);
  const wait = (least: number, most: number, action: () => void) => {
    const timer = setTimeout(action, least + random() * (most - least));
    return () => clearTimeout(timer);
  };
  const wire = createWire({ flags, wait });
  const phones: Phone[] = [];
  const keys = new Map<string, SealingKey>();
  /** The share of record frames that are lost, repeated or overtaken. */
  const weather = { roughness: 0, daysSkipped: 0 };

  function carry(frame: Frame | undefined, deliver: () => void) {
    const isRough = frame?.type === 'records' && random() < weather.roughness;
    const copies = isRough ? Math.floor(random() * 3) : 0;
    if (!isRough) deliver();
    for (let copy = 0; copy < copies; copy++) wait(0, 2000, deliver);
  }

  function addPhone(name: string) {
    const label = `${name} ${phones.length}`;
    const storage = memoryStorage();
    const line = wire.addDevice(label, undefined, carry);
    const chance = {
      now: () => Date.now() + weather.daysSkipped * 86_400_000,
      randomBytes: (length: number) => Uint8Array.from({ length }, () => random() * 256),
    };
    const boot = () => ({ host: createSyncedHost(storage, line.network, wait), chance });

    const phone = {
      name,
      label,
      storage,
      isOnline: true,
      device: boot(),
      friend: undefined as unknown as Friend,
      setOnline(isOnline: boolean) {
        phone.isOnline = isOnline;
        line.setOnline(isOnline);
        if (isOnline) phone.device.host.connection.nudge();
      },
      /** Gives false if it did not get in. */
      async enter(opening: ReturnType<typeof reopenRoom>) {
        const replica = await time.until(opening);
        if (!replica.ok) return phone.device.host.close().then(() => false);
        phone.friend = await befriend(
          Object.assign(replica.value, { device: phone.device }) as any,
          // Time stands still while a command runs.
          { patienceMs: 0, ...surroundings },
        );
        if (!phones.includes(phone)) phones.push(phone);
        return true;
      },
      async shutDown() {
        await time.until(phone.friend.session.close());
        await time.until(phone.device.host.close());
      },
      async restart() {
        await phone.shutDown();
        phone.device = boot();
        return phone.enter(reopenRoom(phone.device, phone.friend.replica.room));
      },
      saved: async () => (await loadRoom(storage.vault, phone.friend.replica.room))!,
    };
    return phone;
  }

  async function pass(ms: number, tick?: number) {
    await time.pass(ms, tick);
    for (const { friend } of phones) await friend.session.settled();
  }

  return {
    wire,
    random,
    weather,
    phones,
    addPhone,
    pass,
    until: time.until,
    async openRoom(name: string, plan: Partial<DecisionPlan>) {
      const phone = addPhone(name);
      await phone.enter(createRoom(phone.device, { name, title: 'Our plan' }));
      const { replica, session } = phone.friend;
      const opening = await openingRecords(
        { kind: 'place', title: 'Our plan', ...plan },
        session.surroundings,
      );
      unwrap(await replica.append(unwrap(opening).records));
      await session.settled();
      return phone;
    },
    async join(name: string, link: string) {
      const phone = addPhone(name);
      return (await phone.enter(joinRoom(phone.device, link, { name }))) ? phone : undefined;
    },
    /** Every room key that any device has held when this was called, by address. */
    async roomKeys() {
      for (const phone of phones) {
        for (const key of await Promise.all((await phone.saved()).keys.map(sealingKeyOf)))
          keys.set(key.address, key);
      }
      return keys;
    },
    async close() {
      try {
        for (const phone of phones) await phone.shutDown();
      } finally {
        time.giveBack();
      }
    },
  };
}
