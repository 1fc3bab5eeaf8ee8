import type { Per } from '../../../language/readers/amount.ts';
import type { Amount } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import { doubt, instead, type Cell, type Mapped, type Row } from '../../../tables/importer.ts';
import { persIn, priceReader } from '../../../tables/prices.ts';
import { say } from '../../../words/phrase.ts';
import type { Name } from './fields.ts';
import type { Item } from './item.ts';

export interface ItemPrice {
  readonly amount: Amount;
  /** None if the row does not say. */
  readonly per?: Item['per'] | undefined;
}

const FOR_ALL = /^((per|pro|je) )?(total|all|party|stay|gesamt|alle)$/i;

/** A `stay` is priced for all of its nights. */
export function itemPriceReader(
  table: Mapped<Name>,
  currency: string,
): (row: Row<Name>, stay?: { nights: number | undefined }) => Result<ItemPrice> {
  const priceIn = priceReader(table, currency);
  const tickIn = tickReader(table.rows.map((row) => row.cell('each')));

  return (row, stay) => {
    const price = priceIn(row);
    if (!price.ok) return price;
    if (!price.value)
      return doubt(refuse('bad_item', say('It has no price. Write 0 if it is free.')), [
        instead(row.cell('price'), '0', say('Free')),
      ]);
    const each = row.cell('each');
    const [said, tick] = [persUnder(row.cell('per')), tickIn(each)];
    if (!said.ok) return said;
    if (!tick.ok) return tick;
    if (tick.value === undefined && each.text) return unclear(each, 'yes', 'no');

    const ticked: Per[] = tick.value === undefined ? [] : [tick.value ? 'person' : 'group'];
    const all = [...said.value, ...ticked, ...price.value.per];
    const per = all.find((one) => one === 'person' || one === 'group');
    const cell = row.cell('price');
    // “Per room” or “per couple” is neither for each nor for all.
    if (!per && price.value.amount > 0 && /\b(per|pro|je)\b/i.test(persIn(cell.header).rest))
      return unclear({ ...cell, text: cell.header }, `${cell.text} pp`, `${cell.text} per group`);
    if (all.includes('piece') || (all.includes('day') && !stay))
      return refuse(
        'bad_item',
        say('Give the price for the whole of it, per person or per group.'),
      );
    if (!stay || !(all.includes('night') || all.includes('day')))
      return ok({ amount: price.value.amount, per });
    return stay.nights
      ? ok({ amount: price.value.amount * stay.nights, per })
      : refuse('bad_item', say('A price for each night needs the dates of the stay.'));
  };
}

/** Under “Per”, a cell can leave that word out. */
function persUnder(cell: Cell): Result<Per[]> {
  if (!cell.text) return ok([]);
  if (FOR_ALL.test(cell.text)) return ok(['group']);
  const text = cell.text.slice(0, 80);
  const found = [text, `per ${text}`, `pro ${text}`].map(persIn).find(({ rest }) => !rest);
  return found ? ok(found.per) : unclear(cell, 'person', 'group');
}

function unclear(cell: Cell, person: string, group: string): Result<never> {
  return doubt(
    refuse(
      'bad_item',
      say('A price is per person or per group, not “{text}”.', { text: cell.text }),
    ),
    [instead(cell, person, say('Per person')), instead(cell, group, say('For the group'))],
  );
}
