import { ok, refuse } from '../../../result.ts';
import { oneLine, tickReader } from '../../../tables/cells.ts';
import type { Importer, Named } from '../../../tables/importer.ts';
import { ENGLISH } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import type { TripScene } from '../types.ts';
import { describeRule, type Rule } from './rule.ts';
import { understand } from './understand.ts';

const MOST_ROWS = 30;

export interface NeedRow extends Named {
  readonly needs: readonly { readonly rule: Rule; readonly required: boolean }[];
  readonly visibility: 'shared' | 'private';
}

/** One person's wishes, vetoes and ceiling, each in ordinary words. */
export function needsImporter({
  world: { items },
  terms: { settings },
}: TripScene): Importer<NeedRow, 'name' | 'required' | 'private'> {
  return {
    fields: {
      name: { label: say('Need'), headers: 'need, text, name', isRequired: true },
      required: { label: say('Required'), headers: 'required' },
      private: { label: say('Private'), headers: 'private' },
    },
    mostRows: MOST_ROWS,
    hasNoSums: true,
    reader: () => (row) => {
      const name = oneLine(row.cell('name')) ?? '';
      const isYes = tickReader([]);
      const [required, isPrivate] = [isYes(row.cell('required')), isYes(row.cell('private'))];
      const read = understand(name, { items, currency: settings.currency, language: ENGLISH });
      if (!required.ok) return required;
      if (!isPrivate.ok) return isPrivate;
      if (!read.ok) return read;
      const heard = read.value.filter(({ aside }) => !aside);
      const unclear = heard.find(({ rule }) => !rule);
      if (unclear || heard.length === 0)
        return refuse(
          'not_checkable',
          unclear?.suggestions?.length
            ? say('“{text}” is unclear. It could be {readings}.', {
                text: unclear.text,
                readings: unclear.suggestions,
              })
            : say('“{text}” is no amount, nor a name or tag that the catalogue has yet.', {
                text: unclear?.text ?? name,
              }),
        );
      const needs = heard.map(({ rule, wish }) => ({
        rule: rule!,
        required: !wish && required.value !== false,
      }));
      // What someone can spend is private unless they say otherwise.
      const isKept = isPrivate.value ?? needs.some(({ rule }) => rule.is === 'ceiling');
      return ok({ id: `${row.number}`, name, needs, visibility: isKept ? 'private' : 'shared' });
    },
    describe: ({ needs, visibility }) => [
      ...needs.map(({ rule, required }) =>
        required
          ? describeRule(rule, items)
          : say('{need} (nice to have)', { need: describeRule(rule, items) }),
      ),
      visibility === 'private' ? say('Private') : say('Everyone reads it, with your name.'),
    ],
  };
}
