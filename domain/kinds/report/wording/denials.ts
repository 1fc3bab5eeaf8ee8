import { CUES } from '../../../language/sentences/cues.ts';
import type { Token } from '../../../language/tokens.ts';
import {
  wordPatterns,
  wordsAmong,
  type WordPatterns,
} from '../../../language/lookup/word-patterns.ts';

/** A “no” before anything else may be the danger itself: “not breathing”, “no cover”. */
const DENIABLE = wordPatterns(
  `hurt, injured, injury, injuries, bleeding, blood, trapped, fire, flames, smoke, burning, gas,
   leak*, flood*, spark*, danger*, hazard*, emergency, accident, crash, exposed, wire, cable,
   blocking, blocked, leaning, loose, deep`,
  `verletzt*, verletzung*, blut, feuer, brand, rauch, flammen, gas, gasgeruch, gefahr, gefährlich,
   notfall, unfall, kabel, funken, tief`,
);
/** They stand between a “no” and what it denies: “no smell of gas”, “nobody was badly hurt”. */
const BETWEEN = wordPatterns(
  `is, was, got, a, an, any, on, in, of, or, sign, smell, risk, badly, seriously, really, very,
   immediate, actual, real, visible`,
  'ist, wurde, in, nach, oder, geruch, schwer, akute, unmittelbare, sehr, offen',
);

/** Takes out what is said not to be so: “nobody is hurt”, “kein Rauch oder Feuer”. */
export function withoutDenied(tokens: readonly Token[]): Token[] {
  const is = (list: WordPatterns, at: number): boolean =>
    list.isIn(wordsAmong(tokens.slice(at, at + 1)));
  const denied = new Set<number>();
  for (const start of tokens.keys()) {
    const cue = CUES.at(tokens, start);
    if (cue?.meaning !== 'not') continue;
    for (let at = start + cue.length; is(BETWEEN, at) || is(DENIABLE, at); at++) {
      denied.add(at);
      // In “nobody hurt fire spreading”, only a comma is missing.
      if (is(DENIABLE, at) && !/^(?:or|oder|of|leak|smell)$/.test(tokens[at + 1]?.word ?? ''))
        break;
    }
  }
  return tokens.filter((_, at) => !denied.has(at) || !is(DENIABLE, at));
}
