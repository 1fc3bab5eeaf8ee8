// An agent gives its verdicts once, and may never come back. A map of them goes by position, so it
// comes with a fingerprint of each option, by which a verdict finds its option in an edited list.
import { fromHexString } from 'lib0/buffer';
import type { OptionList } from '../decision/options.ts';
import { digestOf } from '../records/digest.ts';

const BYTES = 4;
/** Every private need is padded to hold them, so a longer list has none. */
const MOST_OPTIONS = 256;

const remembered = new WeakMap<OptionList, Uint8Array>();

export const fingerprintBytesFor = (size: number): number =>
  size <= MOST_OPTIONS ? size * BYTES : 0;

export function fingerprintsOf(options: OptionList): Uint8Array {
  if (!remembered.has(options)) {
    const prints = new Uint8Array(options.size * BYTES);
    for (let option = 0; option < options.size; option++) {
      const digest = digestOf([options.idAt(option), options.stampAt(option)]);
      prints.set(fromHexString(digest.slice(0, 2 * BYTES)), option * BYTES);
    }
    remembered.set(options, prints);
  }
  return remembered.get(options)!;
}

/** For each option, where it stood among `earlier`, unless it is new or its facts have changed. */
export function earlierPositions(options: OptionList, earlier: Uint8Array): (number | undefined)[] {
  const positions = new Map(listed(earlier).map((print, at) => [print, at]));
  return listed(fingerprintsOf(options)).map((print) => positions.get(print));
}

function listed(prints: Uint8Array): string[] {
  return Array.from({ length: Math.floor(prints.length / BYTES) }, (_, at) =>
    prints.subarray(at * BYTES, (at + 1) * BYTES).join(),
  );
}
