import { randomBytes } from 'node:crypto';
import { statfsSync } from 'node:fs';
import { appendFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MEGABYTE } from '@parley/domain/wire/allowance.ts';

/** LevelDB writes its logs out as tables when it opens. This holds them twice over. */
export const RESERVE_BYTES = 32 * MEGABYTE;
/** No record is taken with less than this free, so that compaction has room. */
export const LEFT_FREE_BYTES = 64 * MEGABYTE;

/** A file that holds space for the store, so that no other program on the disk can take it. */
export class DiskReserve {
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, 'reserve');
  }

  isDiskFull(bytesToWrite = 0): boolean {
    const { bavail, bsize } = statfsSync(this.#folder);
    return bavail * bsize < LEFT_FREE_BYTES + bytesToWrite;
  }

  /** On a full disk, gives the space up while `work` lasts. */
  async lendTo(work: () => Promise<void>): Promise<void> {
    if (!this.isDiskFull()) return work();
    await rm(this.#file, { force: true });
    await work().finally(() => this.fill());
  }

  /** Takes as much as the disk gives. */
  async fill(): Promise<void> {
    // Random, because a file system that compresses would store zeros in no space.
    const piece = randomBytes(MEGABYTE);
    let { size } = await stat(this.#file).catch(() => ({ size: 0 }));
    try {
      for (; size < RESERVE_BYTES; size += piece.length) await appendFile(this.#file, piece);
    } catch {
      // The next sweep takes the rest.
    }
  }
}
