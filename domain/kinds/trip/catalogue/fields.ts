import { LINK, POSITION } from '../../../tables/cells.ts';
import { mentions, type Fields } from '../../../tables/fields.ts';
import { isCount, isMoney, isTick } from '../../../tables/looks.ts';
import { CURRENCY } from '../../../tables/prices.ts';
import { isWhen, namesDay } from '../../../tables/stretches.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { ITEM_TYPES, type ItemType } from './item.ts';

const TYPE_WORDS: Readonly<Record<ItemType, RegExp>> = {
  lodging:
    /\b(lodging|accomm?odation|[hm]otel|hostel|stay|airbnb|vrbo|bnb|b b|bed and breakfast|apartment|flat|house|guesthouse|cabin|cottage|chalet|villa|hut|room|dorm|camping|campsite|resort|inn|unterkunft|ubernachtung|ferien(wohnung|haus)|fewo|pension|(jugend)?herberge|hutte|zimmer|zeltplatz|campingplatz)s?\b/,
  transport:
    /\b(transport(ation)?|travel|transfer|train|rail|bus|coach|flight|plane|ferry|car|taxi|uber|shuttle|metro|tram|fahrt|zug|bahn|flug|fahre|a[nb]reise|mietwagen|auto)s?\b/,
  activity:
    /\b(activity|activities|tour|sight|sightseeing|event|attraction|excursion|museum|hike|hiking|walk|concert|show|class|workshop|sport|entertainment|aktivitat(en)?|ausflug|fuhrung|wanderung|konzert|besichtigung)s?\b/,
  meal: /\b(meal|food|(?<!bed and )breakfast|brunch|lunch|dinner|supper|restaurant|cafe|drink|dining|(mittag|abend)?essen|fruhstuck|mahlzeit|verpflegung)s?\b/,
};

/** The types that a cell speaks of: one for “Airbnb”, two for “Food tour”. */
export function typesIn(text: string): ItemType[] {
  const words = plain(text.slice(0, 80));
  return ITEM_TYPES.filter((type) => TYPE_WORDS[type].test(words));
}

const isPlace = (cell: string): boolean => /\p{L}/u.test(cell) && !isWhen(cell);
const isHeaded = (words: string): typeof isMoney => {
  const isMentioned = mentions(words);
  return (cell, header) => isMentioned(header) && isPlace(cell);
};

export const FIELDS = {
  name: {
    label: say('Name'),
    headers: 'name, item, title, what, activity, option, description, bezeichnung, titel, was',
    isRequired: true,
  },
  type: {
    label: say('Type'),
    headers: 'type, kind, category, art, typ, kategorie',
    fits: (cell) => !/\s/.test(cell) && typesIn(cell).length > 0,
    isRequired: true,
  },
  each: {
    label: say('Per person, if ticked'),
    headers: 'per person, pp, each, pro person',
    fits: isTick,
    insists: true,
  },
  price: {
    label: say('Price'),
    headers:
      'price, cost, amount, total, preis, kosten, betrag, per person, pp, pppn, per night, pro person, pro nacht',
    mentioned: mentions(
      'prices?|costs?|fare|rate|preis|kosten',
      'extra|deposit|cleaning|old|type|basis',
    ),
    fits: isMoney,
    isRequired: true,
    takesTurns: true,
  },
  per: {
    label: say('Price per'),
    headers: 'per, price per, unit, price type, price basis, pro, je',
    fits: (cell) => /^((per|pro) )?(person|group|night|gruppe|nacht|pp)$/i.test(cell),
    isEvident: true,
  },
  currency: CURRENCY,
  tags: {
    label: say('Tags'),
    headers: 'tags, tag, labels, keywords, stichworte, schlagworte',
    fits: isTick,
    takesMany: true,
  },
  place: { label: say('Place'), headers: 'place, location, where, city, town, ort, wo, stadt' },
  from: {
    label: say('Leaves from'),
    headers: 'from, origin, departure, von, ab',
    fits: isHeaded('from|origin|departure|von|ab'),
    insists: true,
  },
  to: {
    label: say('Goes to'),
    headers: 'to, destination, arrival, nach, ziel',
    fits: isHeaded('to|destination|arrival|nach|ziel'),
    insists: true,
  },
  date: {
    label: say('Date'),
    headers: 'date, dates, day, datum',
    fits: (cell) => isWhen(cell) && namesDay(cell),
    takesMany: true,
  },
  start: {
    label: say('Start'),
    headers:
      'start, starts, start time, start date, departure, departs, departure date, departure time, check in, check in date, check in time, time, when, from, beginn, abfahrt, anreise, uhrzeit, zeit, wann, von, ab',
    fits: isWhen,
    takesMany: true,
  },
  end: {
    label: say('End'),
    headers:
      'end, ends, end time, end date, arrival, arrives, arrival date, arrival time, check out, check out date, check out time, until, to, ende, ankunft, abreise, bis',
    fits: isWhen,
    takesMany: true,
  },
  nights: { label: say('Nights'), headers: 'nights, number of nights, no of nights, nächte' },
  length: { label: say('Duration'), headers: 'duration, minutes, length, dauer' },
  capacity: {
    label: say('Capacity'),
    headers: 'capacity, sleeps, seats, max people, max guests, plätze, kapazität',
    fits: (cell, header) => isCount(cell) && /guest|people|bed|person/i.test(header),
  },
  // A plan's own spreadsheet has these. They follow from the prices, so nothing reads them.
  sums: {
    label: say('Totals and shares, to leave out'),
    headers: 'share, shares',
    mentioned: mentions('^(party|share) of'),
    takesMany: true,
  },
  link: LINK,
  ...POSITION,
} satisfies Fields;

export type Name = keyof typeof FIELDS;
