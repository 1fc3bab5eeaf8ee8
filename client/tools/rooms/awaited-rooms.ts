import { DAY } from '@parley/domain/calendar/days.ts';
import { unbox } from '@parley/domain/records/boxes.ts';
import { identityOf, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { bytesSchema } from '@parley/domain/records/plain-value.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { decodeUtf8 } from 'lib0/string';
import * as v from 'valibot';
import { NAME_LENGTH, type AgentRoom, type AgentRooms } from './agent-rooms.ts';
import type { Home } from './home.ts';
import { openAnswers, openingLink, type Opening } from './opening.ts';

const PREFIX = 'awaited/';
const MOST_AWAITED = 5;
const AWAITED_FOR_MS = 7 * DAY;

const SavedSchema = v.object({
  version: v.literal(1),
  name: v.string(),
  title: v.string(),
  link: v.string(),
  secret: bytesSchema,
  at: v.number(),
});

/** A room that the agent has prepared, and that its person has yet to open. */
export interface AwaitedRoom extends v.InferOutput<typeof SavedSchema> {
  readonly home: Home;
}

/** The newest first. Older ones, and those past the limit, are given up. */
export async function awaitedRooms({ homes }: AgentRooms): Promise<AwaitedRoom[]> {
  const all: AwaitedRoom[] = [];
  for (const home of await homes.all()) {
    if (!home.ok) continue;
    const { vault } = home.value.device.host;
    for (const name of await vault.names(PREFIX)) {
      const saved = await vault.get(name);
      if (v.is(SavedSchema, saved)) all.push({ ...saved, home: home.value });
    }
  }
  const kept = all
    .filter(({ at, home }) => home.device.chance.now() < at + AWAITED_FOR_MS)
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_AWAITED);
  for (const each of all) if (!kept.includes(each)) await forget(each);
  return kept;
}

export async function prepareRoom(
  { homes }: AgentRooms,
  plan: Omit<Opening, 'to' | 'isConnector'>,
): Promise<Result<AwaitedRoom>> {
  const home = await homes.homeFor();
  if (!home.ok) return home;
  const { device, surroundings } = home.value;
  const secret = device.chance.randomBytes(SECRET_BYTES);
  const { box: to } = await identityOf(secret);
  const link = openingLink(surroundings.origin, { ...plan, to, isConnector: homes.isConnector });
  const [name, at] = [to.slice(0, NAME_LENGTH), device.chance.now()];
  const awaited = { version: 1, name, title: plan.title, link, secret, at } as const;
  const saved = await device.host.vault.update(PREFIX + name, () => awaited);
  return saved.ok ? ok({ ...awaited, home: home.value }) : saved;
}

/** Comes in if the person has opened the room, or does so within `waitMs`. */
export async function enterIfOpened(
  rooms: AgentRooms,
  awaited: AwaitedRoom,
  waitMs = 0,
): Promise<Result<AgentRoom | undefined>> {
  const { home, name, secret } = awaited;
  const reader = await identityOf(secret);
  const answers = await openAnswers(home.device.host, reader.box);
  if (!answers.ok) return answers;
  const answer = await answers.value.first(waitMs).finally(answers.value.close);
  if (!answer.ok) return answer;
  const fragment = answer.value && unbox({ to: reader.box, boxed: answer.value.boxed }, reader);
  if (!fragment) return ok(undefined);
  const paired = await rooms.pair(home, decodeUtf8(fragment), name);
  if (paired.ok || paired.code === 'invitation_ended') await forget(awaited);
  return paired;
}

function forget({ home, name }: AwaitedRoom): Promise<unknown> {
  return home.device.host.vault.update(PREFIX + name, () => undefined);
}
