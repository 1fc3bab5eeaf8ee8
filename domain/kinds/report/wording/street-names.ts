import type { Token } from '../../../language/tokens.ts';

const STREET = /^(?:street|st|road|rd|lane|avenue|ave)$/;
/** In lower case these are ordinary words: “smell of gas close to the school”. */
const CAPITALISED_STREET = /^(?:Close|Way|Drive|Square|Terrace|Crescent|Court|Place|Row|Hill)$/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;

/** “Cable Street” and “Burns Avenue” say where a problem is, and nothing of what it is. */
export function withoutStreetNames(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ word, typed }, at) => {
    const next = tokens[at + 1];
    // “Flooded Road”, “car on fire road blocked”.
    if (!next || /(?:ed|ing|^fire)$/.test(word)) return true;
    const isCapitalised = CAPITALISED.test(typed) && CAPITALISED.test(next.typed);
    const isPlaced = /^(?:on|in|at|\d+)$/.test(tokens[at - 1]?.word ?? '');
    return STREET.test(next.word)
      ? !isCapitalised && !isPlaced
      : !(isCapitalised && isPlaced && CAPITALISED_STREET.test(next.typed));
  });
}
