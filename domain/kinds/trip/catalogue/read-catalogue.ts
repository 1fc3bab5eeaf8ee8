import { money } from '../../../money/amount.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { checked, linkIn, NO_NAME, numberReader, oneLine } from '../../../tables/cells.ts';
import { pointOf, tagsReader } from '../../../tables/cells.ts';
import type { Planned } from '../../../tables/days.ts';
import { doubt, instead } from '../../../tables/importer.ts';
import type { Cell, Importer, Mapped, Row } from '../../../tables/importer.ts';
import { keptFrom } from '../../../tables/updating.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { placeInWords, timesInWords } from '../plan/days.ts';
import { FIELDS, typesIn, type Name } from './fields.ts';
import { faultInTimes, ITEM_TYPES, ItemSchema, MOST_ITEMS, TYPE_NAMES } from './item.ts';
import type { Item, ItemType } from './item.ts';
import { itemPriceReader } from './read-price.ts';
import { itemTimesReader } from './read-times.ts';

export function catalogueImporter(
  currency: string,
  planned: Planned,
  known: readonly Item[] = [],
): Importer<Item, Name> {
  const silentOnPer = new WeakSet<Item>();
  return {
    fields: FIELDS,
    mostRows: MOST_ITEMS,
    carriesDates: true,
    reader: (table) => itemReader(table, currency, planned, silentOnPer),
    describe(item) {
      const price = money(item.price, currency);
      return [
        TYPE_NAMES[item.type],
        item.per === 'person'
          ? say('{price} a person', { price })
          : say('{price} in all', { price }),
        timesInWords(item),
        ...[placeInWords(item), item.tags.join(', ')].filter(Boolean),
      ];
    },
    updating: {
      known,
      identityOf,
      likenessesOf: ({ name, type, start }) => [
        [plain(name), type, start?.slice(0, 10)],
        [plain(name), type],
      ],
      kept(before, table, item) {
        const isTimed = item.start !== undefined;
        const kept = keptFrom(before, table, {
          tags: ['tags'],
          capacity: ['capacity'],
          link: ['link'],
          point: ['lat', 'lon'],
          ...(!item.place && { place: ['place', 'from'] }),
          ...(!item.to && { to: ['to'] }),
          ...(!isTimed && { start: ['date', 'start'] }),
          // An end that was left out goes with the start that it had.
          ...(!item.end &&
            (isTimed
              ? item.start === before.start
              : !table.headers.start && !table.headers.date) && {
              end: ['end', 'nights', 'length'],
            }),
          ...(silentOnPer.has(item) && { per: ['per', 'each'] }),
        });
        // A stop that someone has picked for it stands after a comma.
        const placed = (['place', 'to'] as const).filter((field) =>
          before[field]?.startsWith(`${item[field]}, `),
        );
        return { ...kept, ...Object.fromEntries(placed.map((field) => [field, before[field]])) };
      },
    },
  };
}

/** What makes a row the same item again, whatever has become of its price or tags. */
function identityOf({
  name,
  type,
  start,
  place = '',
}: Pick<Item, 'name' | 'type' | 'start' | 'place'>): string {
  return shortDigestOf([plain(name), type, start, plain(place)]).slice(0, 10);
}

/** It adds to `silentOnPer` the items whose rows do not say whom their price is for. */
function itemReader(
  table: Mapped<Name>,
  currency: string,
  planned: Planned,
  silentOnPer: WeakSet<Item>,
): (row: Row<Name>) => Result<Item> {
  const timesIn = itemTimesReader(table, planned);
  const priceIn = itemPriceReader(table, currency);
  const capacityIn = numberReader(table, 'capacity');
  const tagsOf = tagsReader(table);

  return (row) => {
    const name = oneLine(row.cell('name'));
    const type = typeIn(row.cell('type'), name ?? '');
    // First, as even a bad row's date holds for those under it.
    const times = timesIn(row, type.ok ? type.value : undefined);
    if (!name) return NO_NAME;
    if (!type.ok) return type;
    if (!times.ok) return times;
    const { start, end, from, to, nights } = times.value;
    const fault = faultInTimes({ type: type.value, start, end });
    if (fault) return refuse('bad_item', fault);
    const price = priceIn(row, type.value, nights);
    if (!price.ok) return price;
    const [capacity, point, tags] = [capacityIn(row), pointOf(row), tagsOf(row)];
    if (!capacity.ok) return capacity;
    if (!point.ok) return point;
    if (!tags.ok) return tags;

    const isJourney = type.value === 'transport';
    const place = (isJourney && from) || oneLine(row.cell('place')) || from;
    const id = identityOf({ name, type: type.value, start, place });
    const item = {
      id,
      name,
      type: type.value,
      price: price.value.amount,
      per: price.value.per ?? 'group',
      tags: tags.value,
      place,
      point: point.value,
      to: isJourney ? to : undefined,
      start,
      end,
      capacity: capacity.value,
      link: linkIn(row.cell('link')),
    };
    const read = checked(ItemSchema, item, FIELDS);
    if (read.ok && !price.value.per) silentOnPer.add(read.value);
    return read;
  };
}

function typeIn(cell: Cell, name: string): Result<ItemType> {
  const named = typesIn(cell.text);
  if (named.length === 1) return ok(named[0]!);
  const message = cell.text
    ? say('“{text}” is not lodging, transport, activity or meal.', { text: cell.text })
    : say('It has no type. Write lodging, transport, activity or meal.');
  const likeliest = new Set([...named, ...typesIn(name), ...ITEM_TYPES]);
  return doubt(
    refuse('bad_item', message),
    [...likeliest].map((type) => instead(cell, type, TYPE_NAMES[type])),
  );
}
