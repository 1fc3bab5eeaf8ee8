import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '@parley/client/cli/read.ts';
import { historyAsCsv } from '@parley/domain/kinds/cart/exports.ts';
import { expensesImporter } from '@parley/domain/kinds/cart/money/read-expenses.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { createGroup } from '../../support/group.ts';
import { unwrap } from '../../support/replicas.ts';
import { imported } from '../../support/tables.ts';
import { afresh, type Feature } from './feature.ts';
import { csvOf, rowsOf } from './rows.ts';

async function importing(scale: number) {
  const [ann] = (await createGroup(['Ann'], { kind: 'cart' })).people;
  const text = csvOf(rowsOf('splitwise', 500 * scale));
  const read = () => unwrap(imported(text, expensesImporter('EUR', ann.view().scene)));
  return { ann, read, work: () => ann.does('note_expenses', { expenses: read() }) };
}

function afterImport(work: (done: Awaited<ReturnType<typeof importing>>) => unknown) {
  return async (scale: number) => {
    const cart = await importing(scale);
    await cart.work();
    return async () => () => work(cart);
  };
}

export const SPLITWISE: Feature[] = [
  {
    name: 'Importing from Splitwise',
    usual: '500 expenses',
    at: afresh(async (scale) => (await importing(scale)).work),
  },
  { name: 'Reading that file again', usual: '500 expenses', at: afterImport(({ read }) => read()) },
  {
    name: 'Exporting the history',
    usual: '500 expenses',
    at: afterImport(({ ann }) => historyAsCsv(ann.view().scene, ENGLISH)),
  },
];

const folder = mkdtempSync(join(tmpdir(), 'parley-growth-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const READING: Feature[] = (
  [
    ['items', 100, '--trip'],
    ['jobs', 50, '--crew', 'jobs'],
    ['volunteers', 60, '--crew', 'volunteers'],
    ['products', 200, '--cart'],
    ['splitwise', 500, '--cart'],
    ['places', 500],
  ] as const
).map(([what, count, ...flags]) => ({
  name: `parley read, ${what}`,
  usual: `${count} rows`,
  at: afresh(async (scale) => {
    const file = join(folder, `${what}.csv`);
    writeFileSync(file, csvOf(rowsOf(what, count * scale)));
    return async () => unwrap(await run([file, ...flags]));
  }),
}));
