import { readFile } from 'node:fs/promises';
import { loadKind } from '@parley/domain/kinds/list.ts';
import { ok } from '@parley/domain/result.ts';
import type { Library } from '@parley/domain/view/project-room.ts';
import { BUNDLED_PACKS } from '@parley/fixtures/packs.ts';
import { sampleOf } from '@parley/fixtures/samples.ts';

export const libraryOnDisk: Library = {
  kind: loadKind,
  sample: sampleOf,
  async pack(hash) {
    const file = BUNDLED_PACKS.get(hash);
    return file && ok(await readFile(file));
  },
};
