import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { Allowance, MINUTE } from '@parley/domain/wire/allowance.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { openHome } from '../cli/home-on-disk.ts';
import { encryptedLayout } from '../storage/layout.ts';
import { AgentRooms } from '../tools/rooms/agent-rooms.ts';
import type { FixedTool } from '../tools/rooms/fixed-tools.ts';
import type { Home } from '../tools/rooms/home.ts';
import { roomsToolbox } from '../tools/rooms/rooms-toolbox.ts';
import { toolResultOf } from '../tools/tool.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import { WhereaboutsSchema, type Whereabouts } from './address.ts';
import {
  CALLS_A_MINUTE,
  LEFT_FREE_BYTES,
  MOST_CALLS_AT_ONCE,
  MOST_STORED_BYTES,
} from './limits.ts';

const WHEREABOUTS = 'whereabouts-1';

export const UNKNOWN_ADDRESS = refuse(
  'unknown_address',
  say('This address was revoked, or is mistyped. Get one from “Your agent” in a room’s menu.'),
);

/** One person's part of the connector: a store, a socket and rooms that are theirs alone. */
export interface Assistant {
  readonly toolbox: Toolbox;
  origin(): string;
  locate(whereabouts: Whereabouts): Promise<Result<unknown>>;
  pair(fragment: string): Promise<Result<unknown>>;
  close(): Promise<void>;
}

export interface AssistantOptions {
  readonly folder: string;
  readonly secret: Uint8Array;
  readonly relayUrl: string;
  readonly tools: ReadonlyMap<string, FixedTool>;
}

export async function openAssistant(options: AssistantOptions): Promise<Result<Assistant>> {
  const { folder, relayUrl } = options;
  const layout = await encryptedLayout(options.secret);
  const opened = await openHome(
    { folder, relayUrl, layout, leftFree: LEFT_FREE_BYTES },
    'Connector',
  );
  if (!opened.ok) return opened;
  const { vault } = opened.value.device.host;
  const stored = await vault.get(WHEREABOUTS);
  const surroundings = {
    ...opened.value.surroundings,
    ...(v.is(WhereaboutsSchema, stored) && stored),
  };
  const home: Home = { ...opened.value, surroundings };
  const rooms = new AgentRooms({
    isConnector: true,
    all: async () => [ok(home)],
    homeFor: async () => ok(home),
  });
  const toolbox = roomsToolbox(rooms, options.tools);
  const allowance = new Allowance(CALLS_A_MINUTE, MINUTE);
  let calls = 0;
  let isClosed = false;

  async function limited<Value>(work: () => Promise<Value>): Promise<Value | Refusal> {
    if (isClosed) return UNKNOWN_ADDRESS;
    if (calls >= MOST_CALLS_AT_ONCE || !allowance.spend(1, Date.now()))
      return refuse('too_many_calls', say('That is too many calls. Wait a moment.'));
    calls += 1;
    try {
      const isFull = (await sizeOf(folder)) > MOST_STORED_BYTES;
      const value = isFull ? storeIsFull() : await work();
      // A call that was waiting must not outlast the revoking of its address.
      return isClosed ? UNKNOWN_ADDRESS : value;
    } finally {
      calls -= 1;
    }
  }

  return ok({
    toolbox: {
      tools: toolbox.tools,
      async call(name, input) {
        const done = await limited(async () => ok(await toolbox.call(name, input)));
        return done.ok ? done.value : toolResultOf(done);
      },
    },
    origin: () => surroundings.origin,
    locate(whereabouts) {
      Object.assign(surroundings, whereabouts);
      return limited(() => vault.update(WHEREABOUTS, () => whereabouts));
    },
    pair: (fragment) => limited(() => rooms.pair(home, fragment)),
    async close() {
      isClosed = true;
      await rooms.close();
      await opened.value.close();
    },
  });
}

async function sizeOf(folder: string): Promise<number> {
  // The store may delete a file meanwhile.
  const sizes = (await readdir(folder)).map((name) =>
    stat(join(folder, name)).then(
      ({ size }) => size,
      () => 0,
    ),
  );
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

function storeIsFull(): Refusal {
  return refuse(
    'store_full',
    say('This address holds as much as it may. Revoke it under “Your agent”, and get a new one.'),
  );
}
