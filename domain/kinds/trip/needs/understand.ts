import type { Understood } from '../../../decision/needs.ts';
import { asWish, typedNeeds, type Reading } from '../../../decision/typed-needs.ts';
import { bookOf } from '../../../language/lookup/phrase-book.ts';
import { CUES, type Cue } from '../../../language/sentences/cues.ts';
import { tokensOf } from '../../../language/tokens.ts';
import type { Result } from '../../../result.ts';
import type { Language } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import type { Item } from '../catalogue/item.ts';
import { nameOfSubject, USUAL_WEIGHT, type Rule, type Subject } from './rule.ts';
import { listenerFor, namedBy, type Named } from './subjects.ts';

export interface Listener {
  readonly items: readonly Item[];
  readonly currency: string;
  readonly language: Language;
}

type Force = 'must' | 'asks' | 'group' | 'much' | 'little';

const DEMANDS = new Set<Cue | undefined>(['must', 'insists', 'quits']);
const DOUBLE_NO = [/\b(?:without|ohne)\b/i, /\b(?:no|not|nicht|kein\w*)\b|n['’]t\b/i];
const FORCES = bookOf<Force | 'none'>([
  [
    'must',
    'definitely, only, nur, or nothing, hauptsache, cant miss, hate to miss, cant do without',
  ],
  ['asks', 'can we, could we, können wir, könnten wir'],
  ['none', 'should, soll, sollte, sollten, if we can, only if, nur wenn'],
  [
    'group',
    'we, wed, together, everyone, group, lets, let us, all of us, wir, uns, zusammen, gemeinsam, alle, gruppe',
  ],
  [
    'much',
    'really, love, loves, adore, very much, a lot, dying to, ❤, 😍, sehr, wirklich, liebe, besonders, total',
  ],
  [
    'little',
    'maybe, perhaps, a little, a bit, wouldnt mind, vielleicht, vllt, eventuell, evtl, ein bisschen, ein wenig',
  ],
]);

export function understand(
  text: string,
  { items, currency, language }: Listener,
): Result<Understood<Rule>[]> {
  return typedNeeds<Named, Rule>(text, {
    ...listenerFor(items),
    currency,
    language,
    quoted: (words) => namedBy(words, items),
    capOf: (amount) => ({ is: 'ceiling', amount, currency }),
    read({ wanted, avoided, isHint, isAllusion }, isNegated, clause) {
      const forces = forcesIn(clause.text, nameOfSubject(wanted, items));
      // "It's not a holiday without a hike".
      if (DOUBLE_NO.every((no) => no.test(clause.text))) forces.add('must');
      // In a question or among unknown words, a "we" need not speak for the group.
      if (!clause.sure || forces.has('asks')) forces.delete('group');
      const readings = [
        wanting(wanted, forces, clause.wish, items),
        avoiding(avoided, forces, clause.wish, items),
      ];
      if (isHint) return { readings: isNegated ? [] : readings.slice(1), sure: false };
      return { readings: isNegated ? readings.slice(1) : readings, sure: !isAllusion };
    },
  });
}

/** The words of a name have no force: "Love Boat party". */
function forcesIn(text: string, name: unknown): Set<Force | 'none'> {
  const own = new Set(typeof name === 'string' ? tokensOf(name).map(({ word }) => word) : []);
  const tokens = tokensOf(text).filter(({ word }) => !own.has(word));
  return new Set(
    tokens.flatMap(
      (_, at) =>
        FORCES.at(tokens, at)?.meaning ?? (DEMANDS.has(CUES.at(tokens, at)?.meaning) ? 'must' : []),
    ),
  );
}

function weightOf(forces: ReadonlySet<string>, isWish: boolean): 1 | 2 | 3 {
  if (!isWish) return USUAL_WEIGHT;
  return forces.has('much') ? 3 : forces.has('little') ? 1 : USUAL_WEIGHT;
}

function wanting(
  subject: Subject,
  forces: ReadonlySet<string>,
  isWish: boolean,
  items: readonly Item[],
): Reading<Rule> {
  const isMust = forces.has('must') && !isWish;
  const together = forces.has('group') && !isMust && !isWish && !forces.has('little');
  const wish = !isMust && !together;
  const name = inWords(subject, items);
  return {
    rule: { is: 'include', subject, weight: weightOf(forces, wish), together },
    wish,
    wording: wish
      ? asWish(say('With {subject}', { subject: name }), true)
      : say('{start} {end}', { start: isMust ? say('Must have') : say('We want'), end: name }),
  };
}

function avoiding(
  subject: Subject,
  forces: ReadonlySet<string>,
  wish: boolean,
  items: readonly Item[],
): Reading<Rule> {
  return {
    rule: { is: 'avoid', subject, weight: weightOf(forces, wish) },
    wish,
    wording: asWish(say('Without {subject}', { subject: inWords(subject, items) }), wish),
  };
}

/** In quotation marks, unless it is understood without them. */
function inWords(subject: Subject, items: readonly Item[]): ReturnType<typeof nameOfSubject> {
  const name = nameOfSubject(subject, items);
  if (typeof name !== 'string') return name;
  const tokens = tokensOf(name);
  return listenerFor(items).subjectAt(tokens, 0)?.length === tokens.length
    ? name
    : say('“{text}”', { text: name });
}
