import { say, type Phrase } from '../../words/phrase.ts';
import { plain } from '../../words/plain.ts';
import type { Tags } from '../../region/region.ts';

/** A sort of place, by the OpenStreetMap tag that marks it. No two share a value. */
export interface PlaceType {
  readonly key: string;
  readonly value: string;
  readonly label: Phrase;
  /** What people call it, in English and German, separated by commas. */
  readonly words: string;
}

/** Something that a group can look for. */
export interface Category {
  readonly id: string;
  readonly label: Phrase;
  readonly types: readonly PlaceType[];
}

function type(tag: string, label: Phrase, words: string): PlaceType {
  const [key, value] = tag.split('=') as [string, string];
  return { key, value, label, words };
}

// prettier-ignore
export const CATEGORIES: readonly Category[] = [
  { id: 'food', label: say('Food and drink'), types: [
    type('amenity=restaurant', say('Restaurant'), 'restaurant, restaurants, gaststätte'),
    type('amenity=cafe', say('Cafe'), 'cafe, cafes, coffee shop, coffee shops, café, cafés, kaffeehaus'),
    type('amenity=fast_food', say('Fast food'), 'fast food, fastfood, imbiss, schnellimbiss'),
    type('amenity=bar', say('Bar'), 'bar, bars'),
    type('amenity=pub', say('Pub'), 'pub, pubs, kneipe, kneipen'),
    type('amenity=biergarten', say('Beer garden'), 'beer garden, beer gardens, biergarten, biergärten'),
    type('amenity=ice_cream', say('Ice cream shop'), 'ice cream shop, ice cream parlour, eisdiele, eisdielen, eiscafé'),
    type('amenity=food_court', say('Food court'), 'food court, food courts, foodcourt'),
  ] },
  { id: 'parks', label: say('Parks and outdoors'), types: [
    type('leisure=park', say('Park'), 'park, parks'),
    type('leisure=garden', say('Garden'), 'public garden, gardens, öffentlicher garten, gärten'),
    type('leisure=playground', say('Playground'), 'playground, playgrounds, spielplatz, spielplätze'),
    type('natural=beach', say('Beach'), 'beach, beaches, strand, strände'),
    type('tourism=viewpoint', say('Viewpoint'), 'viewpoint, viewpoints, aussichtspunkt, aussichtspunkte'),
    type('tourism=zoo', say('Zoo'), 'zoo, zoos, tierpark'),
  ] },
  { id: 'museums', label: say('Museums and galleries'), types: [
    type('tourism=museum', say('Museum'), 'museum, museums, museen'),
    type('tourism=gallery', say('Gallery'), 'gallery, galleries, galerie, galerien'),
    type('amenity=arts_centre', say('Arts centre'), 'arts centre, arts center, kulturzentrum'),
  ] },
  { id: 'shows', label: say('Films, shows and clubs'), types: [
    type('amenity=cinema', say('Cinema'), 'cinema, cinemas, movie theater, kino, kinos'),
    type('amenity=theatre', say('Theatre'), 'theatre, theatres, theater'),
    type('amenity=nightclub', say('Nightclub'), 'nightclub, nightclubs, night club, nachtclub, disko, disco'),
  ] },
  { id: 'sport', label: say('Sport and games'), types: [
    type('leisure=sports_centre', say('Sports centre'), 'sports centre, sports center, sportzentrum, sportanlage'),
    type('leisure=fitness_centre', say('Gym'), 'gym, gyms, fitnessstudio'),
    type('leisure=swimming_pool', say('Swimming pool'), 'swimming pool, swimming pools, schwimmbad, schwimmbecken'),
    type('leisure=pitch', say('Sports pitch'), 'pitch, sports pitch, sportplatz, spielfeld'),
    type('leisure=bowling_alley', say('Bowling alley'), 'bowling, bowling alley, bowlingbahn'),
    type('leisure=ice_rink', say('Ice rink'), 'ice rink, ice skating, eisbahn, eishalle'),
    type('leisure=escape_game', say('Escape room'), 'escape room, escape game'),
  ] },
  { id: 'work', label: say('Places to meet and work'), types: [
    type('amenity=library', say('Library'), 'library, libraries, bibliothek, bücherei'),
    type('amenity=coworking_space', say('Coworking space'), 'coworking, coworking space'),
    type('amenity=community_centre', say('Community centre'), 'community centre, community center, bürgerhaus, gemeindezentrum'),
  ] },
];

export const DEFAULT_CATEGORIES: readonly string[] = ['food'];

export const PLACE_TYPES: readonly PlaceType[] = CATEGORIES.flatMap(({ types }) => types);

export function typesIn(categories: readonly string[]): PlaceType[] {
  return CATEGORIES.filter(({ id }) => categories.includes(id)).flatMap(({ types }) => types);
}

const BY_TAG = new Map(PLACE_TYPES.map((each) => [`${each.key}=${plain(each.value)}`, each]));

export const TYPE_KEYS: readonly string[] = [...new Set(PLACE_TYPES.map(({ key }) => key))];

/** All that a place is: `amenity=cafe;Bar` is both. */
export function typesOf(tags: Tags, among: readonly PlaceType[] = PLACE_TYPES): PlaceType[] {
  const tagged = TYPE_KEYS.flatMap((key) =>
    (tags.get(key)?.slice(0, 100).split(';') ?? []).map((value) =>
      BY_TAG.get(`${key}=${plain(value)}`),
    ),
  );
  return tagged.length > 0 ? among.filter((each) => tagged.includes(each)) : [];
}
