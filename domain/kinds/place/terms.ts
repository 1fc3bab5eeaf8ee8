import * as v from 'valibot';
import { hasPosition } from '../../geo/point.ts';
import { Latitude, Longitude, PointSchema } from '../../geo/schemas.ts';
import type { MemberId } from '../../records/ids.ts';
import { Edits } from '../../decision/edits.ts';
import type { Counted, Ledger } from '../../room/ledger.ts';
import { OUTINGS, type Outing } from './outing.ts';
import { placeIdFor } from './place-id.ts';
import type { Place } from '../../region/region.ts';
import { MODES } from '../../region/streets/modes.ts';

export const MOST_PACKS = 12;
export const MOST_ADDED_PLACES = 1000;
export const FARTHEST_METRES = 100_000;

export const NameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(120));
export const KeySchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const ValueSchema = v.pipe(v.string(), v.trim(), v.maxLength(255));
export const PlaceIdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(32));
export const MetresSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(FARTHEST_METRES));
export const AreaSchema = v.strictObject({ centre: PointSchema, metres: MetresSchema });

/** Only the cell that a member starts in, by its middle. `leaving` is for public transport. */
const SharedStartSchema = v.object({
  lat: Latitude,
  lon: Longitude,
  mode: v.picklist(MODES),
  leaving: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e13))),
});

export const EntrySchema = v.variant('type', [
  // With `replaces`, the decision moves to another region and drops the packs and area before it.
  v.object({
    type: v.literal('pack'),
    hash: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
    replaces: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('area'), area: v.nullable(AreaSchema) }),
  v.object({ type: v.literal('outing'), outing: v.picklist(OUTINGS) }),
  v.object({
    type: v.literal('place'),
    name: NameSchema,
    lat: v.optional(Latitude),
    lon: v.optional(Longitude),
    tags: v.pipe(v.array(v.tuple([KeySchema, ValueSchema])), v.maxLength(40)),
  }),
  v.object({ type: v.literal('start'), start: v.nullable(SharedStartSchema) }),
  // An empty value takes back what the member had said.
  v.object({ type: v.literal('fact'), place: PlaceIdSchema, key: KeySchema, value: ValueSchema }),
]);

export type Entry = v.InferOutput<typeof EntrySchema>;
export type SharedStart = v.InferOutput<typeof SharedStartSchema>;
export type Area = v.InferOutput<typeof AreaSchema>;

export interface Witness {
  readonly member: MemberId;
  /** By their own clock. */
  readonly at: number;
}

export interface Attestation extends Witness {
  readonly value: string;
}

export interface Terms {
  readonly packs: readonly string[];
  /** Without one, every place counts. */
  readonly area: Area | null;
  readonly outing: Outing;
  readonly added: ReadonlyMap<string, Place & Witness>;
  /** By place, then key, then member: each one's latest word. */
  readonly attested: ReadonlyMap<string, ReadonlyMap<string, ReadonlyMap<MemberId, Attestation>>>;
  /** For a fair meeting point, from the members who chose to share one. */
  readonly starts: ReadonlyMap<MemberId, SharedStart>;
  /** Changes whenever a place or a fact does. */
  readonly factsEdition: string;
}

/** Without a ledger, each entry has seen those before it. */
export function foldTerms(
  entries: readonly Counted<Entry>[],
  ledger: Pick<Ledger, 'sees'> = { sees: () => true },
): Terms {
  const edits = new Edits(ledger);
  const packs = new Set<string>();
  let area: Area | null = null;
  let outing: Outing = 'anything';
  const added = new Map<string, Place & Witness>();
  const attested = new Map<string, Map<string, Map<MemberId, Attestation>>>();
  const starts = new Map<MemberId, SharedStart>();
  const changes: string[] = [];

  for (const record of entries) {
    const { id, body, member, at, byOrganiser } = record;
    if (body.type === 'pack' && byOrganiser) {
      if (body.replaces) packs.clear();
      if (body.replaces) area = null;
      if (packs.size < MOST_PACKS) packs.add(body.hash);
    } else if (body.type === 'area' && byOrganiser && edits.wins('area', record)) {
      area = body.area;
    } else if (body.type === 'outing' && byOrganiser && edits.wins('outing', record)) {
      outing = body.outing;
    } else if (body.type === 'place' && added.size < MOST_ADDED_PLACES) {
      const { name, tags } = body;
      const position = hasPosition(body) ? { lat: body.lat, lon: body.lon } : {};
      const place = { id: placeIdFor(name, position), name, ...position, tags: new Map(tags) };
      if (!added.has(place.id)) added.set(place.id, { ...place, member, at });
      changes.push(id);
    } else if (body.type === 'start' && edits.wins(`start ${member}`, record)) {
      if (body.start) starts.set(member, body.start);
      else starts.delete(member);
    } else if (
      body.type === 'fact' &&
      edits.wins(`fact ${member} ${body.place} ${body.key}`, record)
    ) {
      const facts = attested.get(body.place) ?? new Map<string, Map<MemberId, Attestation>>();
      const said = facts.get(body.key) ?? new Map<MemberId, Attestation>();
      if (body.value) said.set(member, { member, at, value: body.value });
      else said.delete(member);
      if (said.size > 0) attested.set(body.place, facts.set(body.key, said));
      else facts.delete(body.key);
      changes.push(id);
    }
  }
  return { packs: [...packs], area, outing, added, attested, starts, factsEdition: changes.join() };
}

/** Stands in a place's tags for a fact that members disagree on. Nothing reads it as an answer. */
export const DISPUTED = 'disputed';

/** What members have settled about a place. Their word replaces the map's. */
export function attestedTags({ attested }: Terms, place: string): [string, string][] {
  return [...(attested.get(place) ?? [])].map(([key, said]) => {
    const values = [...said.values()].map(({ value }) => value);
    const agree = values.every((value) => value.toLowerCase() === values[0]!.toLowerCase());
    return [key, agree ? values[0]! : DISPUTED];
  });
}
