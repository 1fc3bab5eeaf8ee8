import { mkdir } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { logFault } from '../connector/log-fault.ts';
import { startConnector } from '../connector/server.ts';
import { fixedTools } from '../tools/rooms/fixed-tools.ts';
import { isWebAddress } from './agent-folders.ts';

const HELP = `Usage: parley connector [flags]

Serves MCP over Streamable HTTP, for chat assistants. It can read the rooms that people let it into.
Give its address to the relay as --connector-url. “parley-relay --connector” does all of this.

  --relay URL         The one relay that it talks to (default: http://127.0.0.1:8080)
  --port PORT         0 takes a free one (default: 8090)
  --host HOST         The interface to listen on (default: 127.0.0.1)
  --data FOLDER       Where it keeps its encrypted stores (default: .parley-connector)
  --max-addresses N   People in all (default: 1000)
  --max-open N        People whose rooms are open at once (default: 50)`;

const OPTIONS = {
  relay: { type: 'string', default: 'http://127.0.0.1:8080' },
  port: { type: 'string', default: '8090' },
  host: { type: 'string', default: '127.0.0.1' },
  data: { type: 'string', default: '.parley-connector' },
  'max-addresses': { type: 'string', default: '1000' },
  'max-open': { type: 'string', default: '50' },
  help: { type: 'boolean', short: 'h' },
} as const;

export async function run(args: string[]): Promise<Result<string>> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) return ok(HELP);
  if (!isWebAddress(values.relay))
    return refuse(
      'usage',
      say('{flag} takes an address that starts with http:// or https://.', { flag: '--relay' }),
    );
  for (const name of ['port', 'max-addresses', 'max-open'] as const)
    if (!/^\d+$/.test(values[name]))
      return refuse('usage', say('{flag} takes a whole number.', { flag: `--${name}` }));

  const ended = new Promise((resolve) => {
    // `disconnect` comes when the relay that started it has gone, however that ended.
    for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, resolve);
  });
  const started = await start(values).then(ok, ({ message }: Error) =>
    refuse('start_failed', say('The connector cannot start: {cause}', { cause: message })),
  );
  if (!started.ok) return started;
  // Node would print the fault's message, and end the calls of everyone else.
  process.on('unhandledRejection', logFault);
  process.on('uncaughtException', (error) => (logFault(error), process.exit(1)));
  if (process.send) process.send(started.value.url);
  else console.log(`The connector is at ${started.value.url}`);
  await ended;
  await started.value.close();
  // Calls that still wait for a change have nobody left to answer.
  process.exit(0);
}

async function start(
  values: Record<Exclude<keyof typeof OPTIONS, 'help'>, string>,
): ReturnType<typeof startConnector> {
  await mkdir(values.data, { recursive: true, mode: 0o700 });
  return startConnector({
    relayUrl: values.relay,
    host: values.host,
    port: Number(values.port),
    data: values.data,
    mostAddresses: Number(values['max-addresses']),
    mostOpen: Number(values['max-open']),
    tools: await fixedTools(true),
  });
}
