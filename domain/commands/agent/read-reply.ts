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
  const text = pasted.replace(/^(?:[ \t]*>)+/gm, '').replace(/\\([_*[\]{}#.-])/g, '$1');
  const calls = new Map<string, PastedCall>();
  let end = 0;
  for (const { index } of text.matchAll(OPENS_CALL)) {
    if (index < end) continue;
    end = endOfObject(text, index);
    const call = end > 0 && callIn(text.slice(index, end));
    if (!call) return BROKEN;
    calls.set(canonical(call), call);
    if (calls.size > MOST_CALLS)
      return refuse('too_long', say('A reply has at most {limit} steps.', { limit: MOST_CALLS }));
  }
  return calls.size > 0 ? ok([...calls.values()]) : NO_CALLS;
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
