// Keeps docs/reference/tools.md true to the commands. `npx vitest run tool-docs -u` writes it anew.
import { joinRoomTool, listRoomsTool, openRoomTool } from '@parley/client/tools/entrance.ts';
import { describeTool, toolOf } from '@parley/client/tools/tool.ts';
import { coreCommandsFor } from '@parley/domain/commands/catalogue.ts';
import { commandsFor } from '@parley/domain/kinds/list.ts';
import { KIND_NAMES, loadKind } from '@parley/domain/kinds/list.ts';
import { expect, test } from 'vitest';

const code = (text) => `\`${text}\``;

function rowOf({ name, description, inputSchema, annotations }) {
  const fields = Object.keys(inputSchema.properties)
    .filter((field) => field !== 'revision')
    .map((field) => code(inputSchema.required.includes(field) ? field : `${field}?`));
  const reads = annotations.readOnlyHint ? ' (reads)' : '';
  return `| ${code(name)}${reads} | ${fields.join(', ')} | ${description.replaceAll('|', '\\|')} |`;
}

const tableOf = (tools) =>
  ['| Tool | Input | What the agent is told |', '| --- | --- | --- |', ...tools.map(rowOf)].join(
    '\n',
  );

const toolsOf = (commands, kind) =>
  commands.filter(({ tool }) => tool).map((command) => toolOf(command, kind));

const pageOnlyOf = (commands) =>
  `No tool reaches ${commands
    .filter(({ tool }) => !tool)
    .map(({ name }) => code(name))
    .join(', ')}.`;

test('docs/reference/tools.md lists every command', async () => {
  const kinds = await Promise.all(KIND_NAMES.map(loadKind));
  const core = coreCommandsFor(kinds[0]);
  const parts = [
    '# Tools',
    'Generated from the commands by `npx vitest run tool-docs -u`. [Agents](agents.md) says how to connect one. A tool exists only while it can be used, and one that writes also takes the last `revision` seen. **Agent tools** in a room’s menu shows the full schemas.',
    '## Outside a room',
    tableOf(
      [listRoomsTool, openRoomTool, joinRoomTool].map((tool) => describeTool(tool, tool.input)),
    ),
    '## The core’s',
    'Each kind has those that follow from its capabilities and its process.',
    tableOf(toolsOf(core, kinds[0])),
    pageOnlyOf(core),
  ];
  for (const kind of kinds) {
    const shared = coreCommandsFor(kind);
    const own = (await commandsFor(kind)).slice(shared.length);
    const names = shared.filter(({ tool }) => tool).map(({ name }) => code(name));
    const hasAll = names.length === core.filter(({ tool }) => tool).length;
    parts.push(
      `## In a [${kind.name}](${kind.name}.md) decision`,
      hasAll ? 'All of the core’s, and:' : `Of the core’s, ${names.join(', ')}. Its own:`,
      tableOf(toolsOf(own, kind)),
    );
    if (own.some(({ tool }) => !tool)) parts.push(pageOnlyOf(own));
  }
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/reference/tools.md');
});
