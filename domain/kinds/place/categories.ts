import { say, vocabulary, type Phrase, type Vocabulary } from '../../words/phrase.ts';
import { plain } from '../../words/plain.ts';
import type { Tags } from '../../region/region.ts';

/** A sort of place, by the OpenStreetMap tag that marks it. No two share a value. */
export interface PlaceType {
  readonly key: string;
  readonly value: string;
  readonly label: Phrase;
  readonly words: Vocabulary;
}

/** Something that a group can look for. */
export interface Category {
  readonly id: string;
  readonly label: Phrase;
  readonly types: readonly PlaceType[];
}

function type(tag: string, label: Phrase, words: Vocabulary): PlaceType {
  const [key, value] = tag.split('=') as [string, string];
  return { key, value, label, words };
}

// prettier-ignore
export const CATEGORIES: readonly Category[] = [
  { id: 'food', label: say('Food and drink'), types: [
    type('amenity=restaurant', say('Restaurant'), vocabulary('restaurant', 'restaurant, restaurants')),
    type('amenity=cafe', say('Cafe'), vocabulary('cafe', 'cafe, cafes, coffee shop, coffee shops')),
    type('amenity=fast_food', say('Fast food'), vocabulary('fast_food', 'fast food, fastfood')),
    type('amenity=bar', say('Bar'), vocabulary('bar', 'bar, bars')),
    type('amenity=pub', say('Pub'), vocabulary('pub', 'pub, pubs')),
    type('amenity=biergarten', say('Beer garden'), vocabulary('biergarten', 'beer garden, beer gardens, biergarten')),
    type('amenity=ice_cream', say('Ice cream shop'), vocabulary('ice_cream_shop', 'ice cream shop, ice cream parlour')),
    type('amenity=food_court', say('Food court'), vocabulary('food_court', 'food court, food courts')),
  ] },
  { id: 'parks', label: say('Parks and outdoors'), types: [
    type('leisure=park', say('Park'), vocabulary('park', 'park, parks')),
    type('leisure=garden', say('Garden'), vocabulary('garden', 'public garden, gardens')),
    type('leisure=playground', say('Playground'), vocabulary('playground', 'playground, playgrounds')),
    type('natural=beach', say('Beach'), vocabulary('beach', 'beach, beaches')),
    type('tourism=viewpoint', say('Viewpoint'), vocabulary('viewpoint', 'viewpoint, viewpoints')),
    type('tourism=zoo', say('Zoo'), vocabulary('zoo', 'zoo, zoos')),
  ] },
  { id: 'museums', label: say('Museums and galleries'), types: [
    type('tourism=museum', say('Museum'), vocabulary('museum', 'museum, museums')),
    type('tourism=gallery', say('Gallery'), vocabulary('gallery', 'gallery, galleries')),
    type('amenity=arts_centre', say('Arts centre'), vocabulary('arts_centre', 'arts centre, arts center')),
  ] },
  { id: 'shows', label: say('Films, shows and clubs'), types: [
    type('amenity=cinema', say('Cinema'), vocabulary('cinema', 'cinema, cinemas, movie theater')),
    type('amenity=theatre', say('Theatre'), vocabulary('theatre', 'theatre, theatres, theater')),
    type('amenity=nightclub', say('Nightclub'), vocabulary('nightclub', 'nightclub, nightclubs, night club')),
  ] },
  { id: 'sport', label: say('Sport and games'), types: [
    type('leisure=sports_centre', say('Sports centre'), vocabulary('sports_centre', 'sports centre, sports center')),
    type('leisure=fitness_centre', say('Gym'), vocabulary('fitness_centre', 'gym, gyms')),
    type('leisure=swimming_pool', say('Swimming pool'), vocabulary('swimming_pool', 'swimming pool, swimming pools')),
    type('leisure=pitch', say('Sports pitch'), vocabulary('pitch', 'pitch, sports pitch')),
    type('leisure=bowling_alley', say('Bowling alley'), vocabulary('bowling_alley', 'bowling, bowling alley')),
    type('leisure=ice_rink', say('Ice rink'), vocabulary('ice_rink', 'ice rink, ice skating')),
    type('leisure=escape_game', say('Escape room'), vocabulary('escape_game', 'escape room, escape game')),
  ] },
  { id: 'work', label: say('Places to meet and work'), types: [
    type('amenity=library', say('Library'), vocabulary('library', 'library, libraries')),
    type('amenity=coworking_space', say('Coworking space'), vocabulary('coworking_space', 'coworking, coworking space')),
    type('amenity=community_centre', say('Community centre'), vocabulary('community_centre', 'community centre, community center')),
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
