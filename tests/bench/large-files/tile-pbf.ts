import { inflateSync } from 'node:zlib';
import Pbf from 'pbf';
import { PBF_HEADER, pbfBlock } from '../../places/invented-files.ts';

type Changes = Record<number, (value: any) => number | Uint8Array>;

/** Copies a protocol buffer, passing some of its fields through `changes`. */
function rewrite(bytes: Uint8Array, changes: Changes) {
  const copy = new Pbf();
  new Pbf(bytes).readFields((field, _, pbf) => {
    const value = pbf.type === 0 ? pbf.readVarint(true) : pbf.readBytes();
    const changed = changes[field]?.(value) ?? value;
    if (typeof changed === 'number') copy.writeVarintField(field, changed);
    else copy.writeBytesField(field, changed);
  }, null);
  return copy.finish();
}

function fieldOf(bytes: Uint8Array, field: number) {
  let found;
  rewrite(bytes, { [field]: (value) => (found = value) });
  return found;
}

/** For a list in which each number is stored as its difference from the one before. */
const shiftAll = (by: number) => (bytes: Uint8Array) => {
  const [list, first] = [new Pbf(bytes), new Pbf()];
  if (bytes.length > 0) first.writeSVarint(list.readSVarint() + by);
  return Buffer.concat([first.finish(), bytes.subarray(list.pos)]);
};

/** An extract many times over, side by side, each copy with ids and names of its own. */
export function tilePbf(source: Buffer, mostBytes: number) {
  const blocks: Buffer[] = [];
  for (let at = 0; at < source.length;) {
    const start = at + 4 + source.readUint32BE(at);
    at = start + fieldOf(source.subarray(at + 4, start), 3);
    blocks.push(inflateSync(fieldOf(source.subarray(start, at), 3)));
  }
  const parts = [PBF_HEADER];
  for (let tile = 0, size = 0; ; tile++) {
    const ids = tile * 2e10;
    const [north, east] = [(tile % 8) * 5e5, Math.floor(tile / 8) * 5e5];
    const renamed = (text: Uint8Array) =>
      /^\p{Lu}\p{Ll}{3}/u.test(Buffer.from(text).toString())
        ? Buffer.from(`${Buffer.from(text)} ${tile}`)
        : text;
    const group: Changes = {
      2: (nodes) => rewrite(nodes, { 1: shiftAll(ids), 8: shiftAll(north), 9: shiftAll(east) }),
      3: (way) => rewrite(way, { 1: (id) => id + ids, 8: shiftAll(ids) }),
      4: (relation) => rewrite(relation, { 1: (id) => id + ids, 9: shiftAll(ids) }),
    };
    const copies = blocks.slice(1).map((block) =>
      pbfBlock(
        'OSMData',
        rewrite(block, {
          1: (strings) => rewrite(strings, { 1: renamed }),
          2: (each) => rewrite(each, group),
        }),
      ),
    );
    size += copies.reduce((sum, { length }) => sum + length, 0);
    if (size > mostBytes) return Buffer.concat(parts);
    parts.push(...copies);
  }
}
