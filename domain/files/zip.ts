import type { ZipEntry } from 'unzipit';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { gathered } from './decompress.ts';
import { MAX_FILE_BYTES, tooLarge } from './limits.ts';

const DAMAGED = refuse('broken_zip', say('This zip file is damaged or cut short.'));
/** What a Mac adds beside each file that it zips, under the same name. */
const MAC_ATTRIBUTES = /(?:^|\/)\._/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** By its central directory. An entry's stream fails once it passes the size that is given there. */
export async function filesInZip(zip: Uint8Array): Promise<Result<ZipEntry[]>> {
  const { unzipRaw } = await import('unzipit');
  try {
    const { entries } = await unzipRaw(zip);
    if (entries.some(({ encrypted }) => encrypted))
      return refuse('file_unsupported', say('This zip file has a password. Unzip it first.'));
    return ok(
      entries.filter(({ name, isDirectory }) => !isDirectory && !MAC_ATTRIBUTES.test(name)),
    );
  } catch {
    return DAMAGED;
  }
}

/** The bytes of each of these files, which together may hold `maxBytes`. */
export async function unzipped(
  files: readonly ZipEntry[],
  maxBytes: number = MAX_FILE_BYTES,
): Promise<Result<Uint8Array[]>> {
  if (files.reduce((sum, { size }) => sum + size, 0) > maxBytes) return tooLarge(maxBytes);
  const contents: Uint8Array[] = [];
  for (const file of files) {
    const bytes = await file.stream().then(
      (stream) => gathered(stream, file.size),
      () => DAMAGED,
    );
    if (!bytes.ok) return DAMAGED;
    contents.push(bytes.value);
  }
  return ok(contents);
}
