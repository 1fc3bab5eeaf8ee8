// Typed needs for the kinds whose needs are about things in a catalogue, or about money.
import { amountAt } from '../language/readers/amount.ts';
import { capAt, standingOf, type HeardCap } from '../language/readers/cap.ts';
import { clausesIn, type Clause } from '../language/sentences/clauses.ts';
import { CUES, isJoint } from '../language/sentences/cues.ts';
import { marksOf, type Found, type Listener, type Mark } from '../language/sentences/marks.ts';
import { has, subjectsIn } from '../language/sentences/runs.ts';
import { isNo } from '../language/sentences/stance.ts';
import { tokensOf, type Token } from '../language/tokens.ts';
import { withDaysApart } from '../language/readers/weekdays.ts';
import { money, type Amount } from '../money/amount.ts';
import { amountsMeantBy } from '../money/read-amount.ts';
import { ok, type Result } from '../result.ts';
import { render, type Language } from '../words/language.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { Understood } from './needs.ts';

/** One thing that some words could ask for. */
export interface Reading<Rule> {
  readonly rule: Rule;
  readonly wish: boolean;
  /** Words that ask for just this. */
  readonly wording: Phrase;
}

export interface Readings<Rule> {
  /** The likeliest first. */
  readonly readings: readonly Reading<Rule>[];
  /** The first is no guess. */
  readonly sure: boolean;
}

export interface ThingReader<Thing, Rule> extends Listener<Thing> {
  readonly currency: string;
  readonly language: Language;
  /** What words in quotation marks stand for, known or not. */
  quoted(words: string): Thing | undefined;
  read(
    thing: Thing,
    isNegated: boolean,
    clause: Pick<Clause<unknown>, 'text' | 'wish' | 'sure' | 'liftsLimit'>,
  ): Readings<Rule>;
  capOf(amount: Amount): Rule;
}

type Subject<Thing> = { readonly thing: Thing } | { readonly cap: HeardCap };
type Marked<Thing> = Clause<Subject<Thing>> & { readonly marks: Mark<Subject<Thing>>[] };

const MOST_SUGGESTIONS = 3;
/** In words. */
const LONGEST_NEW_THING = 3;
const EMOJI = /\p{Extended_Pictographic}/u;
const SPENDING =
  /\b(?:spend|pay|afford|stretch to|put in|chip in|contribute|saved|can do|cap me|(?:ceiling|limit|budget|max)s|zahle|gebe)\b/;
