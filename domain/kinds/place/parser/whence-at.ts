import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { CUES } from '../../../language/sentences/cues.ts';
import type { Match } from '../../../language/lookup/phrase-book.ts';
import type { Token } from '../../../language/tokens.ts';
import { landmarkCalled } from '../../../region/landmarks/find-landmarks.ts';
import { TYPE_KEY } from '../facts/choices.ts';
import type { PlaceScene } from '../scene.ts';
import { middleOfArea } from '../world.ts';
import { lexiconOf } from './lexicon.ts';
import { AT, FROM, MIDDLE, NEAR, OWN_START } from './limit-words.ts';
import type { Piece, Whence } from './pieces.ts';

const LONGEST_NAME = 6;

const LEADS = bookOf([
  ['near', NEAR],
  ['at', AT],
  ['from', FROM],
]);
const POINTS = bookOf<Whence>([
  ['own', OWN_START],
  ['middle', MIDDLE],
]);

/** "Near the station", "from home". `isMeasured` if the words hold a length or a duration. */
export function whenceAt(
  tokens: readonly Token[],
  at: number,
  scene: PlaceScene,
  isMeasured: boolean,
): Match<Piece> | undefined {
  const lead = LEADS.at(tokens, at);
  if (!lead || (lead.meaning === 'from' && !isMeasured)) return undefined;
  const start = at + lead.length;
  const rest = nameFrom(tokens, start);
  // "I am vegan" and "beim Italiener" name no point, whatever a place is called.
  const isOtherwiseKnown = (): boolean =>
    tokens[at - 1]?.word === 'i' ||
    lexiconOf(scene.world).at(tokens, start)?.length === rest.length;
  // "By the beach" and "am Park" ask for no beach or park.
  const isBeside = /^(?:by|around|am)$/.test(tokens[at]!.word) && isSortOfPlace(rest, scene);
  if (lead.meaning === 'at' && !isBeside && isOtherwiseKnown()) return undefined;

  const point = lead.meaning === 'at' ? undefined : POINTS.at(tokens, start);
  const found = point ?? landmarkIn(tokens.slice(start, start + LONGEST_NAME), scene);
  const is = lead.meaning === 'from' ? 'from' : 'near';
  if (found) {
    const guessed = lead.meaning === 'at' || /^(?:an?|any|eine[mrs]?)$/.test(tokens[start]!.word);
    return { meaning: { is, whence: found.meaning, guessed }, length: lead.length + found.length };
  }
  if ((lead.meaning !== 'near' && !isBeside) || /^\d|^\p{Sc}/u.test(tokens[start]?.word ?? ''))
    return undefined;
  // The name is taken along, so that "near a park" asks for no park.
  const meaning = rest.length > 0 ? ({ is, whence: 'unknown' } as const) : ({ is } as const);
  return { meaning, length: lead.length + rest.length };
}

function isSortOfPlace(name: readonly Token[], { world }: PlaceScene): boolean {
  const piece = lexiconOf(world).at(name, name.length - 1)?.meaning;
  return piece?.is === 'term' && piece.wanted?.rules[0]!.key === TYPE_KEY;
}

/** The words from here to the last that could be part of a name. */
function nameFrom(tokens: readonly Token[], start: number): Token[] {
  const isSmall = (at: number): boolean =>
    ['filler', 'person', 'weary', 'hedge', 'does', 'any'].includes(
      CUES.at(tokens, at)?.meaning ?? '',
    );
  let [at, end] = [start, start];
  for (; /\p{L}/u.test(tokens[at]?.word ?? ''); at++) {
    if (!CUES.at(tokens, at)) end = at + 1;
    else if (!isSmall(at) || end > start) break;
  }
  return tokens.slice(start, end);
}

/** The longest name that the map has. */
function landmarkIn(
  tokens: readonly Token[],
  { world, terms }: PlaceScene,
): Match<Whence> | undefined {
  const middle = middleOfArea(terms, world);
  for (let length = tokens.length; length > 0; length--) {
    const words = tokens.slice(0, length).map(({ word }) => word);
    const isSmall = words.every((_, at) => CUES.at(tokens, at) || /^\d/.test(words[at]!));
    if (isSmall || !/[\p{L}\p{N}]/u.test(words.at(-1)!) || words.includes(',')) continue;
    const name = words.join(' ').replace(/^(?:an?|any|eine[mrs]?) /, '');
    const found = landmarkCalled(name, { world, middle });
    if (!found) continue;
    const { lat, lon } = found;
    return { meaning: { lat, lon, name: found.name.slice(0, 200), privacy: 'open' }, length };
  }
}
