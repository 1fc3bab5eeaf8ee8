import type { InvitationId } from '@parley/domain/records/ids.ts';
import { identityOf } from '@parley/domain/records/keys.ts';
import { spareMailboxOf } from '@parley/domain/records/letters.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { NOW, type Roster, type SeatDevice } from '@parley/domain/room/membership/roster.ts';
import type { ChannelStatus } from '../../sync/channel.ts';
import type { RoomCopy } from '../room-copy.ts';
import type { Notices } from '../standing.ts';
import { type Mailbox, openMailbox } from './mailbox.ts';

const MOST_SPARES = 320;

export function devicesIn(roster: Roster): SeatDevice[] {
  return roster.present(NOW).flatMap((seat) => roster.devicesIn(seat));
}

/** Its reader and a writer on this device share one store, which the writer must not erase. */
export function isOwnBox({ self, roster }: RoomCopy, box: string): boolean {
  const { identity, entry } = self;
  const invitation = entry.invitation && roster.invitations.get(entry.invitation);
  return box === identity.box || box === invitation?.box;
}

/** The mailboxes that this device reads. */
export class OwnMailboxes {
  readonly #copy: RoomCopy;
  readonly #onChange: () => void;
  #ofDevice: Mailbox | undefined;
  /** Until others know that it has joined, a new key reaches it only through its invitation. */
  #ofInvitation: Mailbox | undefined;
  /** By the box key of the device that writes to each. */
  readonly #spares = new Map<string, Mailbox>();

  constructor(copy: RoomCopy, onChange: () => void) {
    this.#copy = copy;
    this.#onChange = onChange;
  }

  /** Only after `start`. */
  get ofDevice(): Mailbox {
    return this.#ofDevice!;
  }

  async start(): Promise<Result<unknown>> {
    const { device, self, roster } = this.#copy;
    const own = await openMailbox(device.host, self.identity, this.#onChange);
    if (!own.ok) return own;
    this.#ofDevice = own.value;

    const invitation = self.entry.invitation && roster.invitations.get(self.entry.invitation);
    if (!self.saved.linkSecret || !invitation || roster.endOf(invitation, NOW)) return own;
    return this.#openLinkMailbox(self.saved.linkSecret);
  }

  all(): Mailbox[] {
    return [this.#ofDevice, this.#ofInvitation, ...this.#spares.values()].filter(
      (mailbox) => mailbox !== undefined,
    );
  }

  notices(): Notices {
    return {
      toDevice: [this.#ofDevice, ...this.#spares.values()].flatMap((it) => it?.notices ?? []),
      toInvitation: this.#ofInvitation?.notices ?? [],
    };
  }

  /** Of the first that has not been hung up on. */
  status(): ChannelStatus {
    return (this.all().find((it) => !it.isFlooded()) ?? this.ofDevice).status();
  }

  areFetched(): boolean {
    return (
      this.all().every((it) => it.isFlooded() || it.status().link === 'live') &&
      this.#sparesDue().length === 0
    );
  }

  async openSpares(): Promise<Result<unknown>> {
    const { device, self } = this.#copy;
    for (const box of this.#sparesDue()) {
      const key = await spareMailboxOf(self.identity, box, self.identity.box);
      const opened = await openMailbox(device.host, self.identity, this.#onChange, key);
      if (!opened.ok) return opened;
      this.#spares.set(box, opened.value);
    }
    return ok(undefined);
  }

  async end(how: 'close' | 'erase'): Promise<void> {
    const { linkSecret } = this.#copy.self.saved;
    if (how === 'erase' && linkSecret && !this.#ofInvitation)
      await this.#openLinkMailbox(linkSecret);
    for (const mailbox of this.all()) await mailbox[how]();
  }

  async #openLinkMailbox(linkSecret: Uint8Array): Promise<Result<unknown>> {
    const reader = await identityOf<InvitationId>(linkSecret);
    const opened = await openMailbox(this.#copy.device.host, reader, this.#onChange);
    if (opened.ok) this.#ofInvitation = opened.value;
    return opened;
  }

  #sparesDue(): string[] {
    if (!this.ofDevice.isHalfFull()) return [];
    const writers = devicesIn(this.#copy.roster).slice(0, MOST_SPARES);
    return [...new Set(writers.map(({ box }) => box))].filter((box) => !this.#spares.has(box));
  }
}
