// A keeper with 20,000 invented rooms of 20 kB, of which one in 90 has been idle too long. Counts
// the bytes that the process writes while it forgets them, which only Linux tells.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { LevelStore } from '@parley/relay/keeper/level-store.ts';
import { storedName } from '@parley/relay/keeper/record-store.ts';
import { lacks } from '../support/shared-data.ts';
import { report } from './measure.ts';

const [ROOMS, RECORDS, RECORD_BYTES, DAY] = [20_000, 10, 2000, 86_400_000];
const written = () => Number(/wchar: (\d+)/.exec(readFileSync('/proc/self/io', 'utf8'))![1]);

async function untilQuiet() {
  for (let before = 0; written() - before > 10_000; await pause(1000)) before = written();
}

if (!lacks('forgetting', '/proc/self/io', existsSync('/proc/self/io'))) {
  const folder = mkdtempSync(join(tmpdir(), 'parley-'));
  const store = await LevelStore.open(folder, { keepFor: 90 * DAY, records: 1e6, bytes: 1e9 });
  await store.forgetIdle();
  const start = Date.now();
  for (let day = 0; day < 90; day++) {
    Date.now = () => start + day * DAY;
    const puts = Array.from({ length: ROOMS / 90 }, (_, at) => {
      const records = Array.from({ length: RECORDS }, () => randomBytes(RECORD_BYTES));
      const byId = new Map(records.map((record) => [record.toString('hex', 0, 32), record]));
      return store.put(storedName(`${day} ${at}`), byId);
    });
    await Promise.all(puts);
  }

  for (const day of [1, 2]) {
    await untilQuiet();
    Date.now = () => start + (89.5 + day) * DAY;
    const before = written();
    const deleted = (await store.forgetIdle()) * RECORDS * RECORD_BYTES;
    await untilQuiet();
    const cost = written() - before;
    const figures = `${(cost / 1e6).toFixed(0)} MB written for ${(deleted / 1e6).toFixed(1)} MB`;
    report(`Forgetting day ${day} of 20,000 rooms`, figures, 'at most 30×', cost <= 30 * deleted);
  }
  await store.close();
  rmSync(folder, { recursive: true });
}
