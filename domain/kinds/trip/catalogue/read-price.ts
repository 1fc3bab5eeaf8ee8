import type { Amount } from '../../../money/amount.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import { doubt, instead } from '../../../tables/importer.ts';
import type { Cell, Mapped, Row, Suggestion } from '../../../tables/importer.ts';
import { priceReader, type Price } from '../../../tables/prices.ts';
import { ratesIn, type Rate } from '../../../tables/rates.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import type { Name } from './fields.ts';
import type { Item, ItemType } from './item.ts';

export interface ItemPrice {
  readonly amount: Amount;
  /** None if nothing says what the price is for. */
  readonly per?: Item['per'] | undefined;
}

/** For whom a price is, and for how long. */
type Whom = 'person' | 'group' | 'piece';
type Span = 'whole' | 'night' | 'day' | 'measure';

/** What each part of the table says about one of the two. */
type Said<Basis> = Readonly<Record<'cell' | 'per' | 'header', readonly Basis[]>>;

interface Priced {
  readonly row: Row<Name>;
  readonly price: Price;
  readonly whom: Said<Whom>;
  readonly span: Said<Span>;
}

/** As `ratesIn` reads them back. */
const WORDS: Readonly<Record<Whom | Span, string>> = {
  person: 'per person',
  group: 'per group',
  piece: 'per piece',
  whole: 'for the whole of it',
  night: 'per night',
  day: 'per day',
  measure: 'per measure',
};

/** Lodging is priced for all of its `nights`. */
export function itemPriceReader(
  table: Mapped<Name>,
  currency: string,
): (row: Row<Name>, type: ItemType, nights: number | undefined) => Result<ItemPrice> {
  const priceIn = priceReader(table, currency);
  const tickIn = tickReader(table.rows.map((row) => row.cell('each')));

  return (row, type, nights) => {
    const price = priceIn(row);
    if (!price.ok) return price;
    if (!price.value)
      return doubt(refuse('bad_item', say('It has no price. Write 0 if it is free.')), [
        instead(row.cell('price'), '0', say('Free')),
      ]);
    const each = row.cell('each');
    const [under, tick] = [ratesUnder(row.cell('per')), tickIn(each)];
    if (!under.ok) return under;
    if (!tick.ok) return tick;
    if (tick.value === undefined && each.text) return unclear(each, 'yes', 'no');

    const { amount, rates } = price.value;
    const ticked: Whom[] = tick.value === undefined ? [] : [tick.value ? 'person' : 'group'];
    const spansOf = (said: readonly Rate[]): Span[] => spansIn(said, type);
    const priced: Priced = {
      row,
      price: price.value,
      whom: {
        cell: whomIn(rates.cell),
        per: [...whomIn(under.value), ...ticked],
        // A column of totals can still say, row by row, that one is each person's.
        header: whomIn(rates.header.filter((rate) => rate !== 'total')),
      },
      span: {
        cell: spansOf(rates.cell),
        per: spansOf(under.value),
        // Nobody rents a meal, so that header was written for the other rows.
        header: spansOf(rates.header.filter((rate) => rate !== 'night' || type !== 'meal')),
      },
    };
    const whom = standing(priced.whom);
    // “90 total” under “Price pp” may be anyone's total.
    if (rates.cell.includes('total') && !rates.cell.some(isWhom))
      for (const other of priced.whom.header) whom.add(other);
    const isSilent = rates.cell.length + rates.header.length === 0 && row.all('price').length === 1;
    const per = whom.has('person') ? 'person' : whom.size === 0 && isSilent ? undefined : 'group';
    if (amount === 0) return ok({ amount, per });

    const spans = standing(priced.span);
    const isBare = rates.cell.length + under.value.length + ticked.length === 0;
    const noted = isBare ? askAboutNote(priced, type) : undefined;
    if (noted) return noted;
    const isNightly = type === 'lodging' && spans.has('night');
    if (spans.size > 1 || (spans.size === 1 && !spans.has('whole') && !isNightly))
      return askSpan(priced, isNightly);
    // “Per room” or “per couple” is neither for each nor for all.
    if (whom.has('person') ? whom.size > 1 : whom.has('piece') && !whom.has('group'))
      return askWhom(priced);
    if (!isNightly) return ok({ amount, per });
    return nights
      ? ok({ amount: amount * nights, per })
      : refuse('bad_item', say('A price for each night needs the dates of the stay.'));
  };
}

function isWhom(rate: Rate): rate is Whom | 'each' {
  return rate === 'person' || rate === 'group' || rate === 'piece' || rate === 'each';
}

function whomIn(rates: readonly Rate[]): Whom[] {
  const named = rates.filter(isWhom).map((rate) => (rate === 'each' ? 'person' : rate));
  return named.length === 0 && rates.includes('total') ? ['group'] : named;
}

function spansIn(rates: readonly Rate[], type: ItemType): Span[] {
  const named = rates
    .filter((rate) => !isWhom(rate) && rate !== 'total')
    .map((rate) => (rate === 'day' && type === 'lodging' ? 'night' : (rate as Span)));
  return named.length === 0 && rates.includes('total') ? ['whole'] : named;
}

