import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { openHome } from '@parley/client/cli/home-on-disk.ts';
import { pathOf } from '@parley/client/connector/address.ts';
import { connectorAt } from '@parley/client/connector/asking.ts';
import { createRoom, joinRoom } from '@parley/client/replica/rooms.ts';
import { serverAt } from '@parley/client/sync/ask-server.ts';
import { openAnswers, readOpening } from '@parley/client/tools/rooms/opening.ts';
import { openingRecords } from '@parley/domain/commands/decisions.ts';
import { befriend, type Friend } from './group.ts';
import { startRelay } from './relay.ts';
import { unwrap } from './replicas.ts';

const PATIENCE_MS = 30_000;

/** The official SDK's client, with each result parsed and its bytes counted. */
export async function connectClient(transport, options = {}) {
  const client = new Client({ name: 'assistant', version: '1' }, options);
  await client.connect(transport);
  const assistant = {
    client,
    /** Of all results so far. */
    bytes: 0,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name: string, input: any = {}): Promise<any> {
      const [{ text }] = (await client.callTool({ name, arguments: input })).content as any;
      assistant.bytes += Buffer.byteLength(text);
      return JSON.parse(text);
    },
    /** Calls a tool that writes, at the latest revision. */
    async write(name: string, input: any = {}): Promise<any> {
      const { revision } = await assistant.call('sync_session', { room: input.room });
      return assistant.call(name, { revision, ...input });
    },
    close: () => client.close(),
  };
  return assistant;
}

export const assistantAt = (address: string, options = {}) =>
  connectClient(new StreamableHTTPClientTransport(new URL(address)), options);

/** A real `parley mcp`, which keeps its folders under `dataHome`. */
export const parleyMcp = (dataHome: string, ...args: string[]) =>
  connectClient(
    new StdioClientTransport({
      command: process.execPath,
      args: ['--import', 'tsx', 'client/cli/main.ts', 'mcp', ...args],
      env: { XDG_DATA_HOME: dataHome },
    }),
  );

export type TestConnector = Awaited<ReturnType<typeof startConnector>>;

/** A real relay with a connector beside it, and people who do what their pages would. */
export async function startConnector(flags: string[] = []) {
  const relay = await startRelay(['--connector', ...flags]);
  const folder = mkdtempSync(join(tmpdir(), 'parley-people-'));
  const closings: (() => Promise<unknown>)[] = [];

  /** Someone with a device, a secret address and an assistant. Each room is a `Friend`. */
  async function person(name: string, zone = 'Europe/Berlin') {
    const own = mkdtempSync(join(folder, name));
    const home = unwrap(await openHome({ folder: own, relayUrl: relay.url }, name));
    const { device } = home;
    const surroundings = { ...home.surroundings, zone };
    const connector = connectorAt(serverAt(relay.url), { origin: relay.url, zone });
    const secret = unwrap(await connector.makeAddress());
    const address = relay.url + pathOf(secret);
    const assistant = await assistantAt(address);
    closings.push(home.close, assistant.close);

    async function enter(replica): Promise<Friend> {
      const friend = await befriend(Object.assign(replica, { device }), surroundings);
      closings.push(friend.session.close);
      await sent(friend);
      return friend;
    }

    async function openRoom(plan): Promise<Friend> {
      const { records } = unwrap(await openingRecords(plan, surroundings));
      const replica = unwrap(await createRoom(device, { name, title: plan.title }));
      unwrap(await replica.append(records));
      return enter(replica);
    }

    return {
      address,
      assistant,
      openRoom,
      /** Taps the link that `open_room` gave, and then "Open the room". */
      async tap(link: string): Promise<Friend> {
        const opening = unwrap(readOpening(link));
        const answers = unwrap(await openAnswers(device.host, opening.to));
        const friend = await openRoom(opening);
        unwrap(await answers.answer(device, friend.replica, opening));
        return friend;
      },
      /** Joins by a link from someone who is in the room. */
      join: async (inviter: Friend) =>
        enter(
          unwrap(await joinRoom(device, unwrap(await inviter.replica.inviteFragment()), { name })),
        ),
      /** Taps "Let my assistant in". */
      letIn: (friend: Friend) => connector.letIn(secret, friend.replica),
      revokeAddress: () => connector.revoke(secret),
    };
  }

  return {
    relay,
    person,
    async stop() {
      for (const close of closings.reverse()) await close();
      await relay.kill('SIGTERM');
      await relay.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Waits until this holds on someone's page. */
export async function until({ session }: Friend, holds: () => unknown) {
  if (!(await session.until(() => !!holds(), PATIENCE_MS))) throw new Error(`Never held: ${holds}`);
}

/** Waits until the keeper, if there is one, has all that this page has written. */
export async function sent(friend: Friend) {
  const sync = () => friend.session.state().sync;
  await friend.session.settled();
  await until(friend, () => sync().link === 'live' && (!sync().hasKeeper || sync().unkept === 0));
}

/** Taps yes on the oldest request of the assistant's, once it has arrived. */
export async function consent(friend: Friend) {
  const staged = () => friend.session.state().staged[0];
  await until(friend, staged);
  const reply = unwrap(await friend.session.confirm(staged().request.id));
  await sent(friend);
  return reply;
}
