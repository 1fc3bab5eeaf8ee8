import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { lacks } from './shared-data.ts';

const newFolder = () => mkdtempSync(join(tmpdir(), 'parley-disk-'));
const mounting = (folder: string, megabytes: number) =>
  ['-t', 'tmpfs', '-o', `size=${megabytes * 1e6}`, 'tmpfs', folder] as const;

/** For `skipIf`. */
export function lacksSmallDisk(suite: string) {
  const folder = newFolder();
  const canMount = spawnSync('mount', mounting(folder, 1)).status === 0;
  if (canMount) execFileSync('umount', [folder]);
  rmSync(folder, { recursive: true });
  return lacks(suite, 'the right to mount a tmpfs', canMount);
}

/** A real file system that lasts as long as the test. */
export function mountSmallDisk(megabytes: number) {
  const folder = newFolder();
  execFileSync('mount', mounting(folder, megabytes));
  onTestFinished(() => {
    execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  });
  const filler = join(folder, 'filler');
  const freeBytes = () => statfsSync(folder).bavail * statfsSync(folder).bsize;
  return {
    folder,
    freeBytes,
    /** As another program would. */
    fill: (leaving = 0) => appendFileSync(filler, Buffer.alloc(freeBytes() - leaving)),
    free: () => rmSync(filler),
  };
}
