import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { consent, parleyMcp, sent, startConnector } from '../support/connector.ts';
import { unwrap } from '../support/replicas.ts';

const server = await startConnector();
const dataHome = mkdtempSync(join(tmpdir(), 'parley-mcp-'));
afterAll(async () => {
  await server.stop();
  rmSync(dataHome, { recursive: true, force: true });
});

async function pairingLink(page) {
  const fragment = unwrap(await page.replica.invite({ admits: 'own-agent' }));
  await sent(page);
  return `${server.relay.url}/join#${fragment}`;
}

it('one parley mcp serves the rooms that it joined, opened or was paired with', async () => {
  const ann = await server.person('Ann');
  const earlier = await pairingLink(await ann.openRoom({ kind: 'cart', title: 'Groceries' }));
  await (await parleyMcp(dataHome, earlier)).close();
  // As the folder was before it named its server.
  const [folder] = readdirSync(join(dataHome, 'parley'));
  rmSync(join(dataHome, 'parley', folder, 'server-1.txt'));

  let agent = await parleyMcp(dataHome);
  const plan = { name: 'Ann', kind: 'time', title: 'An evening' };
  expect((await agent.call('open_room', plan)).error.code).toBe('no_server');
  expect((await agent.call('join_room', { link: 'hello' })).error.code).toBe('link_broken');
  expect(await agent.call('join_room', { link: earlier })).toMatchObject({ title: 'Groceries' });
  const film = await ann.openRoom({ kind: 'choice', title: 'Film' });
  const link = `parley mcp ${await pairingLink(film)}`;
  const { room } = await agent.call('join_room', { link });
  const opening = await agent.call('open_room', plan);

  await agent.write('add_choices', { room, choices: ['Alien'] });
  const [{ id: option }] = (await agent.call('list_options', { room })).options;
  const { proposal } = await agent.write('propose_option', { room, option });
  await agent.write('respond_to_proposal', { room, proposal, response: 'approve' });
  expect(await agent.names()).not.toContain('lock_agreement');
  await consent(film);
  await expect.poll(agent.names, { timeout: 30_000 }).toContain('lock_agreement');
  expect(await agent.write('lock_agreement', { room })).toMatchObject({ agreed: 'Alien' });
  await agent.close();

  const evening = await ann.tap(opening.link);
  agent = await parleyMcp(dataHome);
  const { rooms } = await agent.call('list_rooms');
  expect(rooms.map(({ title }) => title).sort()).toEqual(['An evening', 'Film', 'Groceries']);
  expect(await agent.call('sync_session', { room: opening.room })).toMatchObject({ kind: 'time' });
  expect(evening.session.state().room.ledger.roster.connectorOwners()).toEqual([]);
  await agent.close();
}, 180_000);
