import { MAX_FILE_BYTES, tooLarge } from '@parley/domain/files/limits.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';

export async function bytesOf(file: File): Promise<Result<Uint8Array>> {
  if (file.size > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer
    ? ok(new Uint8Array(buffer))
    : refuse('file_unreadable', say('The browser could not open this file. Choose it again.'));
}
