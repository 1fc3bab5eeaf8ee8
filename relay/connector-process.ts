import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Log } from './log.ts';
import { StartError } from './settings.ts';

const RESTART_AFTER_MS = 2000;

/** The `parley` command: in a checkout, or once built, beside this file. */
const COMMAND = import.meta.url.endsWith('.ts') ? '../client/cli/main.ts' : './parley.js';

export interface ConnectorProcess {
  url(): string;
  close(): Promise<void>;
}

/** Runs `parley connector` as a process of its own, so that no key is ever in the relay's memory. */
export async function runConnector(
  relayUrl: string,
  data: string,
  log: Log,
): Promise<ConnectorProcess> {
  const args = ['connector', '--port', '0', '--relay', relayUrl, '--data', join(data, 'connector')];
  let child: ChildProcess;
  let exited: Promise<unknown>;
  let url: string | undefined;
  let isWanted = true;

  function start(): Promise<unknown> {
    child = fork(fileURLToPath(new URL(COMMAND, import.meta.url)), args);
    exited = once(child, 'exit').then(() => {
      if (!isWanted || !url) return;
      log('error', 'connector_stopped');
      setTimeout(() => isWanted && start(), RESTART_AFTER_MS);
    });
    return Promise.race([once(child, 'message').then(([said]) => (url = said)), exited]);
  }

  await start();
  if (!url) throw new StartError('The connector did not start.');
  return {
    url: () => url!,
    async close() {
      isWanted = false;
      child.kill();
      await exited;
    },
  };
}
