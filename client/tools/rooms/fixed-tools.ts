import type { AnyCommand } from '@parley/domain/commands/command.ts';
import { commandsFor, KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { setIfUndefined } from 'lib0/map';
import { toolOf, type Tool } from '../tool.ts';

type Schema = Record<string, unknown>;
type ObjectSchema = { properties: Record<string, Schema>; required: string[] };

/** One tool for a name, whichever kinds of decision have it. */
export interface FixedTool {
  readonly tool: Tool;
  readonly kinds: readonly string[];
  /** As the first of those kinds defines it. */
  readonly command: AnyCommand;
}

const ROOM = { type: 'string', description: 'From list_rooms, if there are several.' };

/** The tools of every kind, each with a `room` to call it in. */
export async function fixedTools(isConnector: boolean): Promise<Map<string, FixedTool>> {
  const named = new Map<string, { command: AnyCommand; byKind: Map<string, Tool> }>();
  for (const name of KIND_NAMES) {
    const kind = (await loadKind(name))!;
    for (const command of await commandsFor(kind)) {
      if (!command.tool) continue;
      const { byKind } = setIfUndefined(named, command.name, () => ({
        command,
        byKind: new Map(),
      }));
      byKind.set(name, toolOf(isConnector ? narrowed(command) : command, kind));
    }
  }
  return new Map(
    [...named].map(([name, { command, byKind }]) => [
      name,
      { command, kinds: [...byKind.keys()], tool: merged([...byKind]) },
    ]),
  );
}

function narrowed(command: AnyCommand): AnyCommand {
  if (!command.tool?.onConnector) return command;
  const { input, description } = command.tool.onConnector;
  return { ...command, input, inputFor: undefined, tool: { ...command.tool, description } };
}

/** The distinct values, each with the kinds that have it. */
function variantsOf<Value>(byKind: readonly [string, Value][]): [string, Value][] {
  const variants = new Map<string, [string[], Value]>();
  for (const [kind, value] of byKind)
    setIfUndefined(variants, JSON.stringify(value), (): [string[], Value] => [[], value])[0].push(
      kind,
    );
  return [...variants.values()].map(([kinds, value]) => [kinds.join(', '), value]);
}

function merged(byKind: readonly [string, Tool][]): Tool {
  const tools = byKind.map(([, tool]) => tool);
  const schemas = byKind.map(([kind, tool]) => [kind, tool.inputSchema as ObjectSchema] as const);
  const fields = [...new Set(schemas.flatMap(([, { properties }]) => Object.keys(properties)))];
  const fieldOf = (field: string): Schema =>
    anyOf(
      schemas.flatMap(([kind, { properties }]): [string, Schema][] =>
        // A kind that takes no such thing has `not: {}` there.
        properties[field] && !properties[field].not ? [[kind, properties[field]]] : [],
      ),
      schemas.length,
    );
  const descriptions = variantsOf(byKind.map(([kind, { description }]) => [kind, description]));
  const isForAll = descriptions.length === 1 && byKind.length === KIND_NAMES.length;
  return {
    name: tools[0]!.name,
    description: descriptions
      .map(([kinds, description]) => (isForAll ? description : `(${kinds}) ${description}`))
      .join('\n'),
    inputSchema: {
      type: 'object',
      properties: { room: ROOM, ...Object.fromEntries(fields.map((it) => [it, fieldOf(it)])) },
      required: fields.filter((it) => schemas.every(([, { required }]) => required.includes(it))),
      additionalProperties: false,
    },
    annotations: {
      readOnlyHint: tools.every(({ annotations }) => annotations.readOnlyHint),
      untrustedContentHint: tools.some(({ annotations }) => annotations.untrustedContentHint),
      consequentialHint: tools.some(({ annotations }) => annotations.consequentialHint),
    },
  };
}

/** Where kinds differ on a field, each of its forms says which kinds it is for. */
function anyOf(byKind: readonly [string, Schema][], kindCount: number): Schema {
  const variants = variantsOf(byKind);
  if (variants.length === 1 && byKind.length === kindCount) return variants[0]![1];
  const forms = variants.map(([kinds, schema]) => ({
    ...schema,
    description: `(${kinds}) ${schema.description ?? ''}`.trim(),
  }));
  return forms.length === 1 ? forms[0]! : { anyOf: forms };
}
