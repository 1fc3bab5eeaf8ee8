import { say, type Phrase } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { PLACE_TYPES, TYPE_KEYS, typesOf } from '../categories.ts';
import type { Tags } from '../../../region/region.ts';
import { DISPUTED } from '../terms.ts';
import type { World } from '../world.ts';
import { CUISINE_SPELLINGS, CUISINES } from './cuisines.ts';
import { perWorld } from './per-world.ts';

/** Stands for the tags that make a place a cafe, a park and so on. */
export const TYPE_KEY = 'place:type';

/** A fact that takes values from a list, such as `cuisine`, as they are compared. */
export function valuesOf(tags: Tags, key: string): string[] {
  if (key === TYPE_KEY) return typesOf(tags).map(({ value }) => value);
  const values = partsOf(tags.get(key)).map(plain).filter(Boolean);
  const spelled =
    key === 'cuisine' ? values.flatMap((value) => CUISINE_SPELLINGS.get(value) ?? value) : values;
  return [...new Set(spelled)];
}

/** `valuesOf` for every place. */
export const valuesIn = perWorld((world, key) => {
  const keys = key === TYPE_KEY ? TYPE_KEYS : [key];
  // Places tagged alike share one list, so that work on it is done once.
  const lists = new Map<string, readonly string[]>();
  return world.places.map(({ tags }) => {
    const written = keys.map((each) => tags.get(each)).join('\n');
    if (!lists.has(written)) lists.set(written, valuesOf(tags, key));
    return lists.get(written)!;
  });
});

/** Each value as it is first written in the data. */
export const spellingsIn = perWorld((world, key) => {
  const written = new Set(world.places.map(({ tags }) => tags.get(key)));
  const parts = [...written].flatMap(partsOf).reverse();
  return new Map(parts.map((part) => [plain(part), part.trim().replaceAll('_', ' ')]));
});

export function choiceLabel(key: string): Phrase {
  if (key === TYPE_KEY) return say('Sort of place');
  if (key === 'sport') return say('Sport');
  return key === 'cuisine' ? say('Cuisine') : say('{name}', { name: key });
}

export function valueLabel(key: string, value: string, world: World): Phrase {
  const known =
    key === TYPE_KEY
      ? PLACE_TYPES.find((type) => type.value === value)?.label
      : key === 'cuisine' && CUISINES.get(value);
  return known || say('{name}', { name: spellingsIn(world, key).get(value) ?? value });
}

function partsOf(value: string | undefined): string[] {
  return value === undefined || value === DISPUTED ? [] : value.slice(0, 255).split(/[;,،؛、]/, 20);
}
