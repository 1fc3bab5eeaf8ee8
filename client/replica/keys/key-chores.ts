import type { RecordId } from '@parley/domain/records/ids.ts';
import type { KeyLetter } from '@parley/domain/records/letters.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { unmissedIn } from '@parley/domain/room/membership/vouching.ts';
import type { ChannelStatus } from '../../sync/channel.ts';
import { LetterDuty } from './letter-duty.ts';
import { type Delivery, owedByMember, owedByOutsider } from './deliveries.ts';
import type { RoomCopy } from '../room-copy.ts';
import { changeKey, isBundlingDue, isJammed, moveInto } from './key-change.ts';
import { KeySearch } from './key-search.ts';
import { devicesIn, OwnMailboxes } from './own-mailboxes.ts';
import { Pause } from '../pause.ts';
import type { RoomChannel } from '../channels/room-channel.ts';
import { amendRoom } from '../saved-room.ts';
import { farewellsOf, withdrawalsDue } from '../slots/farewells.ts';
import { mendSlots } from '../slots/mending.ts';
import { SecretChores } from '../slots/secret-chores.ts';
import { type Exclusion, exclusionOf } from '../standing.ts';

const HESITATION_MS = 750;
/** So many devices have a turn each. Each later turn is shared by twice as many as the last. */
const SINGLE_TURNS = 8;
/** About what a slow line sends in one hesitation. */
const BYTES_A_TURN = 50 * 1024;
const LONGEST_TURN = 20;
const SEEN_AFTER_TURNS = 4;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** All that a device does for a room without being asked: keys, mailboxes and expiry. */
export class KeyChores {
  readonly secrets: SecretChores;
  readonly #copy: RoomCopy;
  readonly #onChange: () => void;
  /** Only once a letter brings a key that this device lacks. */
  #search: KeySearch | undefined;
  readonly #letters: LetterDuty;
  readonly #mailboxes: OwnMailboxes;
  /** The newest address at which the keeper has had all of the room. */
  #filled: RoomChannel | undefined;
  #wasShutOut: boolean;
  #followed: RecordId | undefined;
  #farewells: Delivery[] | undefined;
  readonly #dutyPause: Pause;
  readonly #seenPause: Pause;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(copy: RoomCopy, onChange: () => void) {
    this.#copy = copy;
    this.secrets = new SecretChores(copy);
    this.#onChange = onChange;
    this.#letters = new LetterDuty(copy, onChange);
    this.#mailboxes = new OwnMailboxes(copy, onChange);
    this.#dutyPause = new Pause(onChange);
    this.#seenPause = new Pause(onChange);
    this.#wasShutOut = copy.self.saved.isShutOut;
    this.#followed = copy.self.saved.followed;
  }

  start(): Promise<Result<unknown>> {
    return this.#mailboxes.start();
  }

  exclusion(): Exclusion | undefined {
    return exclusionOf(this.#copy.roster, this.#copy.self.entry, this.#mailboxes.notices());
  }

  status(): ChannelStatus {
    const { newest } = this.#copy;
    const [room, mail] = [newest.status(), this.#mailboxes.status()];
    const isBetweenKeys = mail.link !== 'offline' && !this.exclusion();
    const isLive =
      room.link === 'live' && newest === this.#sendingChannel() && !this.secrets.isBehind;
    return {
      ...mail,
      ...room,
      hasKeeper: room.hasKeeper ?? mail.hasKeeper,
      link: isLive ? 'live' : isBetweenKeys ? 'catching-up' : 'offline',
      unkept: room.unkept + this.#letters.unkept,
      trouble: room.trouble ?? mail.trouble,
    };
  }

  /** Called at once on every change, so that nothing is sent under a key known to be unsafe. */
  steer(): void {
    const sending = this.#sendingChannel();
    for (const channel of this.#copy.channels.values()) channel.setConnected(channel === sending);
  }

  /** Whoever shuts someone out changes the key without waiting for anyone. */
  hurry(): void {
    this.#dutyPause.skip();
  }

  /** Takes the next steps. Each one that changes anything leads to another call. */
  async advance(): Promise<Result<unknown>> {
    const copy = this.#copy;
    const opened = await this.#mailboxes.openSpares();
    if (!opened.ok) return opened;
    if (this.#mailboxes.status().link !== 'live') await this.#letters.beginAgain();
    if (!copy.safe || this.#unknownKeys().length > 0) {
      const loaded = await copy.loadKeys();
      if (!loaded.ok) return loaded;
    }
    if (!this.#search && this.#unknownKeys().length > 0) {
      this.#search = new KeySearch(copy.device.host.vault, (key) => copy.openChannel(key));
    }
    const found =
      (await this.#search?.advance(this.#unknownKeys(), copy.membership)) ?? ok(undefined);
    if (!found.ok) return found;
    if (found.value) return copy.adopt(found.value.channel);
    this.steer();

    // Before any record that the summary replaces is let go of.
    const followed = copy.membership.ledger.summary?.offer;
    if (followed && followed !== this.#followed) {
      const saved = await this.#amend(() => ({ followed }));
      if (!saved.ok) return saved;
      this.#followed = followed;
    }

    const exclusion = this.exclusion();
    const isShutOut = exclusion !== undefined;
    if (isShutOut !== this.#wasShutOut) {
      this.#wasShutOut = isShutOut;
      await this.#amend(() => ({ isShutOut }));
    }
    const { entry } = copy.self;
    this.#farewells = exclusion && (this.#farewells ?? (await farewellsOf(copy, exclusion.reason)));
    const farewells = this.#farewells ?? [];
    if (exclusion?.toldOf)
      return this.#deliver([...owedByOutsider(copy.roster, exclusion.toldOf, entry), ...farewells]);
    const tended = await this.secrets.advance();
    if (!tended.ok) return tended;
    const sending = this.#sendingChannel();
    const moved = sending ? await moveInto(copy, sending) : ok(undefined);
    if (moved.ok && farewells.length > 0) return this.#deliver(farewells);
    if (!moved.ok || isShutOut || !copy.roster.deviceOf(entry)) return moved;

    const mended = await this.#mendSlots();
    const done = await this.#doDuty();
    const filled = done.ok ? await this.#fillMailboxes() : done;
    const seen = filled.ok ? await this.#sayKeyIsSeen() : filled;
    return seen.ok ? mended : seen;
  }

  async end(how: 'close' | 'erase'): Promise<void> {
    this.#dutyPause.reset();
    this.#seenPause.reset();
    clearTimeout(this.#expiry);
    await this.#search?.end(how);
    await this.#letters.end(how);
    await this.#mailboxes.end(how);
  }

  #unknownKeys(): KeyLetter[] {
    const { roster, channels, self } = this.#copy;
    const isOld = ({ key }: KeyLetter): boolean =>
      key.id !== roster.keys.at(-1)!.value &&
      (roster.serials.has(key.id) || roster.voidKeys.has(key.id));
    return this.#mailboxes
      .all()
      .flatMap(({ keyLetters }) => keyLetters)
      .filter((it) => it.room === self.saved.room && !channels.has(it.key.id) && !isOld(it));
  }

  #hasReadMail(): boolean {
    return (
      this.#mailboxes.areFetched() &&
      !(this.#search?.isReading(this.#unknownKeys()) ?? this.#unknownKeys().length > 0)
    );
  }

  /** A device reads its mailbox before it sends anything. A leaver stays to say that they left. */
  #sendingChannel(): RoomChannel | undefined {
    if (!this.#hasReadMail()) return undefined;
    const { roster, self, safe, newest } = this.#copy;
    const departure = roster.seats
      .get(self.entry.member)
      ?.cuts.find(({ reason }) => reason === 'left');
    if (departure?.by.device === self.entry.device) return newest;
    return this.exclusion() ? undefined : safe;
  }

  async #mendSlots(): Promise<Result<unknown>> {
    const copy = this.#copy;
    if (this.status().link !== 'live') return ok(undefined);
    const notices = this.#mailboxes.all().flatMap((mailbox) => mailbox.notices);
    const withdrawals = await withdrawalsDue(copy, notices);
    if (withdrawals.length > 0) return copy.newest.add(withdrawals, 'addUnlinked');
    const isPerson = copy.roster.deviceOf(copy.self.entry)?.role === 'person';
    return isPerson ? mendSlots(copy) : ok(undefined);
  }

  /** Changes the key if it is unsafe or jammed, ends the invitations whose time is up, or says who came too late. */
  async #doDuty(): Promise<Result<unknown>> {
    const copy = this.#copy;
    const { roster, safe, device, self } = copy;
    const now = device.chance.now();
    const live = roster.liveInvitations();
    const expired = live.filter(({ expiresAt }) => expiresAt <= now);
    this.#wakeIn(Math.min(...live.map(({ expiresAt }) => expiresAt - now).filter((ms) => ms > 0)));

    const bodies = [
      ...expired.map(({ id }) => ({ type: 'invitation.expired', invitation: id })),
      ...(copy.slots.size > 0 && !roster.isStandIn(self.entry, NOW) ? unmissedIn(roster) : []),
    ];
    const needsKey = !safe || isJammed(safe, roster);
    if (!needsKey && bodies.length === 0) {
      this.#dutyPause.reset();
      return isBundlingDue(copy) ? changeKey(copy) : ok(undefined);
    }
    const isReady = needsKey ? this.#hasReadMail() : safe.status().link === 'live';
    const isPerson = roster.deviceOf(self.entry)?.role === 'person';
    if (!isReady || !isPerson || !this.#isOwnTurn()) return ok(undefined);
    return needsKey ? changeKey(copy) : safe.add(await copy.sign(bodies));
  }

  #isOwnTurn(): boolean {
    const rank = devicesIn(this.#copy.roster).findIndex(
      ({ id }) => id === this.#copy.self.entry.device,
    );
    const turn =
      rank < SINGLE_TURNS
        ? rank + 1
        : SINGLE_TURNS + Math.floor(Math.log2(rank / SINGLE_TURNS)) + 1;
    // A turn lasts until the one before can have sent the room, or each would send a copy.
    const length = Math.min(Math.ceil(this.#copy.newest.usage.bytes / BYTES_A_TURN), LONGEST_TURN);
    return this.#dutyPause.isOverAfter(this.#turns(1 + (turn - 1) * length));
  }

  #turns(count: number): number {
    return count * (this.#copy.device.hesitationMs ?? HESITATION_MS);
  }

  /**
   * Others let unvouched slots lapse on this word, so it waits until the vouching has left.
   * It waits a while in any case, or its timing would tell whether there was any.
   */
  async #sayKeyIsSeen(): Promise<Result<unknown>> {
    const copy = this.#copy;
    const { roster, safe, self, slots } = copy;
    const isUnseen = (roster.deviceOf(self.entry)?.seenUnder ?? Infinity) < roster.keys.length - 1;
    if (!isUnseen || safe?.status().link !== 'live') {
      this.#seenPause.reset();
      return ok(undefined);
    }
    const hasMoved = copy.channels.size === 1 && safe.status().unkept === 0;
    const hasVouched = hasMoved && slots.unvouched(roster).length === 0;
    if (!this.#seenPause.isOverAfter(this.#turns(SEEN_AFTER_TURNS)) || !hasVouched)
      return ok(undefined);
    const body = { type: 'key.seen', key: safe.key.id };
    return safe.add(await copy.sign([body]));
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#expiry);
    if (ms > LONGEST_TIMER_MS) return;
    this.#expiry = setTimeout(this.#onChange, ms);
    // An invitation that lasts a week is no reason for a command to keep running.
    this.#expiry.unref?.();
  }

  async #fillMailboxes(): Promise<Result<unknown>> {
    const { roster, safe, self } = this.#copy;
    if (!safe || safe !== this.#sendingChannel()) return ok(undefined);
    // Whoever followed a letter to a half-filled address would send the other half again.
    const { hasKeeper, trouble } = safe.status();
    if (safe.isKept() || hasKeeper === false || trouble) this.#filled = safe;
    const isMaker = roster.keys.length > 1 && roster.keys.at(-1)!.by.device === self.entry.device;
    if (isMaker && this.#filled !== safe) return ok(undefined);
    const own = this.#mailboxes.ofDevice;
    const serial = roster.keys.length - 1;
    const letter = { type: 'key', room: self.saved.room, key: safe.key, serial } as const;
    // Its own too: that is how an older room file of this device finds the room again.
    if (
      serial > 0 &&
      !own.isHalfFull() &&
      !own.keyLetters.some(({ key }) => key.id === safe.key.id)
    )
      return own.put(letter);
    return this.#deliver(owedByMember(roster, letter, self.entry));
  }

  #deliver(deliveries: readonly Delivery[]): Promise<Result<unknown>> {
    return this.#letters.advance(deliveries, this.#mailboxes.ofDevice.status(), this.#turns(1));
  }

  #amend(change: Parameters<typeof amendRoom>[2]): Promise<Result<unknown>> {
    const { device, self } = this.#copy;
    return amendRoom(device.host.vault, self.saved.room, change);
  }
}
