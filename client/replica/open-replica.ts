import { FORMAT_VERSION } from '@parley/domain/records/envelope.ts';
import type { DeviceId } from '@parley/domain/records/ids.ts';
import { identityOf } from '@parley/domain/records/keys.ts';
import { readRecord } from '@parley/domain/records/signed-record.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Slot } from '@parley/domain/room/ledger.ts';
import { standsInForOrganiser } from '@parley/domain/room/membership/fold.ts';
import { shutOut, standInOnly } from '@parley/domain/room/membership/rights.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { equalFlat } from 'lib0/array';
import { equalFlat as hasSameFields } from 'lib0/object';
import type { Device } from './device.ts';
import { RoomCopy, roomUnknown } from './room-copy.ts';
import {
  findOrMakeInvitation,
  fragmentOf,
  makeInvitation,
  makeInvitations,
} from './entering/invitations.ts';
import type { Replica, ReplicaState } from './replica.ts';
import { forgetRoom, type SavedRoom } from './saved-room.ts';
import type { RoomChannel } from './channels/room-channel.ts';
import { unsentSlotsIn } from './channels/unsent-slots.ts';
import { KeyChores } from './keys/key-chores.ts';
import { writeSlotRecords } from './slots/slot-writing.ts';
import { fillOf } from './room-size.ts';
import { appendRecords } from './writing.ts';
import { unbox } from '@parley/domain/records/boxes.ts';
import { proveWithPasskey } from './passkeys.ts';
import { exportRoom } from './entering/export-room.ts';

const MAX_FAILURES = 3;
const RETRY_MS = 5000;

const roomDamaged = (): Refusal =>
  refuse(
    'room_damaged',
    say('This device has lost its copy of the room. Open a link to it again.'),
  );