const QUOTE = /^["“”„«»]$/;

export function asWish(need: Phrase, isWish: boolean): Phrase {
  return isWish ? say('{need} if possible', { need }) : need;
}

/** What has more than one reading is offered. What has none is a question that people answer. */
export function typedNeeds<Thing, Rule>(
  text: string,
  reader: ThingReader<Thing, Rule>,
): Result<Understood<Rule>[]> {
  const typed = withDaysApart(tokensOf(text));
  const listener: Listener<Subject<Thing>> = {
    ...reader,
    subjectAt(mended, at) {
      const literal = quotedAt(text, typed, at, reader) ?? moneyAt(typed, at);
      const found = reader.subjectAt(mended, at);
      return found && found.length > (literal?.length ?? 0)
        ? { ...found, subject: { thing: found.subject } }
        : literal;
    },
  };
  const marks = marksOf(text, listener);
  const clauses = clausesIn(text, listener).map((clause) => ({
    ...withoutIllustrations(text, clause),
    marks: marks.filter(({ start, end }) => start >= clause.start && end <= clause.end),
  }));
  const needs: Understood<Rule>[] = [];
  const applied = new Set<string>();
  for (const clause of withExceptionsDoubted(text, withListsRefused(text, clauses))) {
    // A lone "no" to something that it has no word for is still a need.
    const isPoint =
      clauses.length === 1 && clause.marks.some(isNo) && !has(clause, 'easy', 'needless');
    const read =
      clause.aside && !isPoint ? ok([asideOf(clause, reader)]) : needsIn(clause, reader, applied);
    if (!read.ok) return read;
    needs.push(...read.value);
  }
  // "I get seasick, so no boats" says one thing twice.
  const once = needs.map((need) =>
    applied.has(need.suggestions?.[0] ?? '') ? { text: need.text, aside: true } : need,
  );
  return ok(once.length > 0 || !text.trim() ? once : [{ text }]);
}

/** "Less hiking" beside another need may be a remark, so its reading stays on offer. */
function asideOf<Thing, Rule>(
  clause: Marked<Thing>,
  reader: ThingReader<Thing, Rule>,
): Understood<Rule> {
  const read = clause.mentions.length > 0 ? needsIn(clause, reader, new Set()) : undefined;
  const suggestions = read?.ok ? read.value[0]?.suggestions : undefined;
  return { text: clause.text, aside: true, ...(suggestions && { suggestions }) };
}

function quotedAt<Thing>(
  text: string,
  tokens: readonly Token[],
  at: number,
  reader: ThingReader<Thing, unknown>,
): Found<Subject<Thing>> | undefined {
  const close = QUOTE.test(tokens[at]!.word)
    ? tokens.findIndex(({ word }, each) => each > at && QUOTE.test(word))
    : -1;
  const thing =
    close > at + 1
      ? reader.quoted(text.slice(tokens[at]!.end, tokens[close]!.start).trim())
      : undefined;
  return thing
    ? { subject: { thing }, length: close + 1 - at, avoidable: true, personal: true }
    : undefined;
}

function moneyAt(tokens: readonly Token[], at: number): Found<{ cap: HeardCap }> | undefined {
  const amount = amountAt(tokens, at);
  const cap: HeardCap | undefined =
    capAt(tokens, at) ??
    (amount && isSum(tokens, at, amount.length)
      ? { amount, bound: 'about', length: amount.length }
      : undefined);
  return cap && { subject: { cap }, length: cap.length, personal: true };
}

/** A bare number is money if it stands alone, or ends a clause about spending: "can stretch to 500". */
function isSum(tokens: readonly Token[], at: number, length: number): boolean {
  if (length === tokens.length) return true;
  const isLast =
    at + length === tokens.length ||
    isJoint(CUES.at(tokens, at + length)?.meaning ?? '') ||
    tokens[at + length]!.word === ',';
  const lead = tokens
    .slice(Math.max(at - 3, 0), at)
    .map(({ word }) => word)
    .join(' ');
  return isLast && /^\d/.test(tokens[at]!.word) && SPENDING.test(lead);
}

/** In "no shellfish 🦐", the emoji names nothing more. */
function withoutIllustrations<Subject>(text: string, clause: Clause<Subject>): Clause<Subject> {
  const mentions = clause.mentions.filter(
    ({ start, end, isAlternative }, at) =>
      at === 0 || isAlternative || !EMOJI.test(text.slice(start, end)),
  );
  return { ...clause, mentions };
}

/** A "no" reaches all of "no camping, hostels or buses", and perhaps all of "no camping, hostels". */
function withListsRefused<Thing>(text: string, clauses: readonly Marked<Thing>[]): Marked<Thing>[] {
  const gapBefore = (at: number): string =>
    text.slice(clauses[at - 1]?.end, clauses[at]!.start).trim();
  const isListed = (at: number): boolean =>
    at > 0 &&
    at < clauses.length &&
    /^,?\s*(?:and|und|&)?$/i.test(gapBefore(at)) &&
    gapBefore(at) !== '' &&
    has(clauses[at]!, 'subject') &&
    clauses[at]!.marks.every((mark) =>
      mark.role === 'subject' ? mark.avoidable : mark.role === 'filler' || mark.role === 'or',
    );
  const isClosed = (at: number): boolean =>
    isListed(at) && (gapBefore(at) !== ',' || has(clauses[at]!, 'or') || isClosed(at + 1));
  const heard: Marked<Thing>[] = [];
  for (const [at, clause] of clauses.entries()) {
    const before = heard.at(-1);
    const last = before?.mentions.at(-1);
    if (!before || !last?.negated || !('thing' in last.subject) || !isListed(at))
      heard.push(clause);
    else {
      const mentions = clause.mentions.map((mention) => ({ ...mention, negated: true }));
      const isAsTyped = subjectsIn(clause.marks).every(({ mended }) => !mended);
      heard.push({
        ...clause,
        mentions,
        aside: false,
        wish: before.wish,
        sure: before.sure && isAsTyped && isClosed(at),
      });
    }
  }
  return heard;
}

/** "Vegan, but honey is ok" is no rule against all of it. */
function withExceptionsDoubted<Thing>(
  text: string,
  clauses: readonly Marked<Thing>[],
): Marked<Thing>[] {
  return clauses.map((clause, at) => {
    const next = clauses[at + 1];
    if (!next || next.mentions.length === 0) return clause;
    const isContrary = /\b(?:but|aber)\b/i.test(text.slice(clause.end, next.start));
    const allows =
      !next.mentions[0]!.negated &&
      subjectsIn(next.marks)[0]?.avoidable &&
      has(next, 'hedge', 'person');
    return isContrary && allows ? { ...clause, sure: false } : clause;
  });
}

/** `applied` has the wordings of the rules found so far, and gains those found here. */
function needsIn<Thing, Rule>(
  clause: Marked<Thing>,
  reader: ThingReader<Thing, Rule>,
  applied: Set<string>,
): Result<Understood<Rule>[]> {
  const { text, mentions } = clause;
  const wordingOf = (reading?: Reading<Rule>): string =>
    reading ? render(reading.wording, reader.language) : '';
  const byWording = new Map<string, Readings<Rule>>();
  for (const { subject, negated, sharesNo } of mentions) {
    // In "no boats max 300", the "no" is the boats' alone.
    const read =
      'cap' in subject
        ? capReadings(
            subject.cap,
            negated && !(sharesNo && subject.cap.bound === 'most'),
            clause,
            reader,
          )
        : ok(reader.read(subject.thing, negated, clause));
    if (!read.ok) return read;
    const wording = wordingOf(read.value.readings[0]);
    if (!byWording.get(wording)?.sure) byWording.set(wording, read.value);
  }
  const all = [...byWording.values()];
  const isChoice = mentions.some(({ isAlternative, negated }) => isAlternative && !negated);
  const isCompound = all.length > 1 && hasCompound(clause);
  // "A hotel under 100" caps no one's share.
  const isMixed = new Set(mentions.map(({ subject }) => 'cap' in subject)).size > 1;
  if (
    clause.sure &&
    !isChoice &&
    !isCompound &&
    !isMixed &&
    all.length > 0 &&
    all.every(({ sure, readings }) => sure && readings[0])
  ) {
    const fresh = all
      .map(({ readings }) => readings[0]!)
      .filter((each) => !applied.has(wordingOf(each)));
    for (const each of fresh) applied.add(wordingOf(each));
    return ok(
      fresh.length > 0
        ? fresh.map(({ rule, wish }) => ({ text, rule, wish }))
        : [{ text, aside: true }],
    );
  }

  const known = all
    .map(({ readings }) => readings.map(wordingOf))
    .filter(({ length }) => length > 0);
  const likeliest = known.map(([first]) => first!);
  const whole = isCompound || has(clause, 'unknown') ? wordingOf(newThingIn(clause, reader)) : '';
  const choices = known.length === 1 ? known[0]! : isChoice ? likeliest : [likeliest.join('; ')];
  const suggestions = [...new Set(isCompound ? [whole, ...choices] : [...choices, whole])]
    .filter(Boolean)
    .slice(0, MOST_SUGGESTIONS);
  return ok([
    { text, ...(clause.wish && { wish: true }), ...(suggestions.length > 0 && { suggestions }) },
  ]);
}

/** "No wine tours by bus" rules out neither all wine nor all buses. */
function hasCompound<Thing>({ mentions }: Marked<Thing>): boolean {
  return mentions.some(
    ({ subject, sharesNo, isAlternative }, at) =>
      sharesNo && !isAlternative && 'thing' in subject && 'thing' in mentions[at - 1]!.subject,
  );
}

function capReadings<Rule>(
  cap: HeardCap,
  isNegated: boolean,
  { text, wish }: Clause<unknown>,
  { currency, capOf }: ThingReader<unknown, Rule>,
): Result<Readings<Rule>> {
  const standing = standingOf(cap, isNegated);
  if (standing === 'none' || (cap.per && cap.per !== 'person'))
    return ok({ readings: [], sure: false });
  const amounts = amountsMeantBy(cap.amount, text, currency);
  if (!amounts.ok) return amounts;
  // "We can spend at most…" may be about the pool, not about what one person pays.
  const isShared =
    !cap.per && tokensOf(text).some(({ word }) => /^(?:we|our|wir|unser)$/.test(word));
  return ok({
    readings: amounts.value.toReversed().map((amount) => ({
      rule: capOf(amount),
      wish,
      wording: asWish(say('Pay at most {amount}', { amount: money(amount, currency) }), wish),
    })),
    sure: standing === 'sure' && amounts.value.length === 1 && !isShared,
  });
}

/** "No llamas" may name something that the catalogue gains later, and "no rush" does not. */
function newThingIn<Thing, Rule>(
  clause: Marked<Thing>,
  reader: ThingReader<Thing, Rule>,
): Reading<Rule> | undefined {
  const { marks, start, text } = clause;
  const isNaming = ({ role }: Mark<unknown>): boolean => role === 'unknown' || role === 'subject';
  const name = marks.slice(marks.findIndex(isNaming), marks.findLastIndex(isNaming) + 1);
  if (name.length > LONGEST_NEW_THING || !name.every(isNaming) || marks.filter(isNo).length !== 1)
    return undefined;
  const words = text.slice(name[0]!.start - start, name.at(-1)!.end - start);
  const thing = /\d/.test(words) ? undefined : reader.quoted(words);
  return thing ? reader.read(thing, true, clause).readings[0] : undefined;
}
