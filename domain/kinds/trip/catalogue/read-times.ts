import { MINUTE, MINUTES_PER_DAY, writeDay } from '../../../calendar/days.ts';
import { NOON } from '../../../language/readers/clock.ts';
import { readMinutes } from '../../../language/readers/quantity.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { numberReader } from '../../../tables/cells.ts';
import type { Planned } from '../../../tables/days.ts';
import { mentions } from '../../../tables/fields.ts';
import type { Cell, Mapped, Row } from '../../../tables/importer.ts';
import { isWhen } from '../../../tables/stretches.ts';
import { timesReader, type TimeCells, type Times } from '../../../tables/times.ts';
import { say } from '../../../words/phrase.ts';
import type { Name } from './fields.ts';
import type { Item, ItemType } from './item.ts';

export interface ItemTimes extends Pick<Item, 'start' | 'end'> {
  /** Of a stay, if its row says. */
  readonly nights?: number | undefined;
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

const MOST_DAYS = 366;
const TOO_LONG = refuse('bad_item', say('It lasts over a year, or its nights are not whole.'));
const isInTheEvening = mentions('dinner|supper|drinks|evening|night|abend\\w*');

/** Reads when a catalogue's items are, and where those go whose “from” and “to” are no times. */
export function itemTimesReader(
  table: Mapped<Name>,
  planned: Planned,
): (row: Row<Name>, type: ItemType | undefined) => Result<ItemTimes> {
  const timesIn = timesReader(table.rows.map(timeCellsOf), planned);
  const nightsIn = numberReader(table, 'nights');

  return (row, type) => {
    const name = row.cell('name');
    // Checking in at 3:00 says nothing that counts, and a night train does arrive at 6:00.
    const isAnyHour = type === 'lodging' || type === 'transport';
    const isGroupedByDay = row.all('date').some(({ position }) => position < name.position);
    const cells = timeCellsOf(row);
    // A stay starts with its arrival, and a journey ends with it.
    const isTurned =
      type === 'lodging' &&
      cells.end.some(({ header, text }) => text && /arriv|ankunft/i.test(header));
    const times = timesIn(isTurned ? { ...cells, start: cells.end, end: cells.start } : cells, {
      earliest: isAnyHour ? 0 : isInTheEvening(name.text) ? NOON : undefined,
      inherits: isGroupedByDay && type !== 'lodging',
    });
    if (!times.ok) return times;
    const { day, from, to, lastDay } = times.value;
    if (day === undefined && (from ?? to ?? lastDay) !== undefined)
      return refuse('bad_time', say('It has a time or an end, but no date.'));
    const nights = nightsIn(row);
    if (!nights.ok) return nights;
    const moments =
      type === 'lodging'
        ? stayOf(times.value, nights.value)
        : outingOf(times.value, row.cell('length'));
    return moments.ok
      ? ok({ ...moments.value, from: placeIn(row, 'from', 'start'), to: placeIn(row, 'to', 'end') })
      : moments;
  };
}

/** Under “from” and “to”, one row has places and the next has dates. */
function isPlace({ header, text }: Cell): boolean {
  return /^(from|to|von|ab|nach)$/i.test(header) && /\p{L}/u.test(text) && !isWhen(text);
}

function timeCellsOf(row: Row<Name>): TimeCells {
  const cellsOf = (time: Name, place: Name): Cell[] => [
    ...row.all(time).filter((cell) => !isPlace(cell)),
    ...row.all(place).filter(({ text }) => isWhen(text)),
  ];
  return { date: row.all('date'), start: cellsOf('start', 'from'), end: cellsOf('end', 'to') };
}

function placeIn(row: Row<Name>, place: Name, time: Name): string | undefined {
  const cells = [
    ...row.all(place).filter(({ text }) => !isWhen(text)),
    ...row.all(time).filter(isPlace),
  ];
  return cells.find(({ text }) => text)?.text;
}

/** A stay goes by its dates alone. */
function stayOf({ day, lastDay, to }: Times, stated: number | undefined): Result<ItemTimes> {
  if (stated !== undefined && !(Number.isInteger(stated) && stated >= 0 && stated <= MOST_DAYS))
    return TOO_LONG;
  if (day === undefined) return ok({ nights: stated });
  const nights =
    lastDay === undefined ? stated || (to === undefined ? undefined : 1) : lastDay - day;
  const end = nights === undefined ? undefined : writeDay(day + nights);
  return ok({ start: writeDay(day), end, nights: nights ?? 1 });
}

function outingOf({ day, lastDay, from, to }: Times, length: Cell): Result<ItemTimes> {
  if (day === undefined) return ok({});
  const written = (on: number, minutes?: number): string =>
    new Date((on * MINUTES_PER_DAY + (minutes ?? 0)) * MINUTE)
      .toISOString()
      .slice(0, minutes === undefined ? 10 : 16);
  // Spreadsheets give a bare date the time 00:00.
  if (!from && !to)
    return ok({ start: written(day), end: lastDay === undefined ? undefined : written(lastDay) });
  const start = written(day, from);
  if (to !== undefined || lastDay !== undefined)
    return ok({ start, end: written(lastDay ?? day + Number(to! < (from ?? 0)), to) });
  const minutes = readMinutes(length.text, length.header);
  if (!minutes.ok) return minutes;
  if ((minutes.value ?? 0) > MOST_DAYS * MINUTES_PER_DAY) return TOO_LONG;
  return ok({ start, end: minutes.value ? written(day, from! + minutes.value) : undefined });
}
