import { readNumber, type DecimalMark } from '../../../language/number.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import type { Language } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { typesIn } from '../categories.ts';
import { MOST_ALTERNATIVES } from '../needs/either-rule.ts';
import type { Rule } from '../needs/rules.ts';
import type { Origin } from '../origin.ts';
import type { PlaceScene } from '../scene.ts';
import { middleOfArea } from '../world.ts';
import { saysNo, type Item } from './items.ts';
import type { Term } from './lexicon.ts';

/** A run of words that makes one need or, for "no pizza or sushi", several. */
export interface Part {
  readonly form: 'term' | 'either' | 'not' | 'limit';
  readonly items: readonly Item[];
  readonly rules: Result<Rule[]>;
}

export interface Setting {
  readonly scene: PlaceScene;
  /** The person's own, which settles whether 1.500 is one and a half. */
  readonly mark: DecimalMark;
}

type Reader = (items: readonly Item[], setting: Setting) => Result<Rule[]> | undefined;

/** Each pattern is matched against the parts that the words play, each followed by a space. */
const PATTERNS: readonly [Part['form'], RegExp, Reader][] = [
  [
    'limit',
    /^(comparison number length |number length (lateComparison |comparison (?!number)))(fromMe |fromMiddle )?/,
    readDistance,
  ],
  [
    'limit',
    /^(amountKey )?comparison (currency number |number currency |number )(amountKey (?!comparison))?/,
    readAmount,
  ],
  [
    'limit',
    /^(amountKey )?(currency number |number currency |number )(lateComparison |comparison (?!number|currency))(amountKey (?!comparison))?/,
    readAmount,
  ],
  ['not', /^not (in )?term (or (in )?term )*/, readAvoided],
  ['either', /^(either )?(in )?term (or (in )?term )+/, readEither],
  ['term', /^(in |self )?term /, readTerm],
];

/** The needs in a clause, if every word of it is accounted for. */
export function readClause(clause: readonly Item[], setting: Setting): Part[] | undefined {
  // "Must not" and "not need" mean different things in different languages.
  if (/must not |not (article )*(filler|must) /.test(shapeOf(clause))) return undefined;
  let items = withoutAvoidedRestaurant(contentOf(clause));
  const parts: Part[] = [];
  while (items.length > 0) {
    const part = readPart(items, setting);
    if (!part || !parts.every((earlier) => canFollow(part, earlier))) return undefined;
    parts.push(part);
    items = items.slice(part.items.length);
  }
  return parts.length > 0 ? parts : undefined;
}

export function contentOf(items: readonly Item[]): Item[] {
  return items.filter(
    ({ is }) => is !== 'filler' && is !== 'must' && is !== 'article' && is !== 'food',
  );
}

export function termsIn(items: readonly Item[]): (Item & Term)[] {
  return items.filter((item) => item.is === 'term');
}

function shapeOf(items: readonly Item[]): string {
  return items.map(({ is }) => `${is} `).join('');
}

function readPart(rest: readonly Item[], setting: Setting): Part | undefined {
  const shape = shapeOf(rest);
  for (const [form, pattern, read] of PATTERNS) {
    const match = pattern.exec(shape);
    if (!match) continue;
    const items = rest.slice(0, match[0].split(' ').length - 1);
    const rules = read(items, setting);
    return rules && { form, items, rules };
  }
}

/** "No Italian restaurants" is about the cuisine. */
function withoutAvoidedRestaurant(items: Item[]): Item[] {
  const [before, last] = items.slice(-2);
  const isAboutCuisine =
    items[0]?.is === 'not' && before?.is === 'term' && before.role === 'cuisine';
  return isAboutCuisine && last?.is === 'term' && isRestaurant(last) ? items.slice(0, -1) : items;
}

