import { setIfUndefined } from 'lib0/map';
import { tickReader } from '../../../tables/cells.ts';
import type { Cell, Row } from '../../../tables/importer.ts';
import { readYesNo } from '../../../language/readers/yes-no.ts';
import { FEATURES } from '../facts/features.ts';

const LONGEST_MARK = 2;

/**
 * A fact is later read alone, so what a cross means is settled while the table is at hand. The
 * columns of features are taken together, and any other by itself.
 */
export function crossReader(rows: readonly Row[]): (cell: Cell) => Cell {
  const featuresIn = (row: Row): Cell[] => FEATURES.flatMap(({ key }) => row.all(key));
  const positionsOf = (cells: readonly Cell[]): number[] => cells.map(({ position }) => position);
  const features = positionsOf(rows.slice(0, 1).flatMap(featuresIn));
  const others = positionsOf(rows[0]?.all('fact') ?? []);
  const readers = new Map<number | 'features', ReturnType<typeof tickReader>>();

  return (cell) => {
    const { position, text } = cell;
    if (text.length > LONGEST_MARK || !(features.includes(position) || others.includes(position)))
      return cell;
    const isLetter = /^x$/i.test(text);
    if (!isLetter && readYesNo(text).length < 2) return cell;
    const group = features.includes(position) ? 'features' : position;
    const cellsIn = (row: Row): Cell[] =>
      group === 'features' ? featuresIn(row) : [row.all('fact')[others.indexOf(position)]!];
    const tick = setIfUndefined(readers, group, () => tickReader(rows.flatMap(cellsIn)))(cell);
    if (tick.ok) return tick.value ? cell : { ...cell, text: 'no' };
    // Beside ticks an “x” could be either, and alone it would be read as a yes.
    return isLetter ? { ...cell, text: `${text}?` } : cell;
  };
}
