import { MAX_TABLE_BYTES, tooLarge } from '../files/limits.ts';
import { readText } from '../files/text.ts';
import { isZip } from '../files/zip.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { readWorkbook, type Sheet } from './workbook.ts';

/** A file or pasted cells, before it is known where the header is and what parts the cells. */
export type Source = { readonly text: string } | { readonly sheets: readonly Sheet[] };

/** The format is told from the content, never from the file's name. */
export async function openTable(bytes: Uint8Array): Promise<Result<Source>> {
  if (bytes.length > MAX_TABLE_BYTES) return tooLarge(MAX_TABLE_BYTES);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11)
    return refuse(
      'file_unsupported',
      say('This workbook is in the old .xls format, or has a password. Save it as .xlsx or CSV.'),
    );
  if (isZip(bytes)) {
    const sheets = await readWorkbook(bytes);
    return sheets.ok ? ok({ sheets: sheets.value }) : sheets;
  }
  const text = await readText(bytes);
  return text.ok ? ok({ text: text.value }) : text;
}
