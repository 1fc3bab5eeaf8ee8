import type { Clause } from '../../../language/sentences/clauses.ts';
import { amountPart } from './amount-part.ts';
import { hoursPart, type Setting } from './hours-part.ts';
import { pieceIn, question, type Part, type Piece, type Said } from './pieces.ts';
import { isRestaurant, termParts } from './term-parts.ts';
import { wayPart } from './way-part.ts';

/** The needs that the pieces of one clause make, in the order in which they were said. */
export function partsOf({ mentions, sure, liftsLimit }: Clause<Piece>, setting: Setting): Part[] {
  // "No Italian restaurants" is about the cuisine.
  const said = mentions
    .filter((each) => !each.sharesNo || each.isAlternative || !isRestaurant(each))
    .map(asMeant);
  const drawback = said.findIndex(isDrawback);
  const isComplaint = drawback > 0 && pieceIn(said.slice(0, drawback), 'term') !== undefined;
  const parts = termParts(isComplaint ? said.map(avoided) : said, {
    sure: sure && !isComplaint,
    liftsLimit,
  });
  const rest = (): Said[] =>
    said.filter(({ start }) => !parts.some((part) => part.said.some((own) => own.start === start)));
  // Beside a date that is past or years off, a time must not be taken for today's.
  const isUndatable = said.some(({ subject }) => subject.is === 'quality' && subject.isDate);
  for (const read of [amountPart, wayPart, ...(isUndatable ? [] : [hoursPart])]) {
    const part = isComplaint ? undefined : read(rest(), setting);
    if (part) parts.push(part);
  }
  const stray = rest();
  if (stray.length > 0) parts.push(question(stray));
  // "Pizza or somewhere near" is neither of them for certain, and nor is "no bars within 500 m".
  const isCrossed = parts.some(({ said: own }) => {
    const first = own[0]!;
    const isTerm = first.subject.is === 'term' || first.subject.is === 'quality';
    return first.negated ? first.sharesNo && !isTerm : first.isAlternative;
  });
  const isClear = drawback < 0 && !isCrossed && stray.length === 0;
  return parts
    .map((part) => ({ ...part, sure: part.sure && isClear }))
    .sort((one, other) => startOf(one) - startOf(other));
}

/** "Pubs are loud" and "sushi is expensive" ask for neither. */
function isDrawback({ subject, negated }: Said): boolean {
  const isOne =
    subject.is === 'quality' ? subject.isDrawback : ['dear', 'far', 'closed'].includes(subject.is);
  return !negated && isOne === true;
}

function avoided(said: Said): Said {
  return pieceIn([said], 'term')?.avoided ? { ...said, negated: true } : said;
}

export function startOf({ said }: Part): number {
  return Math.min(...said.map(({ start }) => start));
}

export function endOf({ said }: Part): number {
  return Math.max(...said.map(({ end }) => end));
}

/** After a number of minutes, "in a wheelchair" is a way of getting there. */
function asMeant(each: Said, at: number, all: readonly Said[]): Said {
  const term = pieceIn([each], 'term');
  const isWay =
    term?.telling &&
    term.wanted?.rules[0]?.key === 'wheelchair' &&
    pieceIn(all.slice(0, at), 'duration') &&
    !pieceIn(all, 'mode');
  return isWay ? { ...each, subject: { is: 'mode', mode: 'wheelchair' } } : each;
}
