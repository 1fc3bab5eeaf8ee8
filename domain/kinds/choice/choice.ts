import * as v from 'valibot';
import { oncePer } from '../../once-per.ts';
import { shortDigestOf } from '../../records/digest.ts';
import { refuse } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import { LinkSchema } from '../../words/text.ts';

export const MOST_CHOICES = 100;
export const LONGEST_NAME = 120;

export const TOO_MANY_CHOICES = refuse(
  'too_many_choices',
  say('A list holds at most {limit} choices.', { limit: MOST_CHOICES }),
);

/** Words, a link, or both. It is also all that a proposal holds, so that outlasts the list. */
export const ChoiceSchema = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
    // A name before an @ could pass for the host.
    link: v.optional(v.pipe(LinkSchema, v.regex(/^\w+:\/\/[^/?#@\\]+([/?#]|$)/))),
  }),
  v.check(({ name, link }) => name.trim() !== '' || link !== undefined),
);
export type Choice = v.InferOutput<typeof ChoiceSchema>;

/** Accents and signs count, as Zoë is not Zoe and C++ is not C#. */
const nameKey = (name: string): string => name.normalize('NFC').toLowerCase();

/** Without what differs between two copies of one address. */
function linkKey(link = ''): string {
  return link
    .replace(/^\w+:\/\/(?:www\.)?([^/?#]+)/i, (_, host: string) => host.toLowerCase())
    .replace(/(?<=[?&])(utm_\w+|fbclid|g_st)=[^&#]*&?/g, '')
    .replace(/[/?&]+$/, '');
}

/** The same for whoever types it, so two people who add it apart add one choice. */
export const idOf = oncePer(({ name, link }: Choice): string =>
  shortDigestOf([nameKey(name), linkKey(link)]),
);

/** Whether `typed` says nothing that `known` does not. */
export function repeats(typed: Choice, known: Choice): boolean {
  return (
    [nameKey(known.name), ''].includes(nameKey(typed.name)) &&
    [linkKey(known.link), ''].includes(linkKey(typed.link))
  );
}

/** No link is fetched, so a bare one goes by its address, or by the place that it spells out. */
export function labelOf({ name, link = '' }: Choice): string {
  if (name) return name;
  const words = /\/maps\/place\/([^/?#@]+)/.exec(link)?.[1]?.replaceAll('+', ' ') ?? linkKey(link);
  try {
    return decodeURIComponent(words).slice(0, LONGEST_NAME);
  } catch {
    return words.slice(0, LONGEST_NAME);
  }
}
