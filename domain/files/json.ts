import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';
import { entryTooLong, MAX_ENTRY_LENGTH, MAX_NESTING, tooDeep } from './limits.ts';

/** By a key of the outermost object, what takes each item of its list. */
export type Takers = ReadonlyMap<string, (item: unknown) => Refusal | undefined>;

const KEY_AT_END = /"(\w+)"\s*:\s*$/;
/** How far before its list a key is looked for. */
const KEY_WITHIN = 200;

export function readJson(text: string): Result<unknown> {
  return readJsonLists([text], new Map());
}

/**
 * Parses the long lists of a document a few items at a time, so that it is never in memory whole.
 * Gives the rest of it, with those lists empty.
 */
export function readJsonLists(pieces: Iterable<string>, takers: Takers): Result<unknown> {
  let rest = '';
  let list: { take: (item: unknown) => Refusal | undefined; text: string } | undefined;
  let [depth, isInString, isEscaped] = [0, false, false];

  function takeItems(end: string): Refusal | undefined {
    const items = parse(`[${list!.text}${end}]`);
    list!.text = '';
    if (!items.ok) return items;
    for (const item of items.value as unknown[]) {
      const refusal = list!.take(item);
      if (refusal) return refusal;
    }
  }

  for (const piece of pieces) {
    let [start, lastComma] = [0, -1];
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at];
      if (isEscaped) isEscaped = false;
      else if (character === '"') isInString = !isInString;
      else if (isInString) isEscaped = character === '\\';
      else if (character === ',' && depth === 2) lastComma = at;
      else if (character === '[' || character === '{') {
        if (++depth > MAX_NESTING) return tooDeep();
        if (depth !== 2 || character !== '[' || takers.size === 0) continue;
        const before = rest + piece.slice(start, at);
        const near = at - start < KEY_WITHIN ? rest.slice(-KEY_WITHIN) : '';
        const key = KEY_AT_END.exec(near + piece.slice(Math.max(start, at - KEY_WITHIN), at));
        const take = key && takers.get(key[1]!);
        if (take) [rest, list, start, lastComma] = [`${before}[`, { take, text: '' }, at + 1, -1];
      } else if ((character === ']' || character === '}') && --depth === 1 && list) {
        const refusal = takeItems(piece.slice(start, at));
        if (refusal) return refusal;
        [list, start] = [undefined, at];
      }
    }
    if (list && lastComma >= 0) {
      const refusal = takeItems(piece.slice(start, lastComma));
      if (refusal) return refusal;
      start = lastComma + 1;
    }
    if (list) list.text += piece.slice(start);
    else rest += piece.slice(start);
    if (rest.length + (list?.text.length ?? 0) > MAX_ENTRY_LENGTH) return entryTooLong();
  }
  return parse(rest);
}

function parse(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    // A position would count from the start of a part, not of the file. The words there can be found.
    const cause = (error as Error).message.replace(
      / at position (\d+).*/,
      (_, at) => ` (…${text.slice(Math.max(0, at - 40), Number(at) + 10).replace(/\s+/g, ' ')}…)`,
    );
    return refuse('file_damaged', say('This JSON is damaged or cut short: {cause}', { cause }));
  }
}
