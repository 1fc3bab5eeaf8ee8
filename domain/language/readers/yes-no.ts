import { bookOf } from '../lookup/phrase-book.ts';
import { tokensOf, type Heard, type Token } from '../tokens.ts';

export type YesNo = 'yes' | 'no' | 'maybe';

interface HeardAnswer extends Heard {
  /** A cross ticks a box on paper and refuses in a chat, so it has two. The likeliest is first. */
  readonly readings: readonly YesNo[];
}

const ANSWERS = bookOf<readonly YesNo[]>([
  [
    ['yes'],
    `yes, y, yep, yeah, yup, sure, ok, okay, true, 1, x, checked, available, i can, yes please, of course,
     ja, j, jo, jep, klar, gern, gerne, wahr, verfügbar, kann, ich kann, passt, dabei, ja bitte, ja gerne, oui, sí,
     ✓, ✔, ✅, ☑, 🗸, √, 👍`,
  ],
  [
    ['no'],
    `no, n, nope, none, false, 0, unchecked, unavailable, not available, busy, cant, cannot, i cant, no thanks, never, no sorry, sorry no,
     nein, nee, nö, falsch, nicht, kann nicht, ich kann nicht, geht nicht, passt nicht, nicht verfügbar, nein danke, nie, leider nicht, nein leider nicht, nein sorry, kein, keine, non,
     -, –, —, ☐, ❌, ❎, 🚫, 👎`,
  ],
  [
    ['maybe'],
    `maybe, perhaps, possibly, if need be, if needed, if necessary, not sure, unsure, tbc, tbd, ?, (yes), (x), (✓), (ok),
     vielleicht, vllt, eventuell, evtl, notfalls, zur not, wenn nötig, unsicher, weiß nicht, (ja)`,
  ],
  [['no', 'yes'], '✗, ✘, ✕, ✖, ×, ☒'],
]);

function yesNoAt(tokens: readonly Token[], at: number): HeardAnswer | undefined {
  const found = ANSWERS.at(tokens, at);
  return found && { readings: found.meaning, length: found.length };
}

/** What a whole cell could mean: nothing, one answer, or for a cross two. */
export function readYesNo(text: string): readonly YesNo[] {
  const tokens = tokensOf(text).filter(({ word }) => !'.,!'.includes(word));
  const found = yesNoAt(tokens, 0);
  return found?.length === tokens.length ? found.readings : [];
}

export function isYes(text: string): boolean {
  return readYesNo(text).join() === 'yes';
}

export function isNo(text: string): boolean {
  return readYesNo(text).join() === 'no';
}
