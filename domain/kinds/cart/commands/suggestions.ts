import * as v from 'valibot';
import { dayAt } from '../../../calendar/zones.ts';
import { suggestingEntries, type EntryList } from '../../../commands/agent/suggest-entries.ts';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { perform } from '../../../commands/perform.ts';
import { AmountSchema, CurrencySchema, money } from '../../../money/amount.ts';
import { ok, refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { expenseRowsImporter } from '../books/read-expense-rows.ts';
import type { Product } from '../catalogue/product.ts';
import { catalogueImporter } from '../catalogue/read-catalogue.ts';
import { recordOf } from '../entries.ts';
import { WaySchema, WeightsSchema } from '../list/change.ts';
import { linesImporter, type ListRow } from '../list/read-lines.ts';
import type { Imported } from '../money/read-expenses.ts';
import type { CartTypes } from '../types.ts';
import { describeChange } from '../wording.ts';
import { editCatalogue } from './page-only.ts';
import { booking, noting } from './paying.ts';
import { addLines, proposeChange } from './proposing.ts';
import type { ChangeRequest } from './requests.ts';

const LINES: EntryList<CartTypes, ListRow> = {
  columns:
    'name (with its size, such as Flour 500 g), quantity (a whole number), price (of one), tags (only what is known: vegan, gluten-free, nuts), category, shop, link',
  question: (count) =>
    say('Add {count} item to the list?|Add {count} items to the list?', { count }),
  when: () => true,
  importerIn: ({ decision: { scene } }) => linesImporter(scene.terms.currency),
  save: (context, lines) => perform(context, addLines, { lines }),
};

const PRODUCTS: EntryList<CartTypes, Product> = {
  columns: 'name, price, category, tags, shop, link',
  question: (count) =>
    say('Add {count} product to the catalogue?|Add {count} products to the catalogue?', { count }),
  when: () => true,
  importerIn: ({ decision: { scene } }) =>
    catalogueImporter(scene.terms.currency, scene.terms.products),
  save: (context, put) => perform(context, editCatalogue, { put }),
};

const EXPENSES: EntryList<CartTypes, Imported> = {
  columns: 'title, amount, date, paid by (a name), among (names with commas; blank for all)',
  question: (count) => say('Note {count} expense?|Note {count} expenses?', { count }),
  when: () => true,
  importerIn: ({ decision: { scene } }) => expenseRowsImporter(scene, dayAt(scene.now, 'UTC')),
  save: (context, rows) =>
    noting(
      context,
      rows.map(({ expense }) => booking(expense)),
    ),
};

export const suggestEntries = suggestingEntries<CartTypes>(
  { lines: LINES, products: PRODUCTS, expenses: EXPENSES },
  (step, { decision }) => step === 'wait' && decision.scene.terms.basket.lines.size === 0,
);

export const suggestSettings = suggestingSettings<CartTypes>()({
  input: v.strictObject({
    currency: v.optional(v.pipe(CurrencySchema, v.description('Only while the cart is empty.'))),
    split: v.optional(WaySchema),
    weights: v.optional(
      v.pipe(WeightsSchema, v.description('Pairs of a member’s name and their number of shares.')),
    ),
    guard: v.optional(
      v.pipe(
        AmountSchema,
        v.description('In minor units. A change that costs another more waits for them.'),
      ),
    ),
  }),
  async change(context, { currency, weights, split = weights && 'shares', guard }) {
    const { id, scene } = context.decision;
    const isNewCurrency = currency !== undefined && currency !== scene.terms.currency;
    if (isNewCurrency && !(scene.terms.isBlank && context.room.isOrganiser))
      return refuse(
        'not_available',
        say('Only the organiser can change the currency, and only while the cart is empty.'),
      );
    const changes: ChangeRequest[] = [
      ...(split ? [{ type: 'split', by: split, weights } as const] : []),
      ...(guard === undefined ? [] : [{ type: 'guard', amount: guard } as const]),
    ];
    const lines = [
      currency !== undefined && say('Amounts are in {currency}.', { currency }),
      split &&
        say('{change}.', {
          change: describeChange({ type: 'split', by: split, weights: [] }, undefined, scene),
        }),
      weights && say('Shares: {weights}.', { weights: weights.map((pair) => pair.join(' ')) }),
      guard !== undefined &&
        say('Ask first only above {amount}.', {
          amount: money(guard, currency ?? scene.terms.currency),
        }),
    ];
    const outcomes = [
      isNewCurrency && ok({ records: [recordOf(id, { type: 'currency', currency })] }),
      await perform(context, proposeChange, ...changes.map((change) => ({ change }))),
    ];
    return ok({ lines, outcomes });
  },
});
