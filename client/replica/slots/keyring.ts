import type { InvitationId } from '@parley/domain/records/ids.ts';
import { derive } from '@parley/domain/records/keys.ts';
import { type Readers, type SlotOwner, slotOwnerOf } from '@parley/domain/records/slot-record.ts';
import type { Roster, SeatDevice } from '@parley/domain/room/membership/roster.ts';
import {
  FIRST,
  type Generation,
  pairingLinksOf,
  safeGenerations,
  sharesFirstSecret,
} from '@parley/domain/room/membership/secrets.ts';
import type { HeldSecret, SavedRoom } from '../saved-room.ts';

/** What an agent gets in place of its person's secret. It cannot work back to that. */
export function secretFor(readers: Readers, persons: Uint8Array): Promise<Uint8Array> {
  return derive(persons, `readers/${readers}`);
}

/** The secrets with which one device opens and writes its member's slots. It only grows. */
export class Keyring {
  /** Channels hold on to this list. */
  readonly owners: SlotOwner[] = [];
  /** As they were made here or given. A person's device derives its agents' from its own. */
  readonly held: HeldSecret[] = [];

  async take(secret: HeldSecret): Promise<void> {
    if (this.ownerFor(secret.readers, secret.generation)) return;
    this.held.push(secret);
    this.owners.push(await slotOwnerOf(secret.secret, secret));
  }

  /** Takes up what the vault holds, and derives what this member's agents hold. */
  async fill(saved: SavedRoom, roster: Roster, device: SeatDevice | undefined): Promise<void> {
    const link = device?.role === 'agent' && roster.invitations.get(device.invitation!)!;
    const readers = link && !sharesFirstSecret(link) ? link.id : 'person';
    await this.take({ readers, generation: FIRST, secret: saved.memberSecret });
    for (const secret of saved.laterSecrets ?? []) await this.take(secret);
    if (device?.role !== 'person') return;

    const agents = pairingLinksOf(roster, device).filter(({ admits }) => admits === 'own-agent');
    for (const { generation, secret } of this.held)
      for (const each of ['agents' as const, ...agents.map(({ id }) => id)]) {
        if (this.ownerFor(each, generation)) continue;
        const place = { readers: each, generation };
        this.owners.push(await slotOwnerOf(await secretFor(each, secret), place));
      }
  }

  ownerFor(readers: Readers, generation: string): SlotOwner | undefined {
    return this.owners.find((it) => it.readers === readers && it.generation === generation);
  }

  holds(generation: Generation): boolean {
    return this.held.some((it) => it.generation === generation);
  }

  /** The generation to seal with. None if all that it holds may be in the wrong hands. */
  current(roster: Roster, device: SeatDevice): Generation | undefined {
    return safeGenerations(roster, device).findLast((generation) => this.holds(generation));
  }

  /** All that one of this person's agents may hold. */
  async shareOf(agent: InvitationId): Promise<HeldSecret[]> {
    const shares = this.held.flatMap(({ generation, secret }) =>
      [agent, 'agents' as const].map(async (readers) => ({
        readers,
        generation,
        secret: await secretFor(readers, secret),
      })),
    );
    return Promise.all(shares);
  }
}
