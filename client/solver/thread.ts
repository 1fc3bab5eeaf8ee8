import type { Report, Task } from './messages.ts';
import { listenTo } from '../workers/listen.ts';

/** A worker that runs HiGHS, in a page or in Node. */
export interface Thread {
  start(task: Task): void;
  /** An idle thread must not keep a process alive. */
  rest(): void;
  end(): void;
}

/** In a checkout the worker is TypeScript, and Node 20 hands no loader on to a worker. */
const THROUGH_TSX = `
  const { tsx, here } = require('node:worker_threads').workerData;
  import(tsx).then(({ register }) => (register(), import(new URL('solver-worker.ts', here))));`;

export function openThread(hear: (report: Report) => void): Thread {
  return typeof Worker === 'undefined' ? inNode(hear) : inPage(hear);
}

function inPage(hear: (report: Report) => void): Thread {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  listenTo(worker, hear);
  return { start: (task) => worker.postMessage(task), rest() {}, end: () => worker.terminate() };
}

function inNode(hear: (report: Report) => void): Thread {
  const { Worker: NodeWorker } = process.getBuiltinModule('node:worker_threads');
  const here = import.meta.url;
  const worker = here.endsWith('.ts')
    ? new NodeWorker(THROUGH_TSX, {
        eval: true,
        workerData: { tsx: import.meta.resolve('tsx/esm/api'), here },
        execArgv: [],
      })
    : new NodeWorker(new URL('solver-worker.js', here));
  worker.on('message', hear).on('error', (error) => hear({ failure: String(error) }));
  return {
    start: (task) => (worker.ref(), worker.postMessage(task)),
    rest: () => worker.unref(),
    end: () => void worker.terminate(),
  };
}
