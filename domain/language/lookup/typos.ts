import uFuzzy from '@leeoniya/ufuzzy';

/** Shorter words are all one slip away from some other word. */
const SHORTEST = 4;

const fuzzy = new uFuzzy({
  intraMode: 1,
  intraRules: () => ({
    intraSlice: [1, Infinity],
    intraIns: 1,
    intraSub: 1,
    intraTrn: 1,
    intraDel: 1,
  }),
});

/**
 * The known word that is one slip of the finger away. It takes "vegas" for "vegan", so what
 * follows from it may be offered, but never applied.
 */
export function likelyWord(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  // "Pizzaaaa", and a slip in a plural.
  const spellings = [
    typed.replace(/(.)\1{2,}/g, '$1'),
    typed.replace(/(?<=.{5})s$/, ''),
    typed.replace(/(?<=.{4})(.)(.)s$/, '$2$1'),
  ];
  return spellings.map((spelling) => nearest(spelling, known)).find(Boolean);
}

function nearest(typed: string, known: readonly string[]): string | undefined {
  if (typed.length < SHORTEST || !/^[a-z]+$/.test(typed)) return undefined;
  const alike = known.filter(
    (word) =>
      word[0] === typed[0] && word.length >= SHORTEST && Math.abs(word.length - typed.length) <= 1,
  );
  // The library finds parts of words too, so the ends are compared as well.
  const swapped = typed.replace(/(.)(.)$/, '$2$1');
  const endsAlike = (word: string): boolean =>
    word.at(-1) === typed.at(-1) ||
    word === swapped ||
    [word, word.slice(0, -1)].some((most) => most === typed || most === typed.slice(0, -1));
  return (fuzzy.filter(alike, typed) ?? [])
    .map((at) => alike[at]!)
    .find((word) => endsAlike(word) && Math.max(word.length, typed.length) > SHORTEST);
}
