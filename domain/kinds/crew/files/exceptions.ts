import type { Cell, Row } from '../../../tables/importer.ts';
import { isWhen, namesDay } from '../../../tables/stretches.ts';
import type { WhenField } from './availability-gaps.ts';

type Name = WhenField | 'away';

const EXCEPTION =
  /^(.*?)[\s,;]*\b(?:(?:but |just |aber |nur )?(?:not|nicht)|except(?: for)?|außer) (?!only|nur)([^,;]+)$/i;

/** The row with the Sunday of “not Sunday” or “any time except Sunday” as an absence, if it has one. */
export function withExceptionsApart(row: Row<Name>): Row<Name> | undefined {
  const parts = row.all('available').map(partsOf);
  const away = parts.flatMap(([, absence]) => absence ?? []);
  if (away.length === 0) return undefined;
  const available = parts.map(([offer]) => offer);
  const all = (name: Name): readonly Cell[] =>
    name === 'available' ? available : [...row.all(name), ...(name === 'away' ? away : [])];
  return { ...row, all };
}

function partsOf(cell: Cell): [offer: Cell, absence?: Cell] {
  const [, offer = '', absence = ''] = EXCEPTION.exec(cell.text.slice(0, 200)) ?? [];
  // In “Sat, Sun not before 10”, the hours may be Sunday's alone.
  if (cell.text.length > 200 || !isWhen(absence) || (namesDay(offer) && !namesDay(absence)))
    return [cell];
  return [
    { ...cell, text: offer || 'any time' },
    { ...cell, text: absence },
  ];
}
