import { shortDigestOf } from '@parley/domain/records/digest.ts';
import { checkContent } from '@parley/domain/records/envelope.ts';
import type { SlotKey } from '@parley/domain/records/ids.ts';
import { signerOf } from '@parley/domain/records/keys.ts';
import {
  type Readers,
  readSlot,
  signSlot,
  type SlotOwner,
  type SlotRecord,
} from '@parley/domain/records/slot-record.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { SlotWrite } from '@parley/domain/room/ledger.ts';
import { agentsOf, type OwnSlot } from '@parley/domain/room/membership/own-slots.ts';
import { personOnly } from '@parley/domain/room/membership/rights.ts';
import type { SeatDevice } from '@parley/domain/room/membership/roster.ts';
import { signingGeneration } from '@parley/domain/room/membership/secrets.ts';
import { sharingOf } from '@parley/domain/room/membership/slot-readers.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { RoomCopy } from '../room-copy.ts';
import { refusalOfSize } from '../room-size.ts';

export interface SlotDraft extends SlotWrite {
  /** The seed of the key to write under, if not that of the slot which stands for this name. */
  readonly seed?: Uint8Array | undefined;
}

const secretAwaited = (): Refusal =>
  refuse('secret_awaited', say('This device is waiting for a new key. Try again in a moment.'));

/** A slot keeps its key for good, so that no change of secret moves it, or points at it. */
export function seedOf({ versions }: OwnSlot): Uint8Array {
  return (versions.find(({ role }) => role === 'person') ?? versions[0]!).own.seed;
}

export async function writeSlotRecords(
  copy: RoomCopy,
  writes: readonly SlotDraft[],
): Promise<Result<void>> {
  if (writes.length === 0) return ok(undefined);
  const signed = await signSlots(copy, writes);
  if (!signed.ok) return signed;
  const { newest } = copy;
  return (
    refusalOfSize(newest, copy.roster, signed.value) ?? newest.add(signed.value, 'addUnlinked')
  );
}

export async function signSlots(
  copy: RoomCopy,
  writes: readonly SlotDraft[],
): Promise<Result<SlotRecord[]>> {
  const { self, slots, newest, roster, keyring } = copy;
  const device = roster.deviceOf(self.entry)!;
  const generation = keyring.current(roster, device);
  if (!generation) return secretAwaited();
  const signing = signingGeneration(roster, device, generation);

  const counters = new Map<SlotKey, number>();
  const readersOfKeys = new Map<string, Readers>();
  const records: SlotRecord[] = [];
  for (const write of writes) {
    const { name, shown, kept } = write;
    const checked = checkContent([name, shown, kept]);
    if (!checked.ok) return checked;
    if (device.role === 'agent' && sharingOf(name) === 'personal') return personOnly();

    const slot = slotToWrite(copy, device, name);
    const readers = readersOf(copy, device, write, slot, readersOfKeys);
    // An agent from version 1 has only its person's first secret, until it is given its own.
    const owner: SlotOwner = keyring.ownerFor(readers, generation) ?? keyring.owners[0]!;
    const source = keyring.ownerFor(readers, signing) ?? owner;
    const seed = write.seed ?? (slot ? seedOf(slot) : await source.seedFor(name));
    const { id: key } = await signerOf<SlotKey>(seed);
    const counter = (counters.get(key) ?? slots.counterOf(key)) + 1;
    counters.set(key, counter);
    readersOfKeys.set(shortDigestOf(key), readers);
    const version = { name, shown, kept, counter, seed };
    const bytes = await signSlot(version, newest.key.id, owner, self.identity);
    records.push((await readSlot(bytes, owner))!);
  }
  return ok(records);
}

function slotToWrite(
  { slots, roster }: RoomCopy,
  { role }: SeatDevice,
  name: string,
): OwnSlot | undefined {
  const slot = slots.own(roster).get(name)?.[0];
  const isAgentsOwn = role === 'person' && sharingOf(name) === 'apart' && !slot?.isPersons;
  return isAgentsOwn && slot?.versions[0]!.own.owner.readers !== 'person' ? undefined : slot;
}

/** `written` has the readers of the slots just written, by the id of the need in each. */
function readersOf(
  { slots, roster }: RoomCopy,
  device: SeatDevice,
  { name, agent }: SlotWrite,
  slot: OwnSlot | undefined,
  written: ReadonlyMap<string, Readers>,
): Readers {
  const sharing = sharingOf(name);
  if (sharing === 'common') return 'agents';
  if (device.role === 'agent') return device.invitation!;
  const agents = agentsOf(roster, device.member);
  const ifStillIn = (readers: Readers | undefined): Readers =>
    agents.find(({ invitation }) => invitation === readers)?.invitation ?? 'person';

  if (sharing === 'following') {
    const [, id] = name.split(' ');
    const own = [...slots.own(roster).values()].flat();
    const readers = written.get(id!) ?? own.find(({ key }) => shortDigestOf(key) === id)?.readers;
    return readers ? ifStillIn(readers) : 'agents';
  }
  if (sharing !== 'chosen') return 'person';
  return ifStillIn(
    agent === undefined ? slot?.readers : agents.find(({ id }) => id === agent)?.invitation,
  );
}
