import * as v from 'valibot';
import { CountSchema } from '../../room/decisions/bodies.ts';
import type { RoomView } from '../../view/room-view.ts';

const Texts = v.array(v.string());

/** As much of a report to an agent as it takes to say later what is new. */
export const ToldSchema = v.object({
  decision: v.string(),
  /** Of all that the report said. */
  digest: v.string(),
  /** The digest of each of its parts, by name. */
  parts: v.record(v.string(), v.string()),
  /** By device: how many of its records there were. */
  seen: v.record(v.string(), CountSchema),
  /** What there was to act on: steps that awaited the person, agreements, and ended requests. */
  prompts: Texts,
  privateNeeds: Texts,
});
export type Told = v.InferOutput<typeof ToldSchema>;

export interface RequestStatus {
  readonly id: string;
  readonly tool: string;
  /** `lapsed`: what it asked about has changed, so the person is no longer asked. */
  readonly outcome: 'waiting' | 'confirmed' | 'declined' | 'lapsed';
  readonly link: string;
}

/** What a device knows of its dealings with its agent. */
export interface AgentLog {
  /** The last report that was given at this revision or before it, if the device still knows. */
  toldAt(revision: number): Told | undefined;
  latest(): Told | undefined;
  /** Notes a report on this view of the room, and gives the revision that it goes by. */
  tell(room: RoomView, told: Told): number;
  /** Oldest first. */
  requestsIn(room: RoomView): Promise<readonly RequestStatus[]>;
  /** The room once it is no longer `known`, or after so long, or when the device closes it. */
  nextRoom(known: RoomView, patienceMs: number): Promise<RoomView | undefined>;
}
