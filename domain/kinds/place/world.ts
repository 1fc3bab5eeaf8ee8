import { boundsOf, centreOf, type Bounds } from '../../geo/bounds.ts';
import { hasPosition, type Point } from '../../geo/point.ts';
import { shortDigestOf } from '../../records/digest.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { OptionList } from '../../decision/options.ts';
import type { Packs } from '../../decision/scene.ts';
import { PACK_LIMITS } from '../../region/pack/format.ts';
import { readPack } from '../../region/pack/read-pack.ts';
import type { Place, Region } from '../../region/region.ts';
import { attestedTags, type Terms } from './terms.ts';
import { mergeRegions } from '../../region/pack/merge-regions.ts';

/** All that verdicts depend on. */
export interface World {
  /** The packs as one. It stays the same object while only facts change. */
  readonly region: Region;
  /** Each pack by itself, for its source and credit. */
  readonly packs: readonly Region[];
  /** The region's places and then those added by hand, with members' facts in their tags. */
  readonly places: readonly Place[];
  /** The box around the places. A region's own can be mostly sea. */
  readonly bounds: Bounds;
  /** False while no place has a position. The bounds then mean nothing, nor does their middle. */
  readonly isOnMap: boolean;
  readonly options: OptionList;
}

const INHABITED_EARTH: Bounds = { south: -55, west: -170, north: 70, east: 179 };

type Opened = Pick<World, 'region' | 'packs'>;

/** Every new fact makes a new world, but the packs under it are the same. */
let lastOpened: { edition: string; opened: Opened } | undefined;

export async function loadWorld(terms: Terms, store: Packs): Promise<Result<World>> {
  const files: Uint8Array[] = [];
  for (const hash of terms.packs) {
    const file = await store.read(hash);
    if (!file.ok) return file;
    files.push(file.value);
  }
  const edition = terms.packs.join();
  const opened = lastOpened?.edition === edition ? ok(lastOpened.opened) : await openPacks(files);
  if (!opened.ok) return opened;
  lastOpened = { edition, opened: opened.value };
  return ok(worldOf(opened.value.region, terms, opened.value.packs));
}

export async function openPacks(files: readonly Uint8Array[]): Promise<Result<Opened>> {
  const packs: Region[] = [];
  for (const file of files) {
    const pack = await readPack(file);
    if (!pack.ok) return pack;
    packs.push(pack.value);
  }
  if (packs.length === 0)
    return refuse('pack_incomplete', say('The places are still on their way to this device.'));
  const region = packs.length === 1 ? packs[0]! : mergeRegions(packs);
  if (region.places.length <= PACK_LIMITS.places) return ok({ region, packs });
  return refuse(
    'too_many_places',
    say('A room holds at most {most} places.', { most: PACK_LIMITS.places }),
  );
}

export function worldOf(region: Region, terms: Terms, packs: readonly Region[] = [region]): World {
  const places = [...region.places];
  const positions = new Map(places.map(({ id }, option) => [id, option]));
  const amended = new Set<number>();
  for (const place of terms.added.values()) {
    if (positions.has(place.id)) continue;
    positions.set(place.id, places.length);
    amended.add(places.push(place) - 1);
  }
  for (const id of terms.attested.keys()) {
    const option = positions.get(id);
    if (option === undefined) continue;
    places[option] = {
      ...places[option]!,
      tags: new Map([...places[option]!.tags, ...attestedTags(terms, id)]),
    };
    amended.add(option);
  }

  const stamps: string[] = [];
  const options: OptionList = {
    size: places.length,
    edition: shortDigestOf(terms.packs),
    amended: [...amended],
    idAt: (option) => places[option]!.id,
    positionOf: (id) => positions.get(id) ?? -1,
    labelAt: (option) => say('{name}', { name: places[option]!.name }),
    stampAt: (option) => (stamps[option] ??= stampOf(places[option]!)),
  };
  const bounds = boxAround(region.places) ?? region.bounds ?? boxAround(places);
  return { region, packs, places, bounds: bounds ?? INHABITED_EARTH, isOnMap: !!bounds, options };
}

function boxAround(places: readonly Place[]): Bounds | undefined {
  const pinned = places.filter(hasPosition);
  return pinned.length > 0 ? boundsOf(pinned) : undefined;
}

/** Where distances are measured from when a person names no starting point. */
export function middleOfArea({ area }: Terms, { bounds }: World): Point {
  return area?.centre ?? centreOf(bounds);
}

export const NO_MIDDLE = refuse(
  'no_middle',
  say('No place here has a position, so there is no middle to measure from.'),
);

export const POSITION_UNKNOWN = say('Its position is not known');

function stampOf({ lat, lon, tags }: Place): string {
  return shortDigestOf([lat ?? null, lon ?? null, ...tags]).slice(0, 8);
}

export function placeWithId(id: string, { places, options }: World): Place | undefined {
  return places[options.positionOf(id)];
}
