import { readFileSync } from 'node:fs';
import { run } from '@parley/client/cli/read.ts';
import { describe, expect, it } from 'vitest';
import { lacks, sharedData } from './support/shared-data.ts';

describe.skipIf(lacks('real calendar exports'))('parley read on real calendar exports', () => {
  it('gives the busy times that another library finds, with no event skipped', async () => {
    const cases = JSON.parse(readFileSync(sharedData('calendars/expected.json'), 'utf8'));
    expect(cases).toHaveLength(14);
    for (const {
      file,
      window: [from, to],
      timeZone,
      busy,
    } of cases) {
      const printed: any = await run([
        sharedData(`calendars/${file}`),
        '--json',
        '--from',
        from,
        '--to',
        to,
        '--zone',
        timeZone,
      ]);
      const { wholeDaysMarkedFree: _, ...read } = JSON.parse(printed.value);
      expect({ file, ...read }).toEqual({ file, kind: 'calendar', busy });
    }
  });
});
