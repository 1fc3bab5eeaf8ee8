import { plain } from '../words/plain.ts';

/** A word, a number, or one sign or emoji. */
export interface Token {
  /** A word is plain. A number keeps the marks inside it: `12,50`, `18:00`, `3/4`, `2027-03-05`. */
  readonly word: string;
  readonly typed: string;
  /** Where it stands in the text. */
  readonly start: number;
  readonly end: number;
  /** A hyphen, which is no token, ties it to the word before: "gluten-free", "Mon-Wed". */
  readonly hyphened?: boolean;
}

/** What a reader found at a token. */
export interface Heard {
  /** In tokens. */
  readonly length: number;
}

const TOKEN = new RegExp(
  [
    String.raw`\d{4}-\d\d?-\d\d?(?!\d)|\d\d?-\d\d?-\d{4}(?!\d)`,
    String.raw`\d+(?:[.,:/'’]\d+)*(?:[.,][-–]{1,2}(?!\d))?`,
    // "p.m.", "p.P."
    String.raw`\p{L}(?:\.\p{L}(?!\p{L}))+\.?`,
    String.raw`(?<hyphen>(?<=\p{L})-)?\p{L}[\p{L}\p{M}]*(?:['’´\x60‘]\p{L}+)*`,
    // Skin tones, joiners and the like only vary the emoji before them.
    String.raw`[^\s\p{M}\p{Cf}\p{Emoji_Modifier}]`,
  ].join('|'),
  'gu',
);

export function tokensOf(text: string): Token[] {
  return [...withAsciiDigits(text).matchAll(TOKEN)].map(({ 0: typed, index, groups }) => ({
    word: /\p{L}/u.test(typed) ? plain(typed.replace(/[´`‘]/g, '')).replaceAll(' ', '') : typed,
    typed: groups!.hyphen ? typed.slice(1) : typed,
    start: groups!.hyphen ? index + 1 : index,
    end: index + typed.length,
    ...(groups!.hyphen && { hyphened: true }),
  }));
}

/** Full-width and Arabic digits, and the true minus sign, as ASCII. */
export function withAsciiDigits(text: string): string {
  // Each of these scripts has its zero at a multiple of 16.
  return text
    .replace(/[０-９٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[．٫]/g, '.')
    .replace(/[−－]/g, '-');
}

/** Whether no space stands before a token. */
export function isAttached(tokens: readonly Token[], at: number): boolean {
  return tokens[at] !== undefined && tokens[at].start === tokens[at - 1]?.end;
}

/** What a reader finds in a cell, if the cell holds nothing else. */
export function wholly<Found extends Heard>(
  text: string,
  reader: (tokens: readonly Token[], at: number) => Found | undefined,
): Found | undefined {
  const tokens = tokensOf(text);
  const found = reader(tokens, 0);
  return found && tokens.slice(found.length).every(({ word }) => word === '.') ? found : undefined;
}
