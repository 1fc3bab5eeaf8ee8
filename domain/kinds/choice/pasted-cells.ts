import { withoutListMark } from '../../language/list-marks.ts';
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
function hasTwoCells(line: string): boolean {
  const start = line.trimStart();
  const first = start.slice(0, start.indexOf('\t') + 1);
  return /\S *\t+ *\S/.test(start) && withoutListMark(first) !== '';
}

const isLink = (cell: string): boolean => /^(?:https?:\/\/|www\.)\S+$/i.test(cell);

/** Cells from a spreadsheet become a name and its link on each line. Other text stays as it is. */
export function withCellsAsLines(text: string): string {
  if (text.split(/[\n\r]/).filter(hasTwoCells).length < 2) return text;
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
