#!/usr/bin/env node
import { createLog } from './log.ts';
import { startServer } from './server.ts';
import { describeSettings, readSettings, StartError } from './settings.ts';

async function serve(args: string[]): Promise<void> {
  const settings = readSettings(args, process.env);
  // The log may lie on a disk that is full.
  process.stderr.on('error', () => {});
  const log = createLog((line) => process.stderr.write(line));
  const server = await startServer(settings, log);

  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      closing ??= server.close().then(() => {
        log('info', 'stopped', { signal });
        process.exit(0);
      });
    });
  }
  console.log(`Parley is at ${server.url}`);
  if (settings.publicUrl) console.log(`Links point to ${settings.publicUrl}`);
}

const args = process.argv.slice(2);
if (args.includes('--help') || args.includes('-h')) {
  console.log(`Usage: parley-relay [flags]\n\n${describeSettings()}`);
} else {
  await serve(args).catch((error: unknown) => {
    if (!(error instanceof StartError)) throw error;
    console.error(error.message);
    process.exit(1);
  });
}
