import { ok } from '../../result.ts';
import { linkIn, NO_NAME, oneLine } from '../../tables/cells.ts';
import type { Importer, Named } from '../../tables/importer.ts';
import { idOf, labelOf, MOST_CHOICES, type Choice } from './choice.ts';
import { FIELDS } from './pasted-cells.ts';
import { readChoices } from './read-choices.ts';

export interface ChoiceRow extends Named {
  /** As `add_choices` takes it. */
  readonly text: string;
  readonly choices: readonly Choice[];
}

export function choicesImporter(
  known: readonly Choice[] = [],
): Importer<ChoiceRow, 'name' | 'link'> {
  return {
    fields: FIELDS,
    mostRows: MOST_CHOICES,
    hasNoSums: true,
    reader: () => (row) => {
      const text = [oneLine(row.cell('name')), linkIn(row.cell('link'))].filter(Boolean).join(' ');
      const choices = readChoices(text);
      if (!choices.ok) return choices;
      const [first] = choices.value;
      if (!first) return NO_NAME;
      const name = choices.value.map(labelOf).join(', ');
      return ok({ id: idOf(first), name, text, choices: choices.value });
    },
    describe: ({ choices }) => choices.flatMap(({ link }) => link ?? []),
    updating: {
      known: known.map((choice) => ({
        id: idOf(choice),
        name: labelOf(choice),
        text: '',
        choices: [choice],
      })),
      identityOf: ({ id }) => id,
      kept: () => ({}),
    },
  };
}
