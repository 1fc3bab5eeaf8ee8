import { ok, refuse } from '@parley/domain/result.ts';
import { openQuestions, problemIn, readTable } from '@parley/domain/tables/preview.ts';

const sourceOf = (given) => (typeof given === 'string' ? { text: given } : given);

export function previewed(given, importer, answers?) {
  return (readTable(sourceOf(given), importer, answers) as any).value.preview;
}

/** A table's items if nothing needs an answer, or else the first thing that does. */
export function imported(given, importer, answers?): any {
  const read = readTable(sourceOf(given), importer, answers);
  if (!read.ok) return read;
  const { preview } = read.value;
  const [[question], [bad]] = [openQuestions(preview, importer.fields), preview.badRows];
  if (question) return refuse('column_unknown', question);
  return bad ? refuse(bad.problem.code, problemIn(bad)) : ok(preview.rows.map(({ item }) => item));
}
