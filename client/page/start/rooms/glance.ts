// The list of rooms shows a short note on each, so that it need not open them.
import type { RoomId } from '@parley/domain/records/ids.ts';
import type { Phrase } from '@parley/domain/words/phrase.ts';
import { createSignal } from 'solid-js';
import * as v from 'valibot';
import { loadRoom } from '../../../replica/saved-room.ts';
import { device } from '../../device/this-device.ts';

const GlanceSchema = v.object({
  version: v.literal(1),
  /** What the room awaits of this person, or else what was last agreed. */
  words: v.optional(v.custom<Phrase>((value) => v.is(v.object({ english: v.string() }), value))),
  awaitedIn: v.optional(v.string()),
  /** Of the records that this was worked out from, by address. None, if the device was behind. */
  digests: v.record(v.string(), v.string()),
});
export type Glance = v.InferOutput<typeof GlanceSchema>;

const { vault } = device.host;
const [glancesSaved, setGlancesSaved] = createSignal(0);
export { glancesSaved };

export async function loadGlance(room: RoomId): Promise<Glance | undefined> {
  const saved = await vault.get(`glance/${room}`);
  return v.is(GlanceSchema, saved) ? saved : undefined;
}

export async function saveGlance(room: RoomId, glance: Glance): Promise<void> {
  // The room may have been erased meanwhile.
  if (await loadRoom(vault, room)) await vault.update(`glance/${room}`, () => glance);
  noteRoomsChanged();
}

export function noteRoomsChanged(): void {
  setGlancesSaved(glancesSaved() + 1);
}

/** Asks the server, by a few bytes for each address. */
export async function isOutOfDate(glance: Glance | undefined): Promise<boolean> {
  const digests = Object.entries(glance?.digests ?? {});
  const news = await Promise.all(digests.map(([at, digest]) => device.host.hasNews(at, digest)));
  return digests.length === 0 || news.includes(true);
}

let leaving: Promise<unknown> = Promise.resolve();

/** A room that was just left notes its glance as it closes. The list waits for that. */
export function noteLeaving(closing: Promise<unknown>): void {
  leaving = closing;
}
export const untilLeft = (): Promise<unknown> => leaving;
