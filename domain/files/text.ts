import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { MAX_FILE_BYTES, tooLarge } from './limits.ts';

const SAMPLE_BYTES = 1 << 16;
/** A short file does not tell one Latin code page from another, so those count as Windows-1252. */
const TOLD_APART = /^(UTF-16[LB]E|windows-125[1356])$/;

/** UTF-8, or else what Excel saves: UTF-16 or a Windows code page. */
export async function readText(bytes: Uint8Array): Promise<Result<string>> {
  if (bytes.length > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const text = new TextDecoder().decode(bytes);
  if (!/^.?\0/s.test(text) && (!text.includes('\uFFFD') || isMostlyUtf8(text))) return ok(text);

  const { detect } = await import('chardet');
  const found = detect(bytes.subarray(0, SAMPLE_BYTES)) ?? '';
  // Without `stream`, Node 20 loses the euro sign of Windows-1252.
  const decoded = new TextDecoder(TOLD_APART.test(found) ? found : 'windows-1252').decode(bytes, {
    stream: true,
  });
  return decoded.includes('\0')
    ? refuse('not_text', say('This file is not text. Save it as .xlsx or CSV.'))
    : ok(decoded);
}

/** A stray byte must not turn every accent of a UTF-8 file into two wrong letters. */
function isMostlyUtf8(text: string): boolean {
  const beyondAscii = text.slice(0, SAMPLE_BYTES).match(/\P{ASCII}/gu) ?? [];
  return beyondAscii.filter((letter) => letter === '\uFFFD').length * 2 < beyondAscii.length;
}
