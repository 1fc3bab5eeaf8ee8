import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { confirmStaged, toolNames, write } from './support/agent.ts';
import {
  approve,
  button,
  chooseFromMenu,
  closeSheet,
  inviteLink,
  join,
  kept,
  needRow,
  openRoom,
  region,
  sheet,
} from './support/room.ts';
import { expect, test } from './support/story.ts';

const folder = mkdtempSync(joinPath(tmpdir(), 'parley-mcp-'));
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));
const argsFor = (link: string, name: string) => [
  'dist/node/parley.js',
  'mcp',
  link,
  '--data',
  joinPath(folder, name),
];

async function connect(link: string, name = 'agent') {
  const client = new Client({ name: 'story', version: '1' });
  const agent = {
    announcements: 0,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: async (name: string, input = {}): Promise<any> =>
      (await client.callTool({ name, arguments: input })).structuredContent,
    write: async (name: string, input = {}) =>
      agent.call(name, { revision: (await agent.call('sync_session')).revision, ...input }),
    close: () => client.close(),
  };
  client.setNotificationHandler(
    'notifications/tools/list_changed',
    () => void agent.announcements++,
  );
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: argsFor(link, name) }),
  );
  return agent;
}

test('an agent without a browser acts for Ann, cannot approve, and can be revoked', async ({
  person,
}) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann');
  const invitation = await inviteLink(ann);
  await join(ben, invitation, 'Ben');
  const asPerson = spawnSync(process.execPath, argsFor(invitation, 'intruder'), {
    encoding: 'utf8',
  });
  expect(asPerson).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('for a person'),
  });

  await chooseFromMenu(ann, 'Your agent');
  await button(sheet(ann), 'Pair an agent').click();
  const link = /http[^\s'"]+/.exec(await ann.locator('[data-link]').innerText())[0];
  await closeSheet(ann);
  await kept(ann);

  let agent = await connect(link);
  await expect
    .poll(async () => [...(await agent.names()), 'list_rooms'].sort())
    .toEqual((await toolNames(ann)).sort());
  await agent.write('state_need', { visibility: 'private', text: 'vegan' });
  await expect(needRow(ann, /Vegan food/)).toBeVisible();
  await expect(needRow(ben, /Vegan food/)).toBeHidden();

  await agent.close();
  agent = await connect(link);
  expect(await agent.call('sync_session')).toMatchObject({
    you: 'Ann',
    needs: [{ text: 'Vegan food' }],
  });
  const [best] = (await agent.call('list_options')).options;
  const { proposal } = await agent.write('propose_option', { option: best.id });
  expect(await agent.write('respond_to_proposal', { proposal, response: 'approve' })).toMatchObject(
    { staged: true },
  );
  await approve(ben, best.name);
  await expect(region(ann, 'Your agent asks')).toContainText(`Approve ${best.name}?`);
  await expect(region(ben, 'Your agent asks')).toBeHidden();
  expect(await agent.write('lock_agreement')).toMatchObject({ error: { code: 'not_available' } });

  const announced = agent.announcements;
  await confirmStaged(ann);
  await expect.poll(() => agent.announcements).toBeGreaterThan(announced);
  expect(await agent.write('lock_agreement')).toMatchObject({ agreed: best.name });

  await chooseFromMenu(ann, 'Your agent');
  await button(sheet(ann), 'Revoke').click();
  await button(sheet(ann), 'Revoke').click();
  await expect.poll(() => agent.names()).toEqual([]);
  expect(await agent.call('sync_session')).toMatchObject({ error: { code: 'shut_out' } });
  await agent.close();
});

test('an agent reads only the private needs that Ann ticks', async ({ person }) => {
  const ann = await person();
  await openRoom(ann, 'Ann');
  for (const text of ['vegan', 'step-free'])
    await write(ann, 'state_need', { visibility: 'private', text });
  await chooseFromMenu(ann, 'Your agent');
  await button(sheet(ann), 'Pair an agent').click();
  const link = /http[^\s'"]+/.exec(await ann.locator('[data-link]').innerText())[0];
  await kept(ann);

  const agent = await connect(link, 'chosen');
  const known = async () => JSON.stringify((await agent.call('sync_session')).needs ?? []);
  const vegan = sheet(ann).getByRole('checkbox', { name: /vegan/i });
  await expect(vegan).not.toBeChecked();
  expect(await known()).not.toMatch(/vegan|step-free/i);

  await vegan.click();
  await expect(vegan).toBeChecked();
  await expect.poll(known).toMatch(/vegan/i);
  expect(await known()).not.toMatch(/step-free/i);
  await vegan.click();
  await expect.poll(known).not.toMatch(/vegan/i);
  await agent.close();
});
