import { SaxesParser } from 'saxes';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { entryTooLong, MAX_ENTRY_LENGTH, MAX_NESTING, tooDeep } from './limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** Points of a recorded track, which can be millions. No reader needs them. */
const NEVER_KEPT = new Set(['trkseg', 'rtept', 'Track']);
/** What an element costs in memory, as a number of characters. */
const ELEMENT_LENGTH = 50;

/** The name of a document's outermost element, in lower case. */
export function rootOf(text: string): string | undefined {
  const start = text.slice(0, 8192).replace(/<!--.*?-->/gs, '');
  return /<(?:\w+:)?(\w+)/.exec(start)?.[1]?.toLowerCase();
}

/** Hands over each element with a `wanted` name, whole. The rest of the document is not kept. */
export function readXml(
  pieces: Iterable<string>,
  wanted: readonly string[],
  take: (element: XmlElement) => Refusal | undefined | void,
): Result<void> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let depth = 0;
  let passingOverFrom = Infinity;
  let keptLength = 0;
  let refusal: Refusal | undefined;

  const addText = (characters: string): void => {
    if (open.length === 0 || depth >= passingOverFrom) return;
    open.at(-1)!.text += characters;
    keptLength += characters.length;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    if (++depth > MAX_NESTING) refusal ??= tooDeep();
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (NEVER_KEPT.has(name)) passingOverFrom = Math.min(passingOverFrom, depth);
    if (depth >= passingOverFrom || (open.length === 0 && !wanted.includes(name))) return;
    keptLength += ELEMENT_LENGTH;
    const element = { name, attributes: tag.attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    if (depth-- >= passingOverFrom) {
      if (depth < passingOverFrom) passingOverFrom = Infinity;
      return;
    }
    const element = open.pop();
    if (!element || open.length > 0) return;
    refusal ??= keptLength > MAX_ENTRY_LENGTH ? entryTooLong() : take(element) || undefined;
    keptLength = 0;
  });

  try {
    for (const piece of pieces) {
      parser.write(piece);
      if (keptLength > MAX_ENTRY_LENGTH) refusal ??= entryTooLong();
      if (refusal) return refusal;
    }
    parser.close();
    return ok(undefined);
  } catch (error) {
    if (refusal) return refusal;
    const cause = (error as Error).message.replace(/^\d+:\d+: /, '');
    return refuse(
      'file_damaged',
      say('This XML is damaged or cut short at line {line}: {cause}', { line: parser.line, cause }),
    );
  }
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

export function descendantsOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) =>
    child.name === name ? [child] : descendantsOf(child, name),
  );
}
