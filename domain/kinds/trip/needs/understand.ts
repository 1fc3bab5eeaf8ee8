import { readAmount, WRITTEN_AMOUNT } from '../../../money/read-amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { spell, type Language } from '../../../words/language.ts';
import { say, vocabulary } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { signReader, wordsIn, type SignReader } from '../../../words/signs.ts';
import type { Understood } from '../../../decision/needs.ts';
import { ITEM_TYPES, TYPE_NAMES, type Item } from '../catalogue/item.ts';
import { USUAL_WEIGHT, type Rule, type Subject } from './rule.ts';

const SIGNS = {
  no: vocabulary(
    'trip_no',
    'no, not, without, veto, avoid, never, nothing with, must not, cannot, can’t, don’t, do not, hate',
  ),
  must: vocabulary('trip_must', 'must, need, have to, definitely, essential, required'),
  group: vocabulary('trip_group', 'we, we’d, us, together, everyone, all, group, let’s'),
  wish: vocabulary(
    'trip_wish',
    'would like, i’d, prefer, preferably, rather, ideally, nice, if possible, wish, hope',
  ),
  much: vocabulary('trip_much', 'really, love, very much, a lot'),
  little: vocabulary('trip_little', 'maybe, perhaps, a little, a bit'),
  most: vocabulary(
    'trip_most',
    'at most, max, maximum, up to, under, below, less than, no more than, not more than, ceiling, limit, budget',
  ),
  more: vocabulary('trip_more', 'more than, over, above'),
  and: vocabulary('trip_and', 'and, plus'),
  or: vocabulary('trip_or', 'or, nor'),
  filler: vocabulary(
    'trip_filler',
    'i, me, my, a, an, the, some, any, something, to, for, on, of, with, is, be, can, would, like, want, have, go, see, do, visit, try, please, pay, spend, afford, only',
  ),
};
type Sign = keyof typeof SIGNS;

export interface Listener {
  readonly items: readonly Item[];
  readonly currency: string;
  readonly language: Language;
}

/** What it cannot read in full is kept as an open question, never half understood. */
export function understand(text: string, listener: Listener): Result<Understood<Rule>[]> {
  const signsIn = signReader(SIGNS, listener.language);
  const whole = readClause(text, listener, signsIn);
  if (whole) return whole;
  const needs: Understood<Rule>[] = [];
  for (const part of text.split(/;|,(?!\d)/).filter((each) => each.trim())) {
    const read = readClause(part.trim(), listener, signsIn) ?? ok([{ text: part.trim() }]);
    if (!read.ok) return read;
    needs.push(...read.value);
  }
  return ok(needs);
}

function readClause(
  text: string,
  listener: Listener,
  signsIn: SignReader<Sign>,
): Result<Understood<Rule>[]> | undefined {
  const ceiling = readCeiling(text, listener, signsIn);
  if (ceiling) return ceiling;
  const words = wordsIn(text);
  const hasCommas = /[,;]/.test(text);
  for (let length = words.length; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const [before, after] = [
        signsIn(words.slice(0, start)),
        signsIn(words.slice(start + length)),
      ];
      if (!before || !after) continue;
      const signs = [...before, ...after];
      const middle = words.slice(start, start + length);
      const subjects = subjectsIn(middle, signs.includes('no'), listener, signsIn);
      if (!subjects) continue;
      if (!subjects.ok) return subjects;
      // A comma ends a need, unless it is part of an item's name.
      const isName = subjects.value.every((subject) => 'item' in subject);
      if (hasCommas && !(isName && subjects.value.length === 1)) return undefined;
      const needs = subjects.value.map((subject) => needFrom(text, subject, signs));
      return needs.every((need) => need !== undefined) ? ok(needs) : undefined;
    }
  }
  return undefined;
}

function readCeiling(
  text: string,
  { currency }: Listener,
  signsIn: SignReader<Sign>,
): Result<Understood<Rule>[]> | undefined {
  const written = WRITTEN_AMOUNT.exec(text)?.[0];
  const signs = written && signsIn(wordsIn(text.replace(written, ' ')));
  if (!written || !signs) return undefined;
  const isNegated = signs.includes('no');
  const isCeiling = signs.includes('more') ? isNegated : signs.includes('most') && !isNegated;
  // "We can spend at most…" is about the pool, not about what one person pays.
  if (!isCeiling || signs.includes('group')) return undefined;
  const amount = readAmount(written, currency);
  return amount.ok
    ? ok([{ text, rule: { is: 'ceiling', amount: amount.value, currency } }])
    : amount;
}

