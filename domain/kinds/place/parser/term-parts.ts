import type { Clause } from '../../../language/sentences/clauses.ts';
import { typesIn } from '../categories.ts';
import { TYPE_KEY } from '../facts/choices.ts';
import { MOST_ALTERNATIVES, type Alternative } from '../needs/either-rule.ts';
import type { Rule } from '../needs/rules.ts';
import { only, pieceIn, question, type Part, type Said } from './pieces.ts';
import type { Sense } from './terms.ts';

type Tone = Pick<Clause<unknown>, 'sure' | 'liftsLimit'>;
type Role = 'diet' | 'feature' | 'cuisine' | 'type' | 'column';

/** What a clause asks a place to be or have: "a vegan cafe", "Italian or Thai", "no bars". */
export function termParts(said: readonly Said[], tone: Tone): Part[] {
  const groups: Said[][] = [];
  for (const each of only(said, 'term', 'quality')) {
    const last = groups.at(-1);
    if (each.isAlternative && !each.negated && last) last.push(each);
    else groups.push([each]);
  }
  const isClear = groups.every((group, at) =>
    groups.slice(0, at).every((earlier) => canFollow(group, earlier)),
  );
  return groups.map((group) => {
    const part = partOf(group, tone);
    return { ...part, sure: part.sure && isClear };
  });
}

function partOf(group: readonly Said[], { sure: isPlain, liftsLimit }: Tone): Part {
  const { negated } = group[0]!;
  const terms = group.map((each) => pieceIn([each], 'term'));
  const asSaid = terms.map((term) => (negated ? term?.avoided : term?.wanted));
  const opposite = terms.map((term) => (negated ? term?.wanted : term?.avoided));
  // "Not vegan" asks for nothing, but "the last place had no ramp" may, and so may "stairs".
  const isObstacle = !negated && !asSaid[0] && opposite[0]?.rules[0]!.key !== 'diet:vegetarian';
  const turnsRound = !liftsLimit && (!isPlain || isObstacle || (negated && terms[0]?.telling));
  const readings = [ruleFor(asSaid), turnsRound ? ruleFor(opposite) : undefined]
    .filter((rule) => rule !== undefined)
    .map((rule) => [rule]);
  if (readings.length === 0) return question(group);
  return { said: group, readings, sure: asSaid.every((sense) => sense && !sense.guessed) };
}

function ruleFor(senses: readonly (Sense | undefined)[]): Rule | undefined {
  const rules = senses.flatMap((sense) => sense?.rules ?? []);
  const of = [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
  if (of.length > MOST_ALTERNATIVES) return undefined;
  if (of.length <= 1) return of[0];
  return of.some(({ wanted }) => wanted) ? { type: 'either', of } : undefined;
}

/** Words side by side can change each other's meaning: "smoking outside", "outdoor cinema". */
function canFollow(group: readonly Said[], earlier: readonly Said[]): boolean {
  const [said, before] = [group[0]!, earlier[0]!];
  if (said.negated) return !said.sharesNo || said.isAlternative;
  const [first, second] = [ruleOf(before), ruleOf(said)];
  if (!first || !second) return true;
  if (JSON.stringify(first) === JSON.stringify(second)) return true;
  if (group.length > 1) return false;

  const [firstRole, secondRole] = [roleOf(first), roleOf(second)];
  if (secondRole === 'column') return first.key !== second.key && !isAboutSeats(first);
  if (firstRole === 'cuisine' && secondRole === 'type') return isRestaurant(said);
  if (earlier.length > 1) return secondRole !== firstRole && secondRole !== 'cuisine';
  const pair = [first, second];
  if (firstRole === secondRole) {
    const isModified = (rule: Alternative): boolean => /^(?:smoking|dog|toilets)/.test(rule.key);
    const changes = (rule: Alternative): boolean => isAboutSeats(rule) || rule.key === 'wheelchair';
    return first.type === 'feature' && !(pair.some(isModified) && pair.some(changes));
  }
  const type = pair.find(({ key }) => key === TYPE_KEY);
  return !type || !pair.some(isAboutSeats) || isForEating(type);
}

function ruleOf(said: Said): Alternative | undefined {
  return pieceIn([said], 'term')?.wanted?.rules[0];
}

function roleOf({ type, key }: Alternative): Role {
  if (type === 'feature') return key.startsWith('diet:') || key === 'organic' ? 'diet' : 'feature';
  return key === TYPE_KEY ? 'type' : key === 'cuisine' ? 'cuisine' : 'column';
}

export function isRestaurant(said: Said): boolean {
  const rule = ruleOf(said);
  return rule?.type === 'choice' && rule.value === 'restaurant';
}

function isAboutSeats({ key }: Alternative): boolean {
  return key.endsWith('_seating');
}

function isForEating(rule: Alternative): boolean {
  return typesIn(['food']).some(({ value }) => rule.type === 'choice' && rule.value === value);
}
