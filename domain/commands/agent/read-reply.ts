import { ok, refuse, type Result } from '../../result.ts';
import { canonical } from '../../records/digest.ts';
import { say } from '../../words/phrase.ts';
import { jsonrepair } from 'jsonrepair';
import * as v from 'valibot';

const LONGEST_REPLY = 100_000;
const MOST_CALLS = 30;

const CallSchema = v.object({
  tool: v.string(),
  input: v.optional(v.record(v.string(), v.unknown()), {}),
});
export type PastedCall = v.InferOutput<typeof CallSchema>;

const OPENS_CALL = /\{\s*["“”„']?(?:tool|input)["“”']?\s*:/g;
/** Of a call that begins with another key, and would be passed over. */
const LATE_TOOL_KEY = /,\s*["“”„']tool["“”']\s*:/;
/** What follows the last whole call of a list that is cut off. */
const STOPS_SHORT = /^\s*,\s*(?:\{[^}]*)?$/;
/** What stands between two calls that are not in one list. */
const ENDS_LIST = /\]|^[^,]*$/;
/** A text in any of the quotation marks that chats put in, or a brace. */
const TEXT_OR_BRACE = /"(?:[^"\\\n]|\\.)*"|[“„][^“”\n]*[“”]|[{}]/g;

const NO_CALLS = refuse(
  'no_calls',
  say('This holds nothing for Parley. Ask your assistant for the block that the brief describes.'),
);
const BROKEN = refuse(
  'broken_reply',
  say('This reply is cut off or garbled. Copy all of it, or ask your assistant to send it again.'),
);

/** The calls in an assistant's reply, whatever prose, fences or quoting stand around them. */
export function readReply(pasted: string): Result<PastedCall[]> {
  if (pasted.length > LONGEST_REPLY)
    return refuse(
      'too_long',
      say('A reply has at most {limit} characters.', { limit: LONGEST_REPLY }),
    );
  // Quoting a message, or copying it as Markdown, adds these.
  const text = pasted.replace(/^(?:[ \t]*>)+/gm, '').replace(/(\\\\)|\\([_*[\]{}#.-])/g, '$1$2');
  const lists: PastedCall[][] = [];
  let end = 0;
  for (const { index } of text.matchAll(OPENS_CALL)) {
    if (index < end) continue;
    const gap = text.slice(end, index);
    end = endOfObject(text, index);
    const call = end > 0 && callIn(text.slice(index, end));
    if (!call || LATE_TOOL_KEY.test(gap)) return BROKEN;
    if (lists.length === 0 || ENDS_LIST.test(gap)) lists.push([]);
    lists.at(-1)!.push(call);
  }
  if (lists.length === 0) return NO_CALLS;
  const rest = text.slice(end);
  if (LATE_TOOL_KEY.test(rest) || STOPS_SHORT.test(rest)) return BROKEN;
  const calls = withoutRepeats(lists);
  return calls.length > MOST_CALLS
    ? refuse('too_long', say('A reply has at most {limit} steps.', { limit: MOST_CALLS }))
    : ok(calls);
}

/** Assistants repeat a list in their summary. What one list has twice is meant twice. */
function withoutRepeats(lists: readonly PastedCall[][]): PastedCall[] {
  const calls = new Map<string, PastedCall>();
  for (const list of lists) {
    const counts = new Map<string, number>();
    for (const call of list) {
      const key = canonical(call);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      calls.set(`${counts.get(key)} ${key}`, call);
    }
  }
  return [...calls.values()];
}

/** 0 if it never closes. Repairing that would apply half of what was meant. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(TEXT_OR_BRACE)) {
    if (token === '{') depth++;
    if (token === '}' && --depth === 0) return start + index + 1;
  }
  return 0;
}

function callIn(json: string): PastedCall | undefined {
  try {
    return v.parse(CallSchema, JSON.parse(jsonrepair(json)));
  } catch {
    return undefined;
  }
}
