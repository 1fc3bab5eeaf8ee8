import { money } from '../../../money/amount.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { matcherOf } from '../needs/rule.ts';
import type { Settings } from '../terms.ts';
import { spendableIn, type Brief } from './brief.ts';
import { datesInWords } from './days.ts';
import { townOf } from './stops.ts';
import { placeOnTrip, type Placed } from './timetable.ts';

export interface Obstacle {
  readonly words: Phrase;
  /** The field for which picking a stop would mend it. */
  readonly unplaced?: 'place' | 'to';
}

/** Why no plan can have an item, whatever else is in it. */
export function obstacleTo(item: Item, brief: Brief): Obstacle | undefined {
  const { settings, vetoes } = brief;
  const party = brief.travellers.length;
  const placed = placeOnTrip(item, settings);
  if (placed.isOffRoute) return offRoute(placed, settings);
  if (placed.isOutOfDates)
    return {
      words: say('It lies outside the trip’s dates, {dates}.', { dates: datesInWords(settings) }),
    };
  const { capacity = party } = item;
  if (capacity < party)
    return { words: say('It holds {capacity}, and the party is {party}.', { capacity, party }) };
  if (vetoes.some((subject) => matcherOf(subject)(item))) return { words: say('It is vetoed.') };
  // An empty pool would be said of every item, and the page names that once.
  const spendable = spendableIn(brief);
  if (spendable <= 0 || costOf(item, party) <= spendable) return undefined;
  const amount = money(spendable, settings.currency);
  return { words: say('It costs more than the {amount} that can be spent.', { amount }) };
}

function offRoute({ item, isJourney }: Placed, settings: Settings): Obstacle {
  const [from, to] = [townOf(item.place, settings), townOf(item.to, settings)];
  if (!item.place)
    return { words: say('Nobody has said where it leaves from.'), unplaced: 'place' };
  if (isJourney && from && to)
    return { words: say('The route does not go straight from {from} to {to}.', { from, to }) };
  const unplaced = isJourney && from ? 'to' : 'place';
  const place = item[unplaced]!;
  const words =
    isJourney && !settings.home
      ? say('“{place}” is at none of the stops, and the trip has no starting point.', { place })
      : say('“{place}” is at none of the stops.', { place });
  return { words, unplaced };
}
