import loadHighs from 'highs';
import { serve } from '../workers/serve.ts';
import type { Task } from './messages.ts';
import { runHighs, type Progress } from './run-highs.ts';

const loading = loadHighs();

serve(
  async ({ model, seconds }: Task, tell: (progress: Progress) => void) =>
    runHighs(await loading, model, seconds, tell),
  globalThis.process?.getBuiltinModule('node:worker_threads').parentPort as unknown as MessagePort,
);
