import { refuse } from '../../../result.ts';
import { doubt, type Cell, type Doubt, type Suggestion } from '../../../tables/importer.ts';
import { say } from '../../../words/phrase.ts';

/** What a blank means is asked once for its whole column. */
export function askAboutBlank({ header }: Cell, meanings: readonly Suggestion[]): Doubt {
  const message = say('“{column}” is blank. What do the blanks in this column mean?', {
    column: header,
  });
  return doubt(
    refuse('no_answer', message),
    meanings.map((meaning) => ({ ...meaning, isForAllBlanks: true })),
  );
}
