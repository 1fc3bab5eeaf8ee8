import type { Reply } from '@parley/domain/commands/command.ts';
import { TitleSchema } from '@parley/domain/commands/decisions.ts';
import { KIND_NAMES } from '@parley/domain/kinds/list.ts';
import { refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import * as v from 'valibot';
import { readInput } from '@parley/domain/commands/invalid-input.ts';
import { describeTool, failure, toolResultOf, type ToolDefinition } from './tool.ts';
import type { Toolbox } from './toolbox.ts';

const NameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.maxLength(40),
  v.description('Your person’s name, as the group knows them.'),
);

export const openRoomTool = {
  name: 'open_room',
  input: v.strictObject({
    name: NameSchema,
    title: v.pipe(TitleSchema, v.description('What the group is deciding.')),
    kind: v.optional(v.picklist(KIND_NAMES), 'place'),
    sample: v.optional(
      v.pipe(v.boolean(), v.description('Fills the decision with its invented sample.')),
      false,
    ),
  }),
  tool: {
    description:
      'Open a room with your person as its organiser, and enter it. Give them the link to send to the others, then call sync_session.',
  },
} satisfies ToolDefinition;

export const listRoomsTool = {
  name: 'list_rooms',
  input: v.strictObject({}),
  tool: {
    description: 'List your person’s rooms that you can act in, the latest first.',
    readOnly: true,
    untrustedContent: true,
  },
} satisfies ToolDefinition;

export const joinRoomTool = {
  name: 'join_room',
  input: v.strictObject({ name: NameSchema }),
  tool: {
    description: 'Join the room of this link under your person’s name, then call sync_session.',
  },
} satisfies ToolDefinition;

/** The one tool of a page outside any room. It does what the page's own button does. */
export function entranceTo<Definition extends ToolDefinition>(
  definition: Definition,
  enter: (input: v.InferOutput<Definition['input']>) => Promise<Result<Reply>>,
): Toolbox {
  const tools = [describeTool(definition, definition.input)];
  let isTaken = false;

  async function attempt(given: unknown): Promise<Result<Reply>> {
    const input = readInput<Definition['input']>(definition.input, given ?? {});
    if (!input.ok) return input;
    if (isTaken)
      return refuse('not_available', say('This page is already in a room. Call sync_session.'));
    isTaken = true;
    const entered = await enter(input.value).catch(failure);
    isTaken = entered.ok;
    return entered;
  }
  return { tools: async () => tools, call: async (_, given) => toolResultOf(await attempt(given)) };
}