/** `fetched` is the open channel of a visit, at one of the saved keys. */
export async function openReplica(
  device: Device,
  saved: SavedRoom,
  fetched?: RoomChannel,
): Promise<Result<Replica>> {
  const entry = await readRecord(saved.entry);
  if (!entry) return roomDamaged();
  const identity = await identityOf<DeviceId>(saved.deviceSecret);
  const self = { saved, entry, identity };
  const copy = new RoomCopy(device, self, onChange);
  const chores = new KeyChores(copy, onChange);
  const listeners = new Set<() => void>();

  let phase: 'opening' | 'open' | 'closed' = 'opening';
  let queue: Promise<unknown> = Promise.resolve();
  let turns = 0;
  let areChoresDue = false;
  let failures = 0;
  let trouble: Refusal | undefined;
  let last: ReplicaState | undefined;
  let isStale = true;

  /** One thing at a time, and none of them waits for the network. */
  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    turns += 1;
    const done = queue.then(work).finally(() => (turns -= 1));
    queue = done.catch(() => {});
    return done;
  }

  function onChange(): void {
    isStale = true;
    if (phase !== 'open') return;
    chores.steer();
    if (!areChoresDue) void inTurn(doChores);
    areChoresDue = true;
    publish();
  }

  async function doChores(): Promise<void> {
    areChoresDue = false;
    if (phase !== 'open' || failures >= MAX_FAILURES) return;
    const done = await chores.advance();
    trouble = done.ok ? undefined : done;
    failures = done.ok || !areChoresDue ? 0 : failures + 1;
    // A failure that stirs up the next attempt by itself, as a full store can, must not spin.
    if (failures === MAX_FAILURES) setTimeout(resume, RETRY_MS).unref?.();
    isStale = true;
    publish();
  }

  function resume(): void {
    failures = 0;
    onChange();
  }

  let published: ReplicaState | undefined;
  function publish(): void {
    if (listeners.size === 0 || published === state()) return;
    published = state();
    for (const listener of listeners) listener();
  }

  let slotsFolded: { ledger: unknown; edition: number; slots: readonly Slot[] } | undefined;
  function currentSlots(): readonly Slot[] {
    const [{ ledger }, { edition }] = [copy.membership, copy.slots];
    if (slotsFolded?.ledger !== ledger || slotsFolded.edition !== edition) {
      const slots = copy.slots.fold(ledger.roster);
      const before = slotsFolded?.slots ?? [];
      slotsFolded = { ledger, edition, slots: equalFlat(before, slots) ? before : slots };
    }
    return slotsFolded.slots;
  }

  function state(): ReplicaState {
    if (last && (!isStale || phase === 'closed')) return last;
    isStale = false;
    const { ledger } = copy.membership;
    const role = ledger.roster.deviceOf(self.entry)?.role;
    const shutOutBecause = chores.exclusion()?.reason;
    const status = chores.status();
    const sync = { ...status, trouble: status.trouble ?? trouble };
    const isOutdated = ledger.roster.version > FORMAT_VERSION;
    const next: ReplicaState = {
      ledger,
      slots: currentSlots(),
      self: keepIfSame(last?.self, {
        member: saved.member,
        device: identity.id,
        role: role ?? 'person',
      }),
      standing: shutOutBecause ? 'shut-out' : isOutdated ? 'outdated' : role ? 'member' : 'waiting',
      shutOutBecause,
      fill: fillOf(copy.newest, ledger.roster),
      sync: keepIfSame(last?.sync, sync),
    };
    return (last = keepIfSame(last, next));
  }

  function write<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    return inTurn(async () => {
      const loaded = phase === 'open' ? await copy.loadKeys() : roomUnknown();
      if (!loaded.ok) return loaded;
      const { standing } = state();
      if (standing === 'outdated')
        return refuse('update_needed', say('This room needs a newer Parley. Reload to update.'));
      if (standing !== 'member') return shutOut();
      const wasSafe = copy.safe !== undefined;
      const ready = await chores.secrets.advance();
      const result = ready.ok ? await work() : ready;
      // Here, so that no room key is made, and no link given out, without the secret that goes with it.
      // If it fails, the chores try again and say so.
      await chores.secrets.advance();
      isStale = true;
      if (wasSafe && !copy.safe) chores.hurry();
      return result;
    });
  }

  async function end(how: 'close' | 'erase'): Promise<void> {
    if (phase === 'closed' && how === 'close') return;
    if (phase === 'open') state();
    phase = 'closed';
    await queue;
    await chores.end(how);
    for (const channel of copy.channels.values()) await channel[how](saved.room);
  }

  async function start(): Promise<Result<unknown>> {
    if (fetched) copy.takeOver(fetched);
    const loaded = await copy.loadKeys();
    if (!loaded.ok) return loaded;
    if (!copy.fold() || !copy.history.has(self.entry.id)) return roomDamaged();
    const received = await chores.secrets.receive();
    if (!received.ok) return received;
    // A device that has only just come in holds its entry in the vault alone.
    const { newest } = copy;
    const isNew = [...copy.channels.values()].every(({ records }) => !records.has(self.entry.id));
    const added = isNew ? await newest.add([self.entry]) : loaded;
    return added.ok ? chores.start() : added;
  }

  const replica: Replica = {
    room: saved.room,
    state,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    append: (bodies, options) =>
      write(() => appendRecords(copy, bodies, options?.throughAgent ?? false)),
    writeSlots: (writes) => write(() => writeSlotRecords(copy, writes)),
    unsentSlots: () => unsentSlotsIn(copy.newest),
    inviteFragment: () => write(() => findOrMakeInvitation(copy)),
    invite: (wish) => write(() => makeInvitation(copy, wish)),
    inviteEach: (wishes) => write(() => makeInvitations(copy, wishes)),
    unbox: async (box) => unbox(box, identity),
    async fragmentOf(id) {
      const invitation = copy.roster.invitations.get(id);
      return invitation && fragmentOf(copy, invitation);
    },
    async proveConsent(digest) {
      if (standsInForOrganiser(copy.roster, entry!, NOW)) return standInOnly();
      if (!copy.roster.requiresPasskey(NOW)) return ok(undefined);
      return proveWithPasskey(device, replica, digest);
    },
    exportFile: async (passphrase) => exportRoom(copy, passphrase),
    memo: {
      get: (name) => device.host.vault.get(`${name}/${saved.room}`),
      set: (name, value) =>
        inTurn(async () =>
          phase === 'open'
            ? device.host.vault.update(`${name}/${saved.room}`, () => value)
            : roomUnknown(),
        ),
    },
    async idle() {
      const wasBusy = turns > 0;
      while (turns > 0) await queue;
      return wasBusy;
    },
    close: () => end('close'),
    async erase() {
      await end('erase');
      return forgetRoom(device.host.vault, saved.room);
    },
  };

  const started = await start();
  if (!started.ok) {
    await end('close');
    return started;
  }
  phase = 'open';
  onChange();
  return ok(replica);
}

/** So that whoever watches the state can tell by identity what has changed. */
function keepIfSame<Value extends object>(old: Value | undefined, next: Value): Value {
  return old && hasSameFields(old, next) ? old : next;
}
