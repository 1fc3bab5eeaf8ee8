// Version 1 wrote these folders, which are never made again: Ann's device, and her `parley mcp LINK`.
// In an invented room, her agent kept "no sushi" private and asked to show more of it. Then the
// server went down, and it stated "step-free", which has not left its folder yet.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openHome } from '@parley/client/cli/home-on-disk.ts';
import { listRooms, reopenRoom } from '@parley/client/replica/rooms.ts';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, serve } from '../relay/caller.ts';
import { consent, parleyMcp, until } from '../support/connector.ts';
import { befriend } from '../support/group.ts';
import { unwrap } from '../support/replicas.ts';

const FRAGMENT = '1bjb5poIFtx3elVkdyenTHekQu866aYoyBJdFXHTGaefb';

it.each([
  ['by its link', (dataHome, link) => parleyMcp(dataHome, link)],
  [
    'among all rooms',
    async (dataHome, link) => {
      const agent = await parleyMcp(dataHome);
      expect(await agent.call('join_room', { link })).toMatchObject({ ok: true });
      return agent;
    },
  ],
])('serves a folder of version 1 %s, with nothing lost', { timeout: 120_000 }, async (_, start) => {
  const [folder, { url }] = [scratchFolder(), await serve()];
  cpSync(fileURLToPath(new URL('stored/mcp-1', import.meta.url)), folder, { recursive: true });
  const home = unwrap(await openHome({ folder: join(folder, 'person'), relayUrl: url }, 'Ann'));
  const { device, surroundings } = home;
  const [{ room }] = await listRooms(device);
  const ann = await befriend(
    Object.assign(unwrap(await reopenRoom(device, room)), { device }),
    surroundings,
  );
  onTestFinished(() => ann.session.close().then(home.close));

  const agent = await start(folder, `${url}/join#${FRAGMENT}`);
  onTestFinished(agent.close);
  const report = await agent.call('sync_session');
  expect(report).toMatchObject({ you: 'Ann', title: 'An invented dinner' });
  expect(report.needs.map(({ text, visibility }) => `${visibility}: ${text}`).sort()).toEqual([
    'private: No sushi',
    'shared: Wheelchair access',
  ]);
  expect(report.requests).toMatchObject([{ tool: 'step_up', outcome: 'waiting' }]);

  await until(ann, () => ann.brief().includes('Wheelchair access'));
  await consent(ann);
  expect(
    ann
      .view()
      .needs.map(({ rung }) => rung)
      .sort(),
  ).toEqual(['map', 'shared']);
  expect(await agent.write('state_need', { visibility: 'shared', text: 'wifi' })).toMatchObject({
    ok: true,
  });
  await until(ann, () => ann.brief().length === 3);
  expect(ann.replica.state().ledger.roster.seats.get(ann.id).devices.size).toBe(2);
});
