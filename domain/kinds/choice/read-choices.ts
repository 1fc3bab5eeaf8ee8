import * as v from 'valibot';
import { areNumbered, withoutBullet, withoutListMark } from '../../language/list-marks.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import { LONGEST_LINK } from '../../words/text.ts';
import { ChoiceSchema, LONGEST_NAME, MOST_CHOICES, repeats } from './choice.ts';
import { TOO_MANY_CHOICES, type Choice } from './choice.ts';
import { withCellsAsLines } from './pasted-cells.ts';

export const LONGEST_TEXT = MOST_CHOICES * (LONGEST_NAME + LONGEST_LINK);

/** It ends before a sentence's own punctuation, and holds brackets only in pairs. */
const LINK = /\b((?:https?:\/\/|www\.)(?:\([^\s()]*\)|[^\s()<>"])+(?<![.,;:!?]))/i;
const AROUND_A_LINK = /^[\s\-–—:,;.|)>[]+|[\s\-–—:,;|(<\]]+$/g;

/** One choice on each line, as people type them or paste them from a chat. Repeats are dropped. */
export function readChoices(...texts: string[]): Result<Choice[]> {
  if (texts.join('').length > LONGEST_TEXT) return TOO_MANY_CHOICES;
  const choices: Choice[] = [];
  for (const choice of texts.flatMap((text) => withLinksBelow(linesIn(text).flatMap(choicesOn)))) {
    if (!v.is(ChoiceSchema, choice)) return unfit(choice);
    if (choices.some((known) => repeats(choice, known))) continue;
    const barer = choices.findIndex((known) => repeats(known, choice));
    choices[barer < 0 ? choices.length : barer] = choice;
    if (choices.length > MOST_CHOICES) return TOO_MANY_CHOICES;
  }
  return ok(choices);
}

function linesIn(text: string): string[] {
  const lines = withCellsAsLines(text)
    .split(/[\n\r\u2028]/)
    .map((line) => withoutBullet(line.replace(/[\s\u200b\u200e\u200f]+/g, ' ').trim()))
    .filter(Boolean);
  return areNumbered(lines) ? lines.map(withoutListMark) : lines;
}

/** Each link is a choice, named by the words before it. Words after the last go with that. */
function choicesOn(line: string): Choice[] {
  const parts = line.split(LINK);
  if (parts.length === 1) return [{ name: line }];
  const wordsAt = (at: number): string => parts[at]!.replace(AROUND_A_LINK, '');
  return parts.flatMap((link, at) => {
    if (at % 2 === 0) return [];
    const before = at > 1 && /^(or|and|oder|und)$/i.test(wordsAt(at - 1)) ? '' : wordsAt(at - 1);
    const after = at === parts.length - 2 ? wordsAt(at + 1).replace(/^[!?]+$/, '') : '';
    return { name: `${before} ${after}`.trim(), link: link.replace(/^www\./i, 'https://$&') };
  });
}

/** An app's Share button gives a name, and its link on the next line. */
function withLinksBelow(choices: Choice[]): Choice[] {
  const alternates = choices.every(({ name, link }, at) => (at % 2 === 0 ? !link : !name));
  if (!alternates || choices.length % 2 > 0) return choices;
  return choices.flatMap(({ link }, at) => (link ? { name: choices[at - 1]!.name, link } : []));
}

function unfit({ name, link = '' }: Choice): Result<never> {
  const isLong = name.length > LONGEST_NAME;
  const start = (isLong ? name : link).slice(0, 30);
  return refuse(
    'bad_choice',
    isLong
      ? say('“{start}…” is over {limit} characters. Put each choice on a line of its own.', {
          start,
          limit: LONGEST_NAME,
        })
      : say('“{start}…” is not a plain web address of up to {limit} characters.', {
          start,
          limit: LONGEST_LINK,
        }),
  );
}
