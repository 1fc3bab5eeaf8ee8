import { bookOf } from '../../../language/lookup/phrase-book.ts';
import type { Piece } from './pieces.ts';

// The words of prices, distances and hours that are particular to places, in English and German.

// prettier-ignore
const WORDS: readonly (readonly [Piece, english: string, german: string])[] = [
  [{ is: 'amountKey', key: 'price' }, 'price, prices, priced, cost, costs, costing, mains, main course, budget', 'preis, preise, kosten, kostet, hauptgericht, hauptgerichte'],
  [{ is: 'cheap' }, 'cheap, cheaper, cheapish, affordable, inexpensive, reasonably priced, budget friendly, on a budget, tight budget', 'günstig, günstiges, günstiger, billig, billiges, preiswert, preiswertes, bezahlbar, bezahlbares'],
  [{ is: 'dear' }, 'expensive, pricey, pricy', 'teuer, teures'],
  [{ is: 'far' }, 'far, far away', 'weit, weit weg'],
  [{ is: 'most' }, 'within, no more than, under, below, less than, closer than, at most, at the most, max, max., maximum, up to, tops, or less, or closer, radius, <, <=, ≤', 'innerhalb, innerhalb von, im umkreis, im umkreis von, umkreis, unter, weniger als, näher als, höchstens, maximal, bis, bis zu, oder weniger'],
  [{ is: 'over' }, 'more than, over, further than, farther than, longer than, beyond, at least, >', 'mehr als, über, weiter als, länger als, mindestens'],
  [{ is: 'near' }, 'nearby, close by, near by, closeby, around the corner, round the corner', 'um die ecke, nahe gelegen'],
  [{ is: 'near', whence: 'own' }, 'near me, around me, around here, near mine, near home, close to home, in my neighbourhood, in my neighborhood, in my area', 'in meiner nähe, bei mir in der nähe, in der nähe von mir, bei mir um die ecke, hier in der nähe, in meiner gegend, in meinem kiez'],

  [{ is: 'mode', mode: 'foot' }, 'accessible on foot, on foot, by foot, walk, walking, walkable, walking distance, within walking distance, stroll', 'zu fuß, fußweg, fußmarsch, fußläufig, laufen, laufweite, gehweite, gehweg'],
  [{ is: 'mode', mode: 'bike' }, 'accessible by bike, by bike, by bicycle, on a bike, on my bike, bike, bike ride, cycle, cycle ride, cycling, biking, cycling distance', 'mit dem rad, mit dem fahrrad, mit rad, mit fahrrad, per rad, per fahrrad, radeln, fahrrad, radfahrt'],
  [{ is: 'mode', mode: 'wheelchair' }, 'by wheelchair', 'per rollstuhl'],
  [{ is: 'mode', mode: 'transit' }, 'accessible by bus, accessible by train, accessible by tram, accessible by metro, accessible by transit, accessible by public transport, by bus, by tram, by train, by metro, by subway, by tube, by transit, transit, public transport, public transit, on the bus, on the tram, on the train, on the metro, on the tube, bus ride, tram ride, train ride, by u bahn, by s bahn', 'mit dem bus, mit der bahn, mit der tram, mit der straßenbahn, mit der u bahn, mit der s bahn, mit bus und bahn, mit den öffis, mit öffis, öffis, mit dem öpnv, mit öpnv, öpnv, mit öffentlichen verkehrsmitteln, mit den öffentlichen, per bus, per bahn'],
  [{ is: 'mode', mode: 'car' }, 'accessible by car, by car, by taxi, drive, driving', 'mit dem auto, autofahrt, per taxi'],

  [{ is: 'open' }, 'open, opens, opened, stay open, stays open, staying open, kitchen open', 'geöffnet, offen, öffnet, hat auf, auf hat, auf haben, aufhaben, aufhat, noch auf'],
  [{ is: 'closed' }, 'closed, closes, shut, shuts', 'geschlossen, ruhetag, ist zu, hat zu'],
  [{ is: 'leaving' }, 'leaving', 'abfahrt'],
  [{ is: 'now' }, 'now, right now, currently, at the moment', 'jetzt, gerade, sofort, aktuell'],
  [{ is: 'part', part: 'morning' }, 'morning, mornings, early', 'früh, morgens, vormittag, vormittags'],
  [{ is: 'part', part: 'noon' }, 'lunchtime', 'mittags, mittagszeit'],
  [{ is: 'part', part: 'afternoon' }, 'afternoon, afternoons', 'nachmittag, nachmittags'],
  [{ is: 'part', part: 'evening' }, 'evening, evenings, night, nights, after work', 'abend, abends, nacht, nachts, nach der arbeit'],
  [{ is: 'part', part: 'late' }, 'late, late night, until late, till late, til late', 'spät, lange, bis spät, spätabends'],
  [{ is: 'part', part: 'morning', isMeal: true }, 'for breakfast', 'zum frühstück, frühstücken'],
  [{ is: 'part', part: 'noon', isMeal: true }, 'lunch', 'mittagessen, mittag essen, mittagspause'],
  [{ is: 'part', part: 'evening', isMeal: true }, 'dinner, supper', 'abendessen, abend essen'],
];

export const LIMIT_WORDS = bookOf(WORDS.map(([piece, ...lists]) => [piece, lists.join()] as const));

/** Beside a day these say when, and otherwise they are cuisines. */
export const MORNING_MEALS = bookOf<Piece>([
  [{ is: 'part', part: 'morning', isMeal: true }, 'breakfast, brunch, frühstück'],
]);

/** Beside games, nobody pays with these. */
export const PLAYING_CARDS = bookOf<Piece>([[{ is: 'quality' }, 'cards, karten']]);

/** A name or a point follows. */
export const NEAR = [
  'near, near to, close, close to, closer to, next to, not far from, not too far from, right by',
  'nahe, nah am, nah an, nah bei, nah dran, nahe am, nahe an, nahe bei, nahe beim, nähe, in der nähe, in der nähe von, in der nähe vom, neben, nicht weit von, nicht weit vom, nicht weit weg vom, unweit, rund um',
].join();
/** These mean "near" only before a landmark. */
export const AT = ['by, at, around', 'am, an, beim, bei, direkt am'].join();
export const FROM = ['of, from, to', 'von, vom, um, ab, zum, zur, bis zum, bis zur'].join();

export const OWN_START = [
  'me, mine, here, home, my home, my place, my house, my flat, my apartment, my location, my starting point, where i live, where i am',
  'mir, mir aus, hier, zu hause, zuhause, daheim, meiner wohnung, meinem zuhause, meinem standort, meinem startpunkt',
].join();
export const MIDDLE = [
  'the middle, the middle of the area',
  'der mitte, die mitte, der mitte des gebiets',
].join();
