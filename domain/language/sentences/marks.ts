import type { PhraseBook } from '../lookup/phrase-book.ts';
import { CUES, type Cue } from './cues.ts';
import { withThreatsAsDemands } from './threats.ts';
import { tokensOf, type Token } from '../tokens.ts';
import { likelyWord } from '../lookup/typos.ts';
import { withDaysApart } from '../readers/weekdays.ts';

/** Something that a need can be about, as a kind found it among the words. */
export interface Found<Subject> {
  readonly subject: Subject;
  /** In tokens. */
  readonly length: number;
  /** People ask for its absence, so a "no" from next door may reach it. */
  readonly avoidable?: boolean;
  /** Subjects of one sort are alternatives in a list: "pizza, sushi or Thai". */
  readonly sort?: string | undefined;
  /** Saying it of someone asks for it: "my wife is vegan", but not "my wife is Italian". */
  readonly personal?: boolean;
  /** It asks for one thing, whatever unknown words stand around it: "in a wheelchair". */
  readonly telling?: boolean;
}

/** What one kind of decision listens for. */
export interface Listener<Subject> {
  /** The longest subject that begins at a token. */
  subjectAt(tokens: readonly Token[], at: number): Found<Subject> | undefined;
  /** The plain words that a typo may be mended to. */
  readonly words?: readonly string[];
  /** Small words of its own, which come before the common ones. */
  readonly cues?: PhraseBook<Cue>;
}

/** Where some words stand in the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type SubjectMark<Subject> = Span &
  Found<Subject> & { readonly role: 'subject'; readonly mended: boolean };

/** One or more words that play one part. */
export type Mark<Subject> = SubjectMark<Subject> | (Span & { readonly role: Cue | 'unknown' });

const WOULD_BE =
  /(?:would be|['’]d be|\bwär(?:en?)?|\bfände? ich)(?: (?:so|really|a|my|echt|mir|ein|mein))* $/i;
/** Their full stop ends no sentence. */
const ABBREVIATION = /\b(?:incl|inkl|excl|approx|ca|esp|evtl|vllt|bzw|ggf|bspw|vs)$/i;

export function marksOf<Subject>(text: string, listener: Listener<Subject>): Mark<Subject>[] {
  const typed = withDaysApart(tokensOf(text));
  const marks = marksAmong(text, typed, typed, listener);
  const unknown = new Set(marks.flatMap(({ role, start }) => (role === 'unknown' ? start : [])));
  const likely = typed.map(
    ({ word, start }) => unknown.has(start) && likelyWord(word, listener.words ?? []),
  );
  const isForeign = (at: number): boolean => likely[at] === undefined && typed[at] !== undefined;
  const mended = typed.map((token, at) => {
    // Among words that are simply unknown, a short one is more likely one of them than a typo.
    const isLikely = token.word.length >= 8 || !(isForeign(at - 1) || isForeign(at + 1));
    return likely[at] && isLikely ? { ...token, word: likely[at] } : token;
  });
  const heard = marksAmong(text, typed, mended, listener).flatMap((mark) =>
    withImplied(mark, text),
  );
  return withThreatsAsDemands(heard, text);
}

/** Some words play two parts. "How about sushi" is probably a wish, and so is "a ramp would be fab", whatever "fab" is. */
function withImplied<Subject>(mark: Mark<Subject>, text: string): Mark<Subject>[] {
  const wish = { role: 'wish', start: mark.start, end: mark.end } as const;
  const hedge = { ...wish, role: 'hedge' } as const;
  if (mark.role === 'proposes') return [wish, hedge];
  if (mark.role === 'lifts') return [hedge, mark];
  return mark.role === 'unknown' && WOULD_BE.test(text.slice(0, mark.start))
    ? [wish, mark]
    : [mark];
}

function marksAmong<Subject>(
  text: string,
  typed: readonly Token[],
  mended: readonly Token[],
  listener: Listener<Subject>,
): Mark<Subject>[] {
  const marks: Mark<Subject>[] = [];
  for (let at = 0; at < typed.length;) {
    const { start } = typed[at]!;
    if (text.slice(marks.at(-1)?.end ?? start, start).includes('\n'))
      marks.push({ role: 'stop', start, end: start });
    const [own, common] = [listener.cues?.at(typed, at), CUES.at(typed, at)];
    const cue = own && own.length >= (common?.length ?? 0) ? own : common;
    const found = listener.subjectAt(mended, at);
    const length = Math.max(found?.length ?? 1, cue?.length ?? 1);
    const { end } = typed[at + length - 1]!;
    const isMended = typed
      .slice(at, at + length)
      .some((token, by) => token.word !== mended[at + by]!.word);
    marks.push(
      found?.length === length
        ? { ...found, role: 'subject', mended: isMended, start, end }
        : { role: roleOf(typed[at]!, cue?.meaning, text), start, end },
    );
    at += length;
  }
  return marks;
}

function roleOf(
  { word, typed, start, end }: Token,
  cue: Cue | undefined,
  text: string,
): Cue | 'unknown' {
  if (word === 'noch' && /\bweder\b/i.test(text.slice(0, start))) return 'or';
  // Without their dots, these are the past tense.
  if (/^(?:hätten?|wär)$/i.test(typed) && cue !== 'wish') return 'want';
  if (word === '.' && ABBREVIATION.test(text.slice(0, start))) return 'filler';
  if (cue) return cue;
  if (/(?:allergie|unvertraglichkeit|intoleranz)$/.test(word)) return 'allergy';
  if (word === ',') return 'comma';
  // A dash parts two clauses, but "-pizza" may be a no.
  if (word === '-') return /\S/.test(text[end] ?? '') ? 'weary' : 'comma';
  return /[\p{L}\p{N}]/u.test(word) ? 'unknown' : 'filler';
}
