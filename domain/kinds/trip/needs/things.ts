import { PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { isFormOf, WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { tokensOf, type Token } from '../../../language/tokens.ts';

/**
 * What trips are made of, one thing a line. A need can name one before the catalogue has it, and
 * then holds for an item that goes by any name on its line.
 */
const THINGS =
  `camping, camp, campsite, campground, tent, zelten, zelt, zeltplatz, campingplatz, ⛺, 🏕
  hostel, youth hostel, jugendherberge
  dorm, dormitory, shared room, schlafsaal, mehrbettzimmer
  hotel, 🏨
  airbnb
  apartment, ferienwohnung
  cabin, hut, hütte
  glamping
  flight, flying, fly, plane, airplane, flug, flüge, fliegen, flugzeug, flieger, ✈
  boat, boot, ship, schiff, bootstour, bootsfahrt, ⛵, 🚤, 🛥
  ferry, fähre, ⛴
  cruise, kreuzfahrt
  sailing, segeln
  bus, buses, busse, coach, fernbus, reisebus, 🚌
  train, rail, zug, züge, bahn, 🚆, 🚂
  car, driving, auto, mietwagen, 🚗
  taxi, cab
  cycling, bike, biking, bicycle, fahrrad, radtour, radfahren, 🚲, 🚴
  hiking, hike, trek, trekking, wandern, wanderung, 🥾
  climbing, klettern, 🧗
  skiing, ski, skifahren, ⛷, 🎿
  swimming, swim, schwimmen, baden, 🏊
  surfing, surf, surfen, 🏄
  diving, scuba, tauchen
  snorkelling, snorkeling, schnorcheln
  kayaking, kayak, canoe, canoeing, kajak, kanu, paddeln, 🛶
  rafting
  fishing, angeln
  riding, horse riding, reiten
  skydiving, fallschirmspringen
  paragliding, gleitschirm
  bungee
  golf
  yoga
  beach, strand, strände, 🏖
  pool, swimming pool, schwimmbad
  sauna, saunen, 🧖
  spa, wellness, therme
  museum, museen, 🏛
  gallery, galerie
  art, kunst
  castle, burg, schloss, schlösser, 🏰
  church, kirche
  zoo, tierpark
  aquarium
  theme park, amusement park, freizeitpark
  theatre, theater
  concert, konzert
  music, musik
  karaoke
  casino
  clubbing, nightclub, club, disco, disko
  party, partying, feiern
  nightlife, nachtleben
  pub, kneipe
  bar
  wine, wein, weinprobe, 🍷
  beer, bier, 🍺
  brewery, brauerei
  alcohol, booze, alkohol
  shopping, shoppen
  sightseeing
  market, markt
  seafood, meeresfrüchte
  barbecue, bbq, grillen
  picnic, picknick
  breakfast, frühstück`
    .split('\n')
    .map((line) => line.split(',').map((name) => name.trim()));

/** Long enough to be told inside a compound such as "Stadtmuseum". */
const SHORTEST_IN_COMPOUND = 6;

/** Each name stands for all those of its thing, the usual English one first. */
export const THING_NAMES = new PhraseBook<readonly string[]>(WITH_ENDINGS);
for (const names of THINGS) THING_NAMES.addLists(names, names);

/** The test for whether a name or tag has these words in it, in any form or by another name. */
export function finderOf(words: string): (tokens: readonly Token[]) => boolean {
  const typed = tokensOf(words);
  const thing = THING_NAMES.at(typed, 0);
  const names = [typed, ...(thing?.length === typed.length ? thing.meaning.map(tokensOf) : [])];
  return (tokens) =>
    names.some((name) =>
      tokens.some(
        (_, start) =>
          name.length > 0 &&
          name.every(({ word }, at) => isNamed(tokens[start + at]?.word ?? '', word)),
      ),
    );
}

function isNamed(written: string, word: string): boolean {
  if (word.length >= SHORTEST_IN_COMPOUND && (written.startsWith(word) || written.endsWith(word)))
    return true;
  return (
    written.slice(0, 2) === word.slice(0, 2) && (isFormOf(written, word) || isFormOf(word, written))
  );
}
