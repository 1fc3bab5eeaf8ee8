/** One bit for each option, by position. Bits past the last option are always clear. */
export type Bitset = Uint32Array;

export function emptyBitset(size: number): Bitset {
  return new Uint32Array((size + 31) >>> 5);
}

export function fullBitset(size: number): Bitset {
  const bits = emptyBitset(size).fill(0xffffffff);
  if (size % 32 > 0) bits[bits.length - 1] = 2 ** (size % 32) - 1;
  return bits;
}

export function has(bits: Bitset, position: number): boolean {
  return ((bits[position >>> 5]! >>> position) & 1) === 1;
}

export function setBit(bits: Bitset, position: number, on = true): void {
  if (on) bits[position >>> 5]! |= 1 << position;
  else bits[position >>> 5]! &= ~(1 << position);
}

export function union(a: Bitset, b: Bitset): Bitset {
  const bits = a.slice();
  for (let at = 0; at < bits.length; at++) bits[at]! |= b[at]!;
  return bits;
}

export function intersection(a: Bitset, b: Bitset): Bitset {
  const bits = a.slice();
  for (let at = 0; at < bits.length; at++) bits[at]! &= b[at]!;
  return bits;
}

export function difference(a: Bitset, b: Bitset): Bitset {
  const bits = a.slice();
  for (let at = 0; at < bits.length; at++) bits[at]! &= ~b[at]!;
  return bits;
}

/** The positions that none of the sets holds. */
export function outside(size: number, sets: readonly Bitset[]): Bitset {
  const bits = fullBitset(size);
  for (const set of sets) for (let at = 0; at < bits.length; at++) bits[at]! &= ~set[at]!;
  return bits;
}

export function isEmpty(bits: Bitset): boolean {
  for (let at = 0; at < bits.length; at++) if (bits[at] !== 0) return false;
  return true;
}

export function onesIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Words are added bitwise first (Harley and Seal's way), so only one in four has to be counted. */
export function countInBoth(a: Bitset, b: Bitset): number {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let at = 0;
  for (; at + 3 < a.length; at += 4) {
    const first = a[at]! & b[at]!;
    const second = a[at + 1]! & b[at + 1]!;
    const third = a[at + 2]! & b[at + 2]!;
    const fourth = a[at + 3]! & b[at + 3]!;
    const early = carryOf(ones, first, second);
    ones ^= first ^ second;
    const late = carryOf(ones, third, fourth);
    ones ^= third ^ fourth;
    fours += onesIn(carryOf(twos, early, late));
    twos ^= early ^ late;
  }
  let count = 4 * fours + 2 * onesIn(twos) + onesIn(ones);
  for (; at < a.length; at++) count += onesIn(a[at]! & b[at]!);
  return count;
}

function carryOf(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

export function countOf(bits: Bitset): number {
  return countInBoth(bits, bits);
}

export function positionsOf(bits: Bitset): number[] {
  const positions: number[] = [];
  bits.forEach((word, at) => {
    for (let rest = word | 0; rest !== 0; rest &= rest - 1) {
      positions.push(at * 32 + 31 - Math.clz32(rest & -rest));
    }
  });
  return positions;
}

/** For each position, how many of the sets hold it. They are added a word at a time, in binary. */
export function timesHeld(size: number, sets: readonly Bitset[]): Uint32Array {
  const digits = Array.from({ length: 32 - Math.clz32(sets.length) }, () => emptyBitset(size));
  for (const bits of sets) {
    for (let at = 0; at < bits.length; at++) {
      for (let carry = bits[at]! | 0, place = 0; carry !== 0; place++) {
        const before = digits[place]![at]!;
        digits[place]![at] = before ^ carry;
        carry &= before;
      }
    }
  }
  const times = new Uint32Array(size);
  digits.forEach((digit, place) => {
    for (const position of positionsOf(digit)) times[position]! += 1 << place;
  });
  return times;
}
