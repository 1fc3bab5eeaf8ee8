import { writeDay } from '../../calendar/days.ts';
import { writeCsv } from '../../files/write-csv.ts';
import { money, writeAmount, writeExactAmount } from '../../money/amount.ts';
import { render, spell, type Language } from '../../words/language.ts';
import { say } from '../../words/phrase.ts';
import type { Booking } from './books/books.ts';
import { amountOf, effectOf } from './books/expense.ts';
import { nameIn, partsInWords } from './books/wording.ts';
import type { Goods } from './catalogue/product.ts';
import { byShop } from './list/by-shop.ts';
import { costOf, type Line } from './list/line.ts';
import { accountsOf } from './money/accounts.ts';
import { nameOf } from './money/read-expenses.ts';
import type { CartScene } from './types.ts';
import { lineInWords } from './wording.ts';

function headersIn(currency: string): string[] {
  return ['Name', `Price (${currency})`, 'Category', 'Tags', 'Shop', 'Link'];
}

function cellsOf(goods: Goods, currency: string): string[] {
  const { name, price, category = '', tags, shop = '', link = '' } = goods;
  const written = price === undefined ? '' : writeExactAmount(price, currency);
  return [name, written, category, tags.join(', '), shop, link];
}

/** In the form that `readCatalogue` reads. */
export function catalogueAsCsv(products: readonly Goods[], currency: string): string {
  return writeCsv([headersIn(currency), ...products.map((goods) => cellsOf(goods, currency))]);
}

export function listAsCsv(scene: CartScene): string {
  const { basket, currency } = scene.terms;
  const rows = byShop(basket.lines.values())
    .flatMap(({ lines }) => lines)
    .map((line) => [
      ...cellsOf(line.goods, currency),
      line.quantity,
      line.goods.price === undefined ? '' : writeExactAmount(costOf(line), currency),
      line.claimedBy ? nameIn(scene, line.claimedBy) : '',
      basket.ticks.get(line.id)?.state.replaceAll('_', ' ') ?? '',
    ]);
  const more = ['Quantity', `Sum (${currency})`, 'Claimed by', 'Status'];
  return writeCsv([[...headersIn(currency), ...more], ...rows]);
}

/** In Splitwise's columns, oldest first, so that it can be imported again. */
export function historyAsCsv(scene: CartScene, language: Language): string {
  const { books, currency } = scene.terms;
  const balances = books.merged(books.balances);
  const people = [...balances.keys()];
  const inUnits = (amount = 0): number => Number(writeAmount(amount, currency));
  function notesOn({ expense, lines, disputes }: Booking): string {
    const { foreign } = expense;
    const notes = [
      render(partsInWords(expense, scene), language),
      foreign &&
        `${writeAmount(foreign.amount, foreign.currency)} ${foreign.currency} × ${foreign.rate}`,
      lines.map(lineInWords).join(', '),
      disputes?.size && render(say('Disputed'), language),
    ];
    return notes.filter(Boolean).join(' · ');
  }
  const counting = books.latest(books.size).filter(({ removedBy }) => !removedBy);
  const rows = counting.reverse().map((booking) => {
    const { expense } = booking;
    const gains = books.merged(effectOf(expense));
    return [
      writeDay(expense.day),
      nameOf(expense, scene),
      expense.sort === 'transfer' ? 'Payment' : 'General',
      inUnits(expense.sort === 'refund' ? -amountOf(expense) : amountOf(expense)),
      currency,
      ...people.map((person) => inUnits(gains.get(person))),
      notesOn(booking),
    ];
  });
  const names = people.map((person) => nameIn(scene, person));
  return writeCsv([
    ['Date', 'Description', 'Category', 'Cost', 'Currency', ...names, 'Notes'],
    ...rows,
    ['', 'Total balance', '', '', currency, ...[...balances.values()].map(inUnits), ''],
  ]);
}

/** To paste into a chat. */
export function listAsText(scene: CartScene, title: string, language: Language): string {
  const { basket, currency } = scene.terms;
  function textOf(line: Line): string {
    const { goods, claimedBy } = line;
    const state = basket.ticks.get(line.id)?.state;
    const parts = [
      lineInWords(line),
      goods.price !== undefined && spell(money(costOf(line), currency), language),
      claimedBy && nameIn(scene, claimedBy),
      state === 'out_of_stock' && render(say('Out of stock'), language),
      goods.link,
    ];
    return `${state === 'bought' ? '☑' : '☐'} ${parts.filter(Boolean).join(' · ')}`;
  }
  const shops = byShop(basket.lines.values()).map(({ shop, lines }) =>
    [...(shop ? [shop] : []), ...lines.map(textOf)]
      .map((each) => each.replace(/\s+/g, ' '))
      .join('\n'),
  );
  const total = say('Total: {amount}', { amount: money(accountsOf(scene.terms).total, currency) });
  return [title, ...shops, render(total, language)].join('\n\n');
}
