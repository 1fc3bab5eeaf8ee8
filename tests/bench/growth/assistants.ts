import assert from 'node:assert';
import { briefOn } from '@parley/client/assistant/brief.ts';
import { previewOf } from '@parley/client/assistant/preview.ts';
import { joinRoom } from '@parley/client/replica/rooms.ts';
import { readReply } from '@parley/domain/commands/agent/read-reply.ts';
import { befriend, createGroup, type Friend } from '../../support/group.ts';
import { createWorld, unwrap } from '../../support/replicas.ts';
import { thisBuild } from '../joining/builds.ts';
import { roomOf, type TappedKind } from '../taps/kinds.ts';
import { afresh, type Feature } from './feature.ts';
import { rowsOf } from './rows.ts';

export const SUGGESTING: Feature[] = (
  [
    ['place', 'places', 20],
    ['choice', 'choices', 10],
    ['trip', 'items', 20],
    ['crew', 'jobs', 20],
    ['crew', 'volunteers', 20],
    ['cart', 'lines', 20],
    ['cart', 'expenses', 5],
  ] as const
).map(([kind, what, count]) => ({
  name: `suggest_entries and applying it, ${what}`,
  usual: `${count} rows`,
  at: afresh(async (scale) => {
    const [ann] = (await createGroup(['Ann'], { kind })).people;
    const rows = rowsOf(what, count * scale);
    return async () => {
      const { request, error } = await ann.agent('suggest_entries', { what, rows });
      assert.ifError(error);
      unwrap(await ann.session.confirm(request));
    };
  }),
}));

export const REPLY: Feature = {
  name: 'Reading and previewing an assistant’s reply',
  usual: '3 steps of 20 rows',
  at: afresh(async (scale) => {
    const [ann] = (await createGroup(['Ann'], { kind: 'trip' })).people;
    const rows = rowsOf('items', 60 * scale);
    const steps = Array.from({ length: 3 * scale }, (_, at) => ({
      tool: 'suggest_entries',
      input: { what: 'items', rows: rows.slice(20 * at, 20 * at + 20) },
    }));
    const reply = `Here you are.\n\`\`\`json\n${JSON.stringify(steps)}\n\`\`\``;
    return async () => {
      for (const call of unwrap(readReply(reply)))
        unwrap(await previewOf(ann.session, ann.view().id, call));
    };
  }),
};

async function guestIn(kind: TappedKind, scale: number): Promise<Friend> {
  const { held, fragment } = await roomOf(thisBuild(), kind, scale);
  const world = createWorld(1);
  world.clock.now = Date.now();
  for (const [address, sealed] of held) world.network.inject(address, sealed);
  // This network hands a room over in one piece, with no sign of progress meanwhile.
  const device = { ...world.addDevice(), patienceMs: 120_000 };
  return befriend(await world.adopt(device, joinRoom(device, fragment, { name: 'Zoe' })));
}

/** In the rooms of the benchmark of taps. Each round has a new view, of which nothing is kept yet. */
export function lookingAt(kind: TappedKind): Feature[] {
  const guests = new Map<number, Friend>();
  const looking = (name: string, work: (guest: Friend) => unknown): Feature => ({
    name: `${name}, ${kind.name}`,
    usual: kind.sizes[0],
    async at(scale) {
      const guest = guests.get(scale) ?? (await guestIn(kind, scale));
      guests.set(scale, guest);
      return async () => {
        unwrap(await guest.replica.append([{ type: 'seen' }]));
        await guest.session.settled();
        return () => work(guest);
      };
    },
  });
  return [
    looking('sync_session', async ({ call }) => assert.ifError((await call('sync_session')).error)),
    looking('The brief for an assistant', async ({ session, view }) =>
      unwrap(await briefOn(session, view().id, [])),
    ),
  ];
}