/** Words in the price's own cell are an exception to its header. Anything else must agree. */
function standing<Basis>({ cell, per, header }: Said<Basis>): Set<Basis> {
  return new Set([...cell, ...per, ...(cell.length > 0 ? [] : header)]);
}

/** Under “Per”, a cell can leave that word out. */
function ratesUnder(cell: Cell): Result<Rate[]> {
  if (!cell.text) return ok([]);
  if (/^((per|pro|je) )?(all|alle)$/i.test(cell.text)) return ok(['group']);
  const text = cell.text.slice(0, 80).replace(/^(per|pro|je) (?=total|gesamt)/i, '');
  const found = [text, `per ${text}`, `pro ${text}`].map(ratesIn).filter(({ rest }) => !rest);
  const known = found.find(({ rates }) => !rates.includes('piece')) ?? found[0];
  return known ? ok(known.rates) : unclear(cell, 'person', 'group');
}

/** A note may say whom or what a bare price is for, or speak of something else. */
function askAboutNote(priced: Priced, type: ItemType): Result<never> | undefined {
  for (const { text } of priced.row.unread()) {
    const { rates, rest } = ratesIn(text.slice(0, 200));
    const isEach =
      (rates.includes('person') || (rates.includes('each') && !/^\p{L}/u.test(rest))) &&
      !priced.whom.header.includes('person');
    const isNightly =
      type === 'lodging' && rates.includes('night') && !priced.span.header.includes('night');
    if (!isEach && !isNightly) continue;
    const answers: [Phrase, ...(Whom | Span)[]][] = !isNightly
      ? [
          [say('Per person'), 'person'],
          [say('For the group'), 'group'],
        ]
      : [
          isEach ? [say('Per person and night'), 'person', 'night'] : [say('Per night'), 'night'],
          [say('For the whole of it'), 'whole'],
        ];
    const message = say('A note says “{note}”. What is the price of {price} for?', {
      note: text.slice(0, 80),
      price: priced.price.bare,
    });
    return doubt(
      refuse('unclear_rate', message),
      answers.map(([label, ...bases]) => ({
        ...reworded(priced, label, bases, []),
        alike: undefined,
      })),
    );
  }
  return undefined;
}

function askSpan(priced: Priced, isNightly: boolean): Result<never> {
  const { row, whom } = priced;
  const answer = (span: Span, label: Phrase): Suggestion =>
    reworded(priced, label, [...whom.cell, span], whom.per);
  const whole = answer('whole', say('For the whole of it'));
  const text = wordsOf(row);
  return isNightly
    ? doubt(refuse('unclear_rate', say('Is “{text}” for each night, or for the stay?', { text })), [
        whole,
        answer('night', say('Per night')),
      ])
    : doubt(
        refuse(
          'unclear_rate',
          say('“{text}” is a rate. Give the price for the whole of it, unless this is it.', {
            text,
          }),
        ),
        [whole],
      );
}

function askWhom(priced: Priced): Result<never> {
  const { row, span } = priced;
  const answer = (whom: Whom, label: Phrase): Suggestion =>
    reworded(priced, label, [whom, ...span.cell], span.per);
  return doubt(
    refuse(
      'unclear_rate',
      say('Is “{text}” per person, or for the group?', { text: wordsOf(row) }),
    ),
    [answer('person', say('Per person')), answer('group', say('For the group'))],
  );
}

/** All that a row says about its price: “Price per night: 90, total”. */
function wordsOf(row: Row<Name>): string {
  const [price, per, each] = [row.cell('price'), row.cell('per'), row.cell('each')];
  const isTelling = (cell: Cell): boolean =>
    cell === each || (cell === price && ratesIn(cell.header).rates.length > 0);
  return [price, per, each]
    .flatMap((cell) => (cell.text ? [isTelling(cell) && cell.header, cell.text] : []))
    .filter(Boolean)
    .join(' · ');
}

/** The row with an answer in its price's cell, and nothing beside that to gainsay it. */
function reworded(
  { row, price }: Priced,
  label: Phrase,
  inCell: readonly (Whom | Span)[],
  beside: readonly (Whom | Span)[],
): Suggestion {
  const [cell, per, each] = [row.cell('price'), row.cell('per'), row.cell('each')];
  const written = (bases: readonly (Whom | Span)[]): string =>
    bases.map((basis) => WORDS[basis]).join(' ');
  const keepsTick = beside.some(isWhom);
  const cells = [
    { position: cell.position, text: `${price.bare} ${written(inCell)}` },
    { position: per.position, text: written(beside) },
    { position: each.position, text: keepsTick ? each.text : '' },
  ].filter(({ position }) => position >= 0);
  // If the header alone raises the doubt, one answer holds for all rows of a type.
  const isHeaders = price.rates.cell.length === 0 && !per.text && !each.text;
  const alike = [cell.header, row.cell('type').text, written(inCell)].join('\n');
  return { label, cells, alike: isHeaders ? alike : undefined };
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
