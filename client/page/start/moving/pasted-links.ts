import { readUrl } from '@parley/domain/url.ts';

/** From the scheme, or else from the host, to the last character that a fragment can end in. */
const LINK = /(?:https?:\/\/\S*|^\W*[\w.-]+(?::\d+)?\/\S*)#[\w%/.~=&+-]*[\w-]/i;
const PATH = /^\/(join|room|open|shared\/\w+)$/;
const LONGEST_WORD = 20_000;

/** The links to Parley in a message, each once, without the words and punctuation around them. */
export function linksIn(text: string): URL[] {
  const written = text
    .split(/\s+/)
    .filter((word) => word.includes('#') && word.length <= LONGEST_WORD)
    .flatMap((word) => LINK.exec(word)?.[0] ?? [])
    .map((link) => /https?:\/\/.*/i.exec(link)?.[0] ?? link.replace(/^\W*/, 'https://'));
  return [...new Set(written)]
    .flatMap((link) => readUrl(link) ?? [])
    .filter(({ pathname }) => PATH.test(pathname));
}
