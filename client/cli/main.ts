#!/usr/bin/env node
import { refuse, type Result } from '@parley/domain/result.ts';
import { render } from '@parley/domain/words/language.ts';
import { say } from '@parley/domain/words/phrase.ts';

/** What to print on standard output, which carries nothing else. A refusal can have some too. */
type Outcome = Result<string> & { readonly output?: string };

interface Subcommand {
  run(args: string[]): Promise<Outcome>;
}

const SUBCOMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['read', () => import('./read.ts')],
  ['mcp', () => import('./mcp.ts')],
  ['connector', () => import('./connector.ts')],
]);

const HELP = `Usage: parley COMMAND

Commands:
  read FILE   Print what Parley reads from a file
  mcp         Run a person's agent in their rooms, as an MCP server
  connector   Serve MCP over HTTP to chat assistants, beside a relay

Each command takes --help.`;

async function run([name, ...args]: string[]): Promise<Outcome> {
  if (name === undefined || name === 'help' || name === '--help' || name === '-h')
    return { ok: true, value: HELP };
  const subcommand = await SUBCOMMANDS.get(name)?.();
  if (!subcommand)
    return refuse(
      'usage',
      say('There is no command “{name}”. parley --help lists them.', { name }),
    );
  try {
    return await subcommand.run(args);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('ERR_PARSE_ARGS')) throw error;
    return refuse(
      'usage',
      say('{problem}\nparley {name} --help lists the options.', { problem: message, name }),
    );
  }
}

/** Text from a file must not be able to steer the terminal. */
function harmless(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
}

const result = await run(process.argv.slice(2));
if (!result.ok) {
  if (result.output) console.log(harmless(result.output));
  console.error(`parley: ${harmless(render(result.message))}`);
  process.exitCode = result.code === 'usage' ? 2 : 1;
} else if (result.value) console.log(harmless(result.value));
