/**
 * How a member's slot is shared with their agents.
 * - `chosen`: with the one agent that made it or was given it, such as a private need or a request.
 * - `common`: with all of them, so that a person and their agent cannot say it twice.
 * - `following`: with whoever reads the need that it is about.
 * - `apart`: not at all. An agent keeps a slot of its own by that name, and its person's word wins.
 * - `personal`: not at all, and an agent cannot write one.
 */
export type Sharing = 'chosen' | 'common' | 'following' | 'apart' | 'personal';

/** By the first word of a slot's name. */
const SHARING = new Map<string, Sharing>([
  ['request', 'chosen'],
  ['like', 'common'],
  ['proposal', 'common'],
  ['declined', 'common'],
  ['delegation', 'following'],
  ['refusal', 'apart'],
  ['ballot', 'personal'],
  ['draw', 'personal'],
  ['closed', 'personal'],
]);

/** A private need's name is one random word. */
export function sharingOf(name: string): Sharing {
  const [word, ...rest] = name.split(' ');
  return SHARING.get(word!) ?? (rest.length === 0 ? 'chosen' : 'apart');
}
