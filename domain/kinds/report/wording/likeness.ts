import { heard, without, wordPatterns } from '../../../language/lookup/word-patterns.ts';

const FILLER = wordPatterns(
  `the, and, there, here, this, that, has, have, been, are, was, for, with, from, very, please,
   thanks, thank you, hello, dear, regards, again, since, not, outside, near, next to`,
  `der, die, das, den, dem, des, ein, eine, einen, einem, einer, und, ist, sind, hier, dort, seit,
   schon, sehr, bitte, danke, vielen dank, hallo, guten tag, sehr geehrte*, damen, herren, grüße*,
   freundliche*, mit, von, vom, vor, auf, aus, bei, für, zum, zur, nicht, auch, sich, hat, haben,
   wird, werden, wurde, ich, wir, noch, wieder, mehr, neben, siehe foto`,
);

/** The runs of four letters in the words that matter, so that endings and compounds still meet. */
export type Wording = ReadonlySet<string>;

export function wordingOf(text: string): Wording {
  const runs = new Set<string>();
  for (const word of without(FILLER, heard(text))) {
    if (word.length === 3) runs.add(word);
    for (let at = 0; at + 4 <= word.length; at++) runs.add(word.slice(at, at + 4));
  }
  return runs;
}

/** “At Elm Street” says nothing of what is wrong, so it makes no two problems alike. */
export function wordingApartFrom(place: string, text: string): Wording {
  const ofPlace = wordingOf(place);
  return new Set([...wordingOf(text)].filter((run) => !ofPlace.has(run)));
}

/** The cosine of the two, from 0 to 1. */
export function likeness(one: Wording, other: Wording): number {
  let shared = 0;
  for (const run of one) if (other.has(run)) shared++;
  return shared && shared / Math.sqrt(one.size * other.size);
}
