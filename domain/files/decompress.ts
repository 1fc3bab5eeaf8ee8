import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { MAX_FILE_BYTES, tooLarge } from './limits.ts';

/** A slice can grow a thousandfold, so this bounds how far past its cap a bomb gets. */
const SLICE_BYTES = 8192;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Stops as soon as the output passes `maxBytes`. `deflate` is the zlib format. */
export async function decompress(
  bytes: Uint8Array,
  format: 'gzip' | 'deflate',
  maxBytes: number = MAX_FILE_BYTES,
): Promise<Result<Uint8Array>> {
  const { readable, writable } = new DecompressionStream(format);
  // Whatever makes writing fail makes reading fail too, and is reported there.
  feed(bytes, writable.getWriter()).catch(() => {});
  // A gzip file ends with its length, though a damaged one may say anything.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isSaid = format === 'gzip' && bytes.length >= 4;
  return gathered(
    readable,
    maxBytes,
    isSaid ? view.getUint32(bytes.length - 4, true) : 4 * bytes.length,
  );
}

/** All that a decompressing stream gives. If it is as long as `expected`, nothing is copied twice. */
export async function gathered(
  stream: ReadableStream<Uint8Array>,
  maxBytes: number,
  expected: number = maxBytes,
): Promise<Result<Uint8Array>> {
  const output = stream.getReader();
  let whole = new Uint8Array(Math.min(expected, maxBytes));
  let length = 0;
  try {
    for (let part = await output.read(); !part.done; part = await output.read()) {
      length += part.value.length;
      if (length > maxBytes) {
        await output.cancel();
        return tooLarge(maxBytes);
      }
      if (length > whole.length) {
        const filled = whole;
        whole = new Uint8Array(Math.min(2 * length, maxBytes));
        whole.set(filled);
      }
      whole.set(part.value, length - part.value.length);
    }
  } catch {
    return refuse('file_damaged', say('This compressed file is damaged or cut short.'));
  }
  return ok(length === whole.length ? whole : whole.slice(0, length));
}

async function feed(
  bytes: Uint8Array,
  input: WritableStreamDefaultWriter<BufferSource>,
): Promise<void> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    await input.write(new Uint8Array(bytes.subarray(start, start + SLICE_BYTES)));
  }
  await input.close();
}
