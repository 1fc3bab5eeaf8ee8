import * as v from 'valibot';
import type { Understood } from '../../../decision/needs.ts';
import { clausesIn, type Clause } from '../../../language/sentences/clauses.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { RuleSchema, type Rule } from '../needs/rules.ts';
import type { Setting } from './hours-part.ts';
import { withLimitsWhole } from './whole-limits.ts';
import { listenerFor } from './listener.ts';
import { only, type Part, type Piece } from './pieces.ts';
import { endOf, partsOf, startOf } from './read-clause.ts';

/** Some words with their rule, or else with the rules that they may mean, the likeliest first. */
export interface Heard extends Understood<Rule> {
  readonly readings?: readonly (readonly Rule[])[];
}

/** What each clause asks for, taken by itself. */
export function hear(text: string, setting: Setting): Result<Heard[]> {
  const heard: Heard[] = [];
  for (const clause of withLimitsWhole(clausesIn(text, listenerFor(text, setting)), text)) {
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
  const castsDoubt = (part: Part): boolean => {
    if (part.sure || isEmoji(wordsOf(part))) return false;
    const isGuess = only(part.said, 'term', 'length', 'amountKey').length > 0;
    return isGuess || (sharesNo && part.readings.length > 0);
  };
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