function needFrom(text: string, subject: Subject, signs: Sign[]): Understood<Rule> | undefined {
  const has = (sign: Sign): boolean => signs.includes(sign);
  const negations = signs.filter((sign) => sign === 'no').length;
  // "We don't have to see it" and "not really" ask for nothing.
  const isUnclear = negations > 1 || (negations > 0 && has('must')) || has('most') || has('more');
  if (isUnclear || has('or')) return undefined;
  const weight = has('much') ? 3 : has('little') ? 1 : USUAL_WEIGHT;
  if (negations > 0) {
    const wish = has('wish') || has('little');
    return { text, wish, rule: { is: 'avoid', subject, weight: wish ? weight : USUAL_WEIGHT } };
  }
  const together = has('group') && !has('must') && !has('little');
  const wish = !has('must') && !together;
  return {
    text,
    wish,
    rule: { is: 'include', subject, weight: wish ? weight : USUAL_WEIGHT, together },
  };
}

/** One subject, or several joined by "and". After a negation, "or" joins them too. */
function subjectsIn(
  words: readonly string[],
  isNegated: boolean,
  listener: Listener,
  signsIn: SignReader<Sign>,
): Result<Subject[]> | undefined {
  const one = subjectCalled(words.join(' '), listener, !signsIn(words));
  if (one) return one.ok ? ok([one.value]) : one;
  const joins = (word: string): boolean =>
    !!signsIn([word])?.some((sign) => sign === 'and' || (sign === 'or' && isNegated));
  const join = words.findIndex(joins);
  if (join <= 0) return undefined;
  const first = subjectsIn(words.slice(0, join), isNegated, listener, signsIn);
  const after = words.slice(join + 1);
  const start = after.findIndex((word) => signsIn([word])?.[0] !== 'filler');
  const rest = first && subjectsIn(after.slice(start), isNegated, listener, signsIn);
  if (!first || !rest) return undefined;
  return !first.ok ? first : !rest.ok ? rest : ok([...first.value, ...rest.value]);
}

const plainNames = new WeakMap<readonly Item[], { names: string[]; tags: Map<string, string> }>();

function subjectCalled(
  words: string,
  { items, language }: Listener,
  mayBePartOfName: boolean,
): Result<Subject> | undefined {
  if (!plainNames.has(items)) {
    plainNames.set(items, {
      names: items.map(({ name }) => plain(name)),
      tags: new Map(items.flatMap(({ tags }) => tags.map((tag) => [plain(tag), tag]))),
    });
  }
  const { names, tags } = plainNames.get(items)!;
  const tag = tags.get(words) ?? [...tags].find(([each]) => isFormOf(each, words))?.[1];
  if (tag) return ok({ tag });
  const type = ITEM_TYPES.find((each) =>
    [each, plain(spell(TYPE_NAMES[each], language))].some((name) => isFormOf(name, words)),
  );
  if (type) return ok({ type });

  const exact = items.filter((_, at) => names[at] === words);
  const named =
    exact.length > 0 || !mayBePartOfName
      ? exact
      : items.filter((_, at) => ` ${names[at]} `.includes(` ${words} `));
  if (named.length <= 1) return named[0] && ok({ item: named[0].id });
  return refuse(
    'which_item',
    say('“{words}” could be {names}. Choose one in the catalogue, or give them a tag.', {
      words,
      names: named.slice(0, 3).map(({ name }) => name),
    }),
  );
}

/** The same word, perhaps one of them in the plural. */
function isFormOf(a: string, b: string): boolean {
  const isPluralOf = (many: string, one: string): boolean =>
    one.length > 2 &&
    [`${one}s`, `${one}es`, `${one}e`, `${one}n`, `${one}en`, one.replace(/y$/, 'ies')]
      .concat(one.replace(/um$/, 'en'))
      .includes(many);
  return a === b || isPluralOf(a, b) || isPluralOf(b, a);
}
