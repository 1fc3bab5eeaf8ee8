import type { AnyCommand, Reply } from '@parley/domain/commands/command.ts';
import type { Kind } from '@parley/domain/decision/kind.ts';
import { refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { CountSchema } from '@parley/domain/room/decisions/bodies.ts';
import { ENGLISH, render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';

/** A command as an agent sees it. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: object;
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly untrustedContentHint: boolean;
    readonly consequentialHint: boolean;
  };
}

export type ToolResult = Reply &
  (
    | { readonly ok: true }
    | { readonly ok: false; readonly error: { code: string; message: string } }
  );

/** A write must say what it has seen only if it depends on something. */
export function revisionSchemaFor(command: AnyCommand): v.GenericSchema<number | undefined> {
  const revision = v.pipe(CountSchema, v.description('The latest revision that you saw.'));
  return command.dependsOn ? revision : v.optional(revision);
}

export type ToolDefinition = Pick<AnyCommand, 'name' | 'input' | 'tool'>;

export function toolOf(command: AnyCommand, kind: Kind): Tool {
  const { entries } = command.inputFor?.(kind) ?? command.input;
  const isWrite = !command.tool!.readOnly;
  // Its `sync_required` comes with what the others have done and said meanwhile.
  const untrustedContent = command.tool!.untrustedContent || (isWrite && !!command.dependsOn);
  return describeTool(
    { ...command, tool: { ...command.tool!, untrustedContent } },
    v.strictObject(isWrite ? { revision: revisionSchemaFor(command), ...entries } : entries),
  );
}

export function describeTool({ name, tool }: ToolDefinition, input: ToolDefinition['input']): Tool {
  const { description, readOnly = false, untrustedContent = false, consequential = false } = tool!;
  // What JSON Schema cannot say, such as trimming, valibot still checks on each call.
  const { $schema: _, ...inputSchema } = toJsonSchema(input, { errorMode: 'ignore' });
  return {
    name,
    description,
    inputSchema,
    annotations: {
      readOnlyHint: readOnly,
      untrustedContentHint: untrustedContent,
      consequentialHint: consequential,
    },
  };
}

export function toolResultOf(result: Result<Reply>, zone?: string): ToolResult {
  if (result.ok) return { ok: true, ...result.value };
  return {
    ok: false,
    error: { code: result.code, message: render(result.message, { ...ENGLISH, zone }) },
  };
}

/** The browser loses the text of a thrown error, so even a fault of ours is returned as data. */
export function failure(error: unknown): Refusal {
  return refuse(
    'failed',
    say('Something went wrong: {cause}. Try again.', { cause: String(error) }),
  );
}