/** Words side by side can change each other's meaning: "sushi bar", "smoking outside". */
function canFollow(part: Part, earlier: Part): boolean {
  if (earlier.form === 'not') return part.form === 'not';
  if (part.form === 'not' || part.form === 'limit' || earlier.form === 'limit') return true;
  if (part.form === 'either') return false;

  const [first, second] = [termsIn(earlier.items)[0]!, termsIn(part.items)[0]!];
  const pair = [first, second];
  if (second.role === 'column')
    return part.items[0]!.is === 'in' && first.rule.key !== second.rule.key;
  if (first.role === 'cuisine' && second.role === 'type') return isRestaurant(second);
  if (earlier.form === 'either') return false;
  if (first.role === second.role) return first.role === 'diet';
  const type = pair.find(({ role }) => role === 'type');
  const isAboutSeats = pair.some(({ rule }) => rule.key.endsWith('_seating'));
  return (
    !type ||
    !isAboutSeats ||
    typesIn(['food']).some(({ value }) => 'value' in type.rule && value === type.rule.value)
  );
}

function isRestaurant({ rule }: Term): boolean {
  return rule.type === 'choice' && rule.value === 'restaurant';
}

function readTerm(items: readonly Item[]): Result<Rule[]> | undefined {
  const { rule, role } = termsIn(items)[0]!;
  return items[0]!.is === 'self' && role !== 'diet' ? undefined : ok([rule]);
}

function readEither(items: readonly Item[]): Result<Rule[]> | undefined {
  const terms = termsIn(items);
  // "No meat or seafood" does not ask for seafood.
  if (terms.slice(0, -1).some(saysNo)) return undefined;
  const of = terms.map(({ rule }) => rule);
  return of.length <= MOST_ALTERNATIVES ? ok([{ type: 'either', of }]) : undefined;
}

function readAvoided(items: readonly Item[]): Result<Rule[]> | undefined {
  const terms = termsIn(items);
  if (!terms.every(({ avoidable }) => avoidable)) return undefined;
  return ok(terms.map(({ rule }) => ({ ...rule, wanted: false })));
}

function readAmount(items: readonly Item[], { mark }: Setting): Result<Rule[]> | undefined {
  const limit = numberIn(items, mark);
  const currency = items.find((item) => item.is === 'currency')?.code;
  const keys = new Set(items.flatMap((item) => (item.is === 'amountKey' ? [item.key] : [])));
  const [key = currency && 'price'] = keys;
  if (limit === undefined || !key || keys.size > 1) return undefined;
  return ok([
    {
      type: 'amount',
      key,
      is: signIn(items),
      limit,
      ...(currency && key === 'price' && { currency }),
    },
  ]);
}

function readDistance(
  items: readonly Item[],
  { mark, scene }: Setting,
): Result<Rule[]> | undefined {
  const count = numberIn(items, mark);
  if (count === undefined || !signIn(items).startsWith('<')) return undefined;
  const metres = Math.floor(count * items.find((item) => item.is === 'length')!.metres + 1e-6);
  const whence = items.at(-1)!.is;
  const from = originFor(
    scene,
    whence === 'fromMe' ? 'own' : whence === 'fromMiddle' ? 'middle' : 'either',
  );
  return from.ok ? ok([{ type: 'distance', from: from.value, metres }]) : from;
}

/** With `either`, a person's own starting point if they have one, else the middle of the area. */
export function originFor(
  { own, terms, world }: PlaceScene,
  whence: 'own' | 'middle' | 'either',
): Result<Origin> {
  if (whence !== 'middle' && own?.origin) return ok(own.origin);
  if (whence !== 'own') return ok({ ...middleOfArea(terms, world), privacy: 'open' });
  return refuse(
    'origin_needed',
    say('This need is measured from your starting point, and you have not set one yet.'),
  );
}

function numberIn(items: readonly Item[], mark: DecimalMark): number | undefined {
  const { digits } = items.find((item) => item.is === 'number')!;
  return numberOf(digits, mark);
}

export function markOf({ locale }: Language): DecimalMark {
  return (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

export function numberOf(digits: string, mark: DecimalMark): number | undefined {
  return readNumber(digits, mark) ?? readNumber(digits, mark === '.' ? ',' : '.');
}

function signIn(items: readonly Item[]): '<' | '<=' | '>=' | '>' {
  return items.find((item) => 'sign' in item)!.sign;
}
