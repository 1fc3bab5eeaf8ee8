// How large a workbook's sheets are, told from their XML. The library fills a grid up to the
// farthest cell, so a few bytes can ask for gigabytes.

/** In all sheets together, blank ones included. */
export const MAX_WORKBOOK_CELLS = 4_000_000;
/** A row costs about as much as this many cells, however few it has. */
const NARROWEST = 10;

const TAG = /<(?:[\w.-]+:)?(c|row|sheet|Relationship)(?=[\s/>])((?:[^<>"']|"[^"<]*"|'[^'<]*')*)/g;
const ATTRIBUTE = /(?<=\s)(?:[\w.-]+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

/** The cells that these parts span. Not a number if they cannot be told. */
export function cellsSpannedBy(parts: readonly string[]): number {
  return parts.reduce((sum, xml) => sum + cellsIn(xml), 0);
}

function cellsIn(xml: string): number {
  const sheets = new Set<string>();
  let [row, column, rows, columns] = [0, 0, 0, NARROWEST];
  for (const [, tag, written] of xml.matchAll(TAG)) {
    const { r, id, Type, Target } = attributesIn(written!);
    if (tag === 'row') [row, column] = [Number(r) || row + 1, 0];
    else if (tag === 'c') {
      const [, letters, digits] = /^([A-Z]+)(\d+)$/i.exec(r ?? '') ?? [];
      if (r && !letters) return NaN;
      column = letters ? columnOf(letters) : column + 1;
      rows = Math.max(rows, digits ? Number(digits) : row);
      columns = Math.max(columns, column);
    } else {
      const sheet =
        tag === 'sheet' ? id : Type?.endsWith('/worksheet') && Target?.split('/').at(-1);
      // One part that stood for many sheets would be read for each of them.
      if (sheet && (sheets.has(sheet) || sheet.includes('&'))) return NaN;
      if (sheet) sheets.add(sheet);
    }
  }
  return rows * columns;
}

function attributesIn(tag: string): Partial<Record<string, string>> {
  const found = [...tag.matchAll(ATTRIBUTE)];
  return Object.fromEntries(found.map(([, name, double, single]) => [name, double ?? single]));
}

function columnOf(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}
