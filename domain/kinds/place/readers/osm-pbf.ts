import Pbf from 'pbf';
import { decompress } from '../../../files/decompress.ts';
import { MAX_PBF_BYTES, tooLarge } from '../../../files/limits.ts';
import { ok, refuse, type Refusal, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { Request } from './findings.ts';
import { dayIn } from './loose-json.ts';
import { NumberList, positionIn } from './number-list.ts';
import type { Element, OsmData } from './osm-data.ts';

// The field numbers are those of OpenStreetMap's fileformat.proto and osmformat.proto.

const MAX_BLOCK_BYTES = 32_000_000;
const MAX_OPENED_BYTES = 256_000_000;
const MAX_FIELDS = 1_000_000;
const KNOWN_FEATURES = ['OsmSchema-V0.6', 'DenseNodes'];
const MEMBER_TYPES = ['node', 'way', 'relation'];
const utf8 = new TextDecoder();

export function isPbf(bytes: Uint8Array): boolean {
  return utf8.decode(bytes.subarray(6, 15)) === 'OSMHeader';
}

/** The fields of a group that hold each sort of element. */
const GROUP = { nodes: 1, denseNodes: 2, ways: 3, relations: 4 } as const;
/** The first pass takes about this share of the time. */
const FIRST_PASS = 0.7;

/**
 * In three passes, so that no house's outline is ever kept: the elements that are of use, then the
 * ways that those are made of, then the nodes.
 */
export async function readOsmPbf(
  bytes: Uint8Array,
  data: OsmData,
  { onProgress }: Request,
): Promise<Result<OsmData>> {
  if (bytes.length > MAX_PBF_BYTES) return tooLarge(MAX_PBF_BYTES);
  const [withWays, withNodes]: [Message[], Message[]] = [[], []];
  try {
    let opened = 0;
    for (const { type, blob, end } of blobsIn(bytes)) {
      if (!blob.has(1) && !blob.has(3)) return unsupported('compression');
      const content = await contentOf(blob);
      if ((opened += content.length) > MAX_OPENED_BYTES) return tooLarge(MAX_OPENED_BYTES);
      const block = new Message(content);
      const groups = type === 'OSMHeader' ? [] : block.messages(2);
      const refusal =
        type === 'OSMHeader' ? readHeader(block, data) : readElements(block, groups, data);
      if (refusal) return refusal;
      if (groups.some((group) => group.has(GROUP.ways))) withWays.push(blob);
      if (groups.some((group) => group.has(GROUP.nodes) || group.has(GROUP.denseNodes)))
        withNodes.push(blob);
      onProgress?.((FIRST_PASS * end) / bytes.length);
    }

    const ways = NumberList.of(data.partsOfType('way')).distinct();
    for (const blob of withWays) {
      readWays(new Message(await contentOf(blob)), ways, data);
      if (data.refusal) return data.refusal;
    }
    data.countPoints();
    if (data.refusal) return data.refusal;

    const named = NumberList.of(data.partsOfType('node'));
    for (const way of ways) for (const node of data.ways.nodesOf(way)) named.push(node);
    const nodes = named.distinct();
    for (const [at, blob] of withNodes.entries()) {
      readNodes(new Message(await contentOf(blob)), nodes, data);
      if (data.refusal) return data.refusal;
      onProgress?.(FIRST_PASS + ((1 - FIRST_PASS) * at) / withNodes.length);
    }
  } catch {
    return damaged();
  }
  return ok(data);
}

function* blobsIn(bytes: Uint8Array): Generator<{ type?: string; blob: Message; end: number }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let end = 0; end < bytes.length;) {
    const start = end + 4 + view.getUint32(end);
    const header = new Message(bytes.subarray(end + 4, start));
    end = start + header.number(3);
    if (end > bytes.length || end <= start) throw new RangeError('The block is cut short.');
    yield { type: header.texts(1)[0], blob: new Message(bytes.subarray(start, end)), end };
  }
}

async function contentOf(blob: Message): Promise<Uint8Array> {
  if (blob.has(1)) return blob.all(1)[0]!;
  const content = await decompress(blob.all(3)[0]!, 'deflate', MAX_BLOCK_BYTES);
  if (!content.ok) throw new RangeError('The block cannot be opened.');
  return content.value;
}

function readHeader(header: Message, data: OsmData): Refusal | undefined {
  const unknown = header.texts(4).find((feature) => !KNOWN_FEATURES.includes(feature));
  if (unknown) return unsupported(unknown);
  for (const box of header.messages(1)) {
    const degrees = (field: number): number => signed(box.number(field)) / 1e9;
    data.setBounds({ lat: degrees(4), lon: degrees(1) }, { lat: degrees(3), lon: degrees(2) });
  }
  if (header.number(32)) data.noteDate(dayAt(header.number(32) * 1000));
}

