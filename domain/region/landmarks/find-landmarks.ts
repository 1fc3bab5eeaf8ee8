import { hasPosition, metresBetween, type Point } from '../../geo/point.ts';
import { plain } from '../../words/plain.ts';
import type { Landmark, Place } from '../region.ts';

export interface Vicinity {
  readonly world: {
    readonly region: { readonly landmarks: readonly Landmark[] };
    readonly places: readonly Place[];
  };
  /** Between equals, the one nearest to this comes first. */
  readonly middle: Point;
}

const ARTICLES = 'the, der, die, das, dem, den, des';

/** What people call a landmark when they do not use its name. */
const TYPE_WORDS: Readonly<Record<string, string>> = {
  station:
    'station, train station, railway station, central station, main station, bahnhof, bahnhofs, hauptbahnhof, hauptbahnhofs, hbf',
  bus_station: 'bus station, coach station, busbahnhof, busbahnhofs, zob',
  ferry_terminal: 'ferry, ferry terminal, fähre, fähranleger',
  townhall: 'town hall, city hall, rathaus, rathauses',
  university: 'university, uni, universität',
  hospital: 'hospital, krankenhaus, krankenhauses',
  library: 'library, bibliothek, bücherei',
  marketplace: 'market, marketplace, markt, marktes, marktplatz',
  castle: 'castle, schloss, schlosses, burg',
  stadium: 'stadium, stadion, stadions',
  zoo: 'zoo, zoos, tierpark',
};

/** They name no landmark, though a restaurant or a bus stop may be called so. */
const COMMON_WORDS = new Set(
  `me us you mine here there home work office school hotel house flat river riverside water waterfront lake sea beach canal harbour harbor park garden forest bridge square street corner centre center city town downtown middle shops bus tram train metro subway tube underground stop parking
   mir uns hier zuhause arbeit buro schule haus fluss wasser ufer see meer strand kanal hafen garten wald brucke platz strasse ecke zentrum stadt innenstadt mitte bahn haltestelle parkplatz`.split(
    /\s+/,
  ),
);

/** People leave these out of a place's name. */
const SORT_IN_NAME = /^(?:the|cafe|restaurant|bar|pub|hotel) | (?:cafe|restaurant|bar|pub|hotel)$/g;

const MAIN_STATION = /central|centraal|hauptbahnhof|\bhbf\b|\bmain\b|paarautatie|glowny|hlavni/;

// How well a text fits. Its whole name is 0, the best.

const ITS_TYPE = 1;
const WHOLE_WORDS = 2;
const PART_OF_WORDS = 3;

/** Results this close together under one name are one landmark, mapped twice. */
const SAME_METRES = 300;

/** For a list to choose from, as someone types. Places count as landmarks too. */
export function findLandmarks(text: string, vicinity: Vicinity, most = 8): Landmark[] {
  return distinct(matches(text, vicinity), most).map(({ landmark }) => landmark);
}

/**
 * The one that a need's words mean. Nothing if they fit none, or several names equally in part.
 * A place goes only by its whole name, since places are called anything.
 */
export function landmarkCalled(text: string, vicinity: Vicinity): Landmark | undefined {
  const wanted = withoutArticle(text);
  if (COMMON_WORDS.has(wanted)) return undefined;
  const isMeant = ({ landmark, fit }: Match): boolean =>
    !isPlace(landmark) || fit === 0 || plain(landmark.name).replace(SORT_IN_NAME, '') === wanted;
  const [best, ...others] = distinct(matches(text, vicinity).filter(isMeant), 8);
  if (!best || best.fit === PART_OF_WORDS) return undefined;
  const rivals = others.filter(
    ({ fit, landmark }) => fit === best.fit && isPlace(landmark) === isPlace(best.landmark),
  );
  const isFarOff = ({ landmark }: Match): boolean =>
    metresBetween(landmark, best.landmark) > SAME_METRES;
  return best.fit === WHOLE_WORDS && rivals.some(isFarOff) ? undefined : best.landmark;
}

interface Match {
  readonly landmark: Landmark;
  readonly fit: number;
}

function listed(list: string): string[] {
  return list.split(', ').map(plain);
}

function withoutArticle(text: string): string {
  const [first = '', ...rest] = plain(text.slice(0, 200)).split(' ');
  return (rest.length > 0 && listed(ARTICLES).includes(first) ? rest : [first, ...rest]).join(' ');
}

function matches(text: string, { world, middle }: Vicinity): Match[] {
  const typed = plain(text.slice(0, 200));
  const wanted = withoutArticle(text);
  const words = wanted.split(' ');
  if (!wanted) return [];
  const type = Object.keys(TYPE_WORDS).find((each) => listed(TYPE_WORDS[each]!).includes(wanted));

  const found: (Match & { rank: number; metres: number })[] = [];
  for (const { landmark, names } of candidatesIn(world)) {
    if (landmark.type !== type && !names.some((name) => name.includes(words[0]!))) continue;
    const hasAll = (test: (name: string, word: string) => boolean): boolean =>
      names.some((name) => words.every((word) => test(name, word)));
    // A pub called The Station is not what "the station" means, where there is one.
    const isCalledSo =
      (names.includes(wanted) || names.includes(typed)) && !(type && landmark.type !== type);
    const fit = [
      isCalledSo,
      landmark.type === type,
      !type && hasAll((name, word) => ` ${name} `.includes(` ${word} `)),
      hasAll((name, word) => name.includes(word)),
    ].indexOf(true);
    if (fit < 0) continue;
    const isMain = fit === ITS_TYPE && names.some((name) => MAIN_STATION.test(name));
    const rank = fit * 4 + (isMain ? 0 : 1) + (isPlace(landmark) ? 1 : 0);
    found.push({ landmark, fit, rank, metres: metresBetween(middle, landmark) });
  }
  return found.sort((one, other) => one.rank - other.rank || one.metres - other.metres);
}

interface Candidate {
  readonly landmark: Landmark;
  readonly names: readonly string[];
}

/** One sentence can ask for many names, so each world's are made plain once. */
const candidates = new WeakMap<Vicinity['world'], Candidate[]>();

function candidatesIn(world: Vicinity['world']): Candidate[] {
  if (!candidates.has(world)) {
    const places = world.places.filter(hasPosition).map(({ name, lat, lon }) => ({
      name,
      lat,
      lon,
      type: 'place',
      otherNames: [],
    }));
    const all = [...world.region.landmarks, ...places];
    candidates.set(
      world,
      all.map((landmark) => ({
        landmark,
        names: [landmark.name, ...landmark.otherNames].map(plain),
      })),
    );
  }
  return candidates.get(world)!;
}

function isPlace({ type }: Landmark): boolean {
  return type === 'place';
}

function distinct(found: readonly Match[], most: number): Match[] {
  const kept: Match[] = [];
  for (const match of found) {
    if (kept.length === most) break;
    const isTwin = ({ landmark }: Match): boolean =>
      landmark.name === match.landmark.name &&
      metresBetween(landmark, match.landmark) < SAME_METRES;
    if (!kept.some(isTwin)) kept.push(match);
  }
  return kept;
}
