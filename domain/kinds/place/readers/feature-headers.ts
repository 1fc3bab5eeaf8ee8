import { bookOf, PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { tokensOf } from '../../../language/tokens.ts';
import { knownTerms, type Term } from '../parser/terms.ts';

const TERMS = new PhraseBook<Term>(WITH_ENDINGS);
for (const [phrase, term] of knownTerms()) TERMS.add(phrase, term);

/** They leave a header's meaning as it is, which “only” and “no” do not. */
const PADDING = bookOf([
  [
    true,
    `option, options, choices, food, dishes, meals, menu, friendly, available, access, accessible, allowed, welcome, ok, accepted, suitable, good, for, has, have, is, it, there, do, does, they, any, a, y/n, yes/no, ?, :, (, ), _,
     optionen, gerichte, essen, speisen, angebot, auswahl, vorhanden, möglich, erlaubt, willkommen, geeignet, für, gibt es, hat, ja/nein`,
  ],
]);

/** The feature that a header such as “Veggie options?” names, in the words that needs use. */
export function featureHeaded(header: string): string | undefined {
  const tokens = tokensOf(header.slice(0, 100));
  const senses: Term['wanted'][] = [];
  for (let at = 0; at < tokens.length;) {
    const term = TERMS.at(tokens, at);
    const length = (term ?? PADDING.at(tokens, at))?.length;
    if (!length) return undefined;
    if (term) senses.push(term.meaning.wanted);
    at += length;
  }
  const [sense] = senses;
  const rule = senses.length === 1 && !sense?.guessed ? sense?.rules[0] : undefined;
  return rule?.type === 'feature' && rule.wanted ? rule.key : undefined;
}
