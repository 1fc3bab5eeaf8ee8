import { LINK } from '../../tables/cells.ts';
import { headerKey, rankOf, type Fields } from '../../tables/fields.ts';
import { tableIn } from '../../tables/table.ts';
import { say } from '../../words/phrase.ts';

export const FIELDS: Fields<'name' | 'link'> = {
  name: {
    label: say('Name'),
    headers: 'name, choice, choices, option, options, title, idea, suggestion, titel, vorschlag',
  },
  link: LINK,
};

/** Alone, “Film” may be a choice. Above one column of several, it is a header. */
const NAME = {
  ...FIELDS.name,
  headers: `${FIELDS.name.headers}, film, movie, book, game, song, restaurant, buch, spiel`,
};

/** A word processor also puts a tab after a bullet or a number. */
const TWO_CELLS = /^(?!\s*(?:[-–*•◦▪☐]|\d+[.)])\t).*\S *\t+ *\S/gm;
const isLink = (cell: string): boolean => /^(?:https?:\/\/|www\.)\S+$/i.test(cell);

/** Cells from a spreadsheet become a name and its link on each line. Other text stays as it is. */
export function withCellsAsLines(text: string): string {
  if ((text.match(TWO_CELLS)?.length ?? 0) < 2) return text;
  const table = tableIn({ text }, { ...FIELDS, name: NAME });
  if (!table.ok) return text;
  const { headers, lines } = table.value;
  const named = headers.findIndex((header) => rankOf(headerKey(header), NAME) >= 0);
  const worded = headers.findIndex((_, at) =>
    lines.some(({ cells: { [at]: cell = '' } }) => /\p{L}/u.test(cell) && !isLink(cell)),
  );
  const column = named >= 0 ? named : worded;
  return lines
    .map(({ cells }) =>
      `${cells[column] ?? ''} ${cells.find((cell, at) => at !== column && isLink(cell)) ?? ''}`.replace(
        /\s+/g,
        ' ',
      ),
    )
    .join('\n');
}
