import { plain } from '../../../words/plain.ts';
import { LONGEST, type Item } from '../catalogue/item.ts';
import type { Settings } from '../terms.ts';

type Route = Pick<Settings, 'home' | 'stops'>;

export function townsOn({ home, stops }: Route): string[] {
  return [...(home ? [home] : []), ...stops];
}

/**
 * The stop, or home, that a place is at: "Prague Castle" is at Prague. A town between commas
 * outweighs one among other words, so "Hotel Berlin, Prague" is too. "Prague–Vienna" is at none.
 */
export function townOf(place: string | undefined, route: Route): string | undefined {
  if (!place) return undefined;
  const towns = townsOn(route);
  const cut = place.split(',');
  const endings = cut.map((_, at) => cut.slice(at).join());
  const parts = [...endings, ...cut.reverse()].map(plain);
  const [exact] = parts.flatMap((part) => towns.filter((town) => plain(town) === part));
  // A stop may be written "Prague, Czechia".
  const shortly = (town: string): string => plain(town.split(',')[0]!);
  return exact ?? namedIn(parts[0]!, towns, plain) ?? namedIn(parts[0]!, towns, shortly);
}

/** Without a place, an item's name may say where it is. A train's name says where it goes. */
export function townOfItem(
  { type, name, place }: Pick<Item, 'type' | 'name' | 'place'>,
  route: Route,
): string | undefined {
  return townOf(place || (type === 'transport' ? undefined : name), route);
}

function namedIn(
  text: string,
  towns: readonly string[],
  wordsOf: (town: string) => string,
): string | undefined {
  const named = towns.filter((town) => holds(text, wordsOf(town)));
  // "New York" names York too, and "Frankfurt Oder" Frankfurt.
  const whole = named.filter(
    (town) => !named.some((other) => other !== town && holds(wordsOf(other), wordsOf(town))),
  );
  return whole.length === 1 ? whole[0] : undefined;
}

/** The same place, said to be in a town. Any town that was picked before makes way. */
export function placeIn(town: string, place: string | undefined, route: Route): string {
  const towns = townsOn(route).map(plain);
  const spot = (place ?? '')
    .split(',')
    .filter((part) => !towns.includes(plain(part)))
    .join(',')
    .trim();
  if (townOf(spot, route) === town) return spot;
  const said = spot.slice(0, Math.max(0, LONGEST.place - town.length - 2)).trim();
  return said ? `${said}, ${town}` : town;
}

/** Chinese and Japanese put no space after a town's name. */
function holds(text: string, words: string): boolean {
  return /\p{sc=Han}/u.test(words) ? text.includes(words) : ` ${text} `.includes(` ${words} `);
}
