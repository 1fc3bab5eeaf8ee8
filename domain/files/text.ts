import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';

const PIECE_BYTES = 1 << 16;
/** A short file does not tell one Latin code page from another, so those count as Windows-1252. */
const TOLD_APART = /^(UTF-16[LB]E|windows-125[1356])$/;

/** A file's text in pieces, so that a long one is never in memory twice. */
export type Pieces = (onProgress?: (share: number) => void) => Generator<string>;

/** UTF-8, or else what Excel saves: UTF-16 or a Windows code page. */
export async function openText(bytes: Uint8Array): Promise<Result<Pieces>> {
  const utf8 = piecesOf(bytes, 'utf-8');
  const [start = ''] = utf8();
  if (!/^.?\0/s.test(start) && (isMostlyUtf8(start) || !holds(utf8, '\uFFFD'))) return ok(utf8);

  const { detect } = await import('chardet');
  const found = detect(bytes.subarray(0, PIECE_BYTES)) ?? '';
  const pieces = piecesOf(bytes, TOLD_APART.test(found) ? found : 'windows-1252');
  return holds(pieces, '\0')
    ? refuse('not_text', say('This file is not text. Save it as .xlsx or CSV.'))
    : ok(pieces);
}

export async function readText(bytes: Uint8Array): Promise<Result<string>> {
  const pieces = await openText(bytes);
  return pieces.ok ? ok([...pieces.value()].join('')) : pieces;
}

function piecesOf(bytes: Uint8Array, encoding: string): Pieces {
  return function* (onProgress) {
    const decoder = new TextDecoder(encoding);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      onProgress?.(at / bytes.length);
      // Without `stream`, Node 20 loses the euro sign of Windows-1252.
      const piece = decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true });
      yield at + PIECE_BYTES < bytes.length ? piece : piece + decoder.decode();
    }
  };
}

function holds(pieces: Pieces, character: string): boolean {
  for (const piece of pieces()) if (piece.includes(character)) return true;
  return false;
}

/** A stray byte must not turn every accent of a UTF-8 file into two wrong letters. */
function isMostlyUtf8(text: string): boolean {
  const beyondAscii = text.match(/\P{ASCII}/gu) ?? [];
  return beyondAscii.filter((letter) => letter === '\uFFFD').length * 2 < beyondAscii.length;
}
