import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import type { Facet } from '../../../decision/needs.ts';
import type { Item } from './item.ts';

/** The tags, the commonest first. */
export function facetsOf(items: readonly Item[]): Facet[] {
  const counts = new Map<string, { name: string; works: number }>();
  for (const name of items.flatMap(({ tags }) => tags)) {
    const before = counts.get(plain(name)) ?? { name, works: 0 };
    counts.set(plain(name), { ...before, works: before.works + 1 });
  }
  const suggestions = [...counts.values()]
    .sort((a, b) => b.works - a.works)
    .map(({ name, works }) => ({ words: say('{name}', { name }), works }));
  const unknown = items.filter(({ tags }) => tags.length === 0).length;
  return suggestions.length > 0 ? [{ name: say('Tags'), suggestions, unknown }] : [];
}
