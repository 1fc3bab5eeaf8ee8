import * as v from 'valibot';
import type { Speaker, Understood } from '../../../decision/needs.ts';
import { clausesIn, type Clause } from '../../../language/clauses.ts';
import { canonical } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { LONGEST_NEED } from '../../../room/decisions/bodies.ts';
import { render } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import { RuleSchema, type Rule } from '../needs/rules.ts';
import type { PlaceScene } from '../scene.ts';
import type { Setting } from './hours-part.ts';
import { listenerFor } from './listener.ts';
import { pieceIn, type Part, type Piece } from './pieces.ts';
import { endOf, partsOf, startOf } from './read-clause.ts';
import { wordingOf } from './wordings.ts';

const MOST_SUGGESTIONS = 3;

/** Some words with their rule, or else with the rules that they may mean, the likeliest first. */
interface Heard extends Understood<Rule> {
  readonly readings?: readonly (readonly Rule[])[];
}

/** Only an unambiguous reading is applied. The rest comes back without a rule, with suggestions. */
export function understand(
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
): Result<Understood<Rule>[]> {
  if (text.trim() === '')
    return refuse(
      'empty_need',
      say('A need takes a word or two, such as “vegan” or “within 800 m”.'),
    );
  if (text.length > LONGEST_NEED) {
    return refuse(
      'need_too_long',
      say('A need can be at most {most} characters long.', { most: LONGEST_NEED }),
    );
  }
  const isShared = speaker.visibility === 'shared';
  const setting = { speaker, scene: isShared ? scene : withOriginHidden(scene) };
  const heard = hear(text, setting);
  if (!heard.ok) return heard;
  const needs = withoutRepeats(heard.value).map(({ readings, ...need }) => {
    const suggestions = suggestionsFor(readings ?? [], need.wish, setting);
    return suggestions.length > 0 ? { ...need, suggestions } : need;
  });
  return ok(needs.length > 0 ? needs : [{ text: text.trim(), aside: true }]);
}

function hear(text: string, setting: Setting): Result<Heard[]> {
  const heard: Heard[] = [];
  for (const clause of clausesIn(text, listenerFor(text, setting))) {
    const parts = partsOf(clause, setting);
    const refusal = clause.sure && parts.find((part) => part.refusal)?.refusal;
    if (refusal) return refusal;
    heard.push(...heardIn(clause, parts, text));
  }
  const impossible = heard.find(({ rule }) => rule && !v.is(RuleSchema, rule));
  if (!impossible) return ok(heard);
  return refuse(
    'need_out_of_range',
    say('The number in “{text}” is too small or too large for a need.', { text: impossible.text }),
  );
}

function heardIn(clause: Clause<Piece>, parts: readonly Part[], text: string): Heard[] {
  const whole = { text: clause.text, ...(clause.wish && { wish: true }) };
  const sharesNo = clause.mentions.some((mention) => mention.sharesNo);
  const wordsOf = (part: Part): string => text.slice(startOf(part), endOf(part));
  // A guessed word may change the meaning of the others: "too cold to sit outside".
  const castsDoubt = (part: Part): boolean =>
    !part.sure &&
    (pieceIn(part.said, 'term') ? !isEmoji(wordsOf(part)) : sharesNo && part.readings.length > 0);
  if (!clause.sure || !parts.some(({ sure }) => sure) || parts.some(castsDoubt))
    return [{ ...whole, ...(clause.aside && { aside: true }), readings: readingsOf(parts) }];

  const needs = parts.map((part): Heard => {
    const isAlone = parts.length === 1 || (sharesNo && !part.sure);
    const own = isAlone ? whole : { ...whole, text: wordsOf(part) };
    if (part.sure) return { ...own, rule: part.readings[0]![0]! };
    return {
      ...own,
      ...((isOccasion(part) || isEmoji(own.text)) && { aside: true }),
      readings: part.readings,
    };
  });
  return clause.unread ? [...needs, { text: clause.unread, aside: true }] : needs;
}

/** Beside a need, "for dinner" or "tonight" asks for nothing more. */
function isOccasion({ said, sure }: Part): boolean {
  return !sure && said.every(({ subject }) => ['part', 'day', 'weekday'].includes(subject.is));
}

function isEmoji(words: string): boolean {
  return !/[\p{L}\p{N}]/u.test(words);
}

/** Every part at its likeliest, and then with one part read otherwise or left out. */
function readingsOf(parts: readonly Part[]): Rule[][] {
  const isRead = (part: Part): boolean => part.readings.length > 0;
  const isNeed = (part: Part): boolean => !isOccasion(part);
  const read = parts.filter(isRead);
  const main = read.some(isNeed) ? read.filter(isNeed) : read;
  const withOne = (changed?: Part, reading?: readonly Rule[]): Rule[] =>
    main.flatMap((part) => (part === changed ? reading! : part.readings[0]!));
  return [
    withOne(),
    ...main.flatMap((part) => part.readings.slice(1).map((reading) => withOne(part, reading))),
    ...read.map((part) => [...part.readings[0]!]),
  ].filter((rules) => rules.length > 0);
}

/** "Gluten free, I'm coeliac" is one need, and so is "halal, I'm Muslim". */
function withoutRepeats(heard: readonly Heard[]): Heard[] {
  const applied = heard
    .filter(({ rule }) => rule)
    .sort((a, b) => Number(!!a.wish) - Number(!!b.wish));
  const stating = (rule: Rule): Heard | undefined =>
    applied.find((need) => canonical(need.rule) === canonical(rule));
  // "I'm broke" is said in full by "under 10 €".
  const isCovered = (rule: Rule): boolean =>
    stating(rule) !== undefined ||
    applied.some((need) => limits(need.rule!) && limits(need.rule!) === limits(rule));
  return heard.flatMap((need) => {
    if (need.rule) return stating(need.rule) === need ? [need] : [];
    const likeliest = need.readings?.[0];
    const first =
      likeliest &&
      heard.find(
        ({ readings, aside }) => !aside && canonical(readings?.[0] ?? []) === canonical(likeliest),
      );
    return likeliest?.every(isCovered) || (first && first !== need)
      ? [{ text: need.text, aside: true }]
      : [need];
  });
}

function limits(rule: Rule): string | undefined {
  if (rule.type === 'amount') return rule.key;
  return rule.type === 'distance' || rule.type === 'travel' ? 'the way' : undefined;
}

/** Only wordings that are themselves applied in full are offered. */
function suggestionsFor(
  readings: readonly (readonly Rule[])[],
  isWish: boolean | undefined,
  setting: Setting,
): string[] {
  const spelled = (rule: Rule): string => {
    const need = wordingOf(rule, setting);
    return render(isWish ? say('{need} if possible', { need }) : need, setting.speaker.language);
  };
  const wordings = readings
    .filter((rules) => rules.every((rule) => v.is(RuleSchema, rule)))
    .map((rules) => [...new Set(rules.map(spelled))].join('; '));
  const isApplied = (wording: string): boolean => {
    const heard = hear(wording, setting);
    return wording.length <= LONGEST_NEED && heard.ok && heard.value.every(({ rule }) => rule);
  };
  return [...new Set(wordings)].filter(isApplied).slice(0, MOST_SUGGESTIONS);
}

/** A private need measured from a point that its owner has shown would name them, and their door. */
function withOriginHidden(scene: PlaceScene): PlaceScene {
  const { own } = scene;
  if (own?.origin?.privacy !== 'open') return scene;
  return { ...scene, own: { ...own, origin: { ...own.origin, privacy: 'private' } } };
}
