import { joinRoom } from '@parley/client/replica/rooms.ts';
import { systemChance } from '@parley/client/session/system.ts';
import { createSyncedHost } from '@parley/client/sync/synced-host.ts';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { button, closeSheet, sheet } from '../browser/support/room.ts';
import { unwrap } from '../support/replicas.ts';
import { memoryStorage } from '../support/wire.ts';
import type { Phone } from './phone.ts';
import type { Mend } from './servers.ts';

export type Guests = Awaited<ReturnType<typeof inviteGuests>>;

/** Members without a browser, who are there to go. Each going changes the room's key. */
export async function inviteGuests(count: number, link: string, url: string, organiser: Phone) {
  const all = [];
  for (let at = 0; at < count; at++) {
    const name = `Guest ${String(at).padStart(3, '0')}`;
    const host = createSyncedHost(memoryStorage(), { url, WebSocket: WebSocket as any });
    all.push({
      name,
      host,
      replica: unwrap(await joinRoom({ host, chance: systemChance }, link, { name })),
    });
  }
  const present = [...all];

  const faults: Record<string, () => Promise<Mend>> = {
    async 'remove a member'() {
      const { name } = present.pop();
      const { page } = organiser;
      await button(page, /^\d+ people$/).click();
      await sheet(page).getByRole('button', { name }).first().click();
      await sheet(page).getByRole('button', { name: 'Remove from the room' }).click();
      const dialog = page.getByRole('dialog', { name: `Remove ${name}?` });
      await button(dialog, 'Remove').click();
      await expect(page.getByRole('dialog')).toHaveCount(1);
      await closeSheet(page);
      return () => {};
    },
    async 'a member leaves'() {
      unwrap(await present.pop().replica.append([{ type: 'member.left' }]));
      return () => {};
    },
  };

  return {
    faults,
    present: () => present.map(({ replica }) => replica),
    gone: () => all.slice(present.length).map(({ replica }) => replica),
    async close() {
      for (const { replica, host } of all) await replica.close().then(() => host.close());
    },
  };
}