function readElements(block: Message, groups: Message[], data: OsmData): Refusal | undefined {
  const strings = block.messages(1)[0]?.texts(1) ?? [];
  const text = (position: number | undefined): string => strings[position ?? 0] ?? '';
  const tagsOf = (element: Message): Element['tags'] => {
    const values = element.numbers(3);
    return new Map(element.numbers(2).map((key, at) => [text(key), text(values[at])]));
  };

  for (const group of groups) {
    for (const node of group.each(GROUP.nodes))
      data.addElement({ type: 'node', id: signed(node.number(1)), tags: tagsOf(node) });
    for (const dense of group.each(GROUP.denseNodes)) {
      const pairs = dense.numbers(10);
      let next = 0;
      for (const id of dense.sums(1)) {
        if (pairs[next]) {
          const tags = new Map<string, string>();
          for (; pairs[next]; next += 2) tags.set(text(pairs[next]), text(pairs[next + 1]));
          data.addElement({ type: 'node', id, tags });
        }
        next++;
      }
      const edited = dense
        .messages(5)[0]
        ?.sums(2)
        .reduce((a, b) => Math.max(a, b), 0);
      if (edited) data.noteDate(dayAt(edited * (block.number(18) || 1000)));
    }
    for (const way of group.each(GROUP.ways))
      data.addElement({ type: 'way', id: way.number(1), tags: tagsOf(way) });
    for (const relation of group.each(GROUP.relations)) {
      const types = relation.numbers(10);
      const members = relation
        .sums(9)
        .map((ref, at) => ({ ref, type: MEMBER_TYPES[types[at]!] ?? '' }));
      data.addElement({
        type: 'relation',
        id: relation.number(1),
        tags: tagsOf(relation),
        members,
      });
    }
    if (data.refusal) return data.refusal;
  }
}

function readWays(block: Message, wanted: Float64Array, data: OsmData): void {
  for (const group of block.each(2)) {
    for (const way of group.each(GROUP.ways)) {
      if (positionIn(wanted, way.number(1)) >= 0) data.addWay(way.number(1), way.sums(8));
    }
  }
}

function readNodes(block: Message, wanted: Float64Array, data: OsmData): void {
  const granularity = block.number(17) || 100;
  const add = (id: number, lat: number, lon: number): void => {
    if (positionIn(wanted, id) < 0) return;
    data.nodes.add(id, {
      lat: (block.number(19) + granularity * lat) / 1e9,
      lon: (block.number(20) + granularity * lon) / 1e9,
    });
  };
  for (const group of block.each(2)) {
    for (const node of group.each(GROUP.nodes))
      add(signed(node.number(1)), signed(node.number(8)), signed(node.number(9)));
    for (const dense of group.each(GROUP.denseNodes)) {
      const [lats, lons] = [dense.sums(8), dense.sums(9)];
      dense.sums(1).forEach((id, at) => add(id, lats[at]!, lons[at]!));
    }
  }
}

/** A protocol buffer's fields by number. Each part is read inside its own bytes, whatever length it claims. */
class Message {
  readonly #numbers: number[] = [];
  readonly #parts: Uint8Array[][] = [];

  constructor(bytes: Uint8Array) {
    let count = 0;
    new Pbf(bytes).readFields((field, _, pbf) => {
      if (++count > MAX_FIELDS) throw new RangeError('Too many fields.');
      if (pbf.type === 0) this.#numbers[field] = pbf.readVarint(true);
      if (pbf.type === 2) (this.#parts[field] ??= []).push(pbf.readBytes());
    }, null);
  }

  number(field: number): number {
    return this.#numbers[field] ?? 0;
  }

  has(field: number): boolean {
    return field in this.#parts;
  }

  all(field: number): Uint8Array[] {
    return this.#parts[field] ?? [];
  }

  texts(field: number): string[] {
    return this.all(field).map((bytes) => utf8.decode(bytes));
  }

  messages(field: number): Message[] {
    return [...this.each(field)];
  }

  *each(field: number): Generator<Message> {
    for (const bytes of this.all(field)) yield new Message(bytes);
  }

  numbers(field: number): number[] {
    const numbers: number[] = [];
    for (const bytes of this.all(field)) {
      for (const pbf = new Pbf(bytes); pbf.pos < pbf.length;) {
        if (numbers.push(pbf.readVarint()) > MAX_FIELDS) throw new RangeError('Too many values.');
      }
    }
    return numbers;
  }

  /** For a field that stores each value as its difference from the one before. */
  sums(field: number): number[] {
    let sum = 0;
    return this.numbers(field).map((difference) => (sum += signed(difference)));
  }
}

function signed(zigzag: number): number {
  return zigzag % 2 === 1 ? (zigzag + 1) / -2 : zigzag / 2;
}

function dayAt(milliseconds: number): string | undefined {
  return dayIn(new Date(milliseconds).toJSON());
}

function damaged(): Refusal {
  return refuse('file_damaged', say('This OpenStreetMap PBF file is damaged or cut short.'));
}

function unsupported(feature: string): Refusal {
  return refuse(
    'file_unsupported',
    say(
      'This PBF file uses “{feature}”, which Parley cannot read. An ordinary extract will work.',
      { feature: feature.slice(0, 60) },
    ),
  );
}
