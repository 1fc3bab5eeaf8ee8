// The peer of a solver: HiGHS in this thread, on the finished arrays of the same model, with the
// same options and goals. Both are measured in CPU time of the whole process.
import { costsOf, dataOf, optionsFor } from '@parley/client/solver/run-highs.ts';
import { solver } from '@parley/client/solver/solver.ts';
import type { Model } from '@parley/domain/solving/model.ts';
import type { Solve } from '@parley/domain/solving/solve.ts';
import loadHighs from 'highs';

const highs = await loadHighs();

async function cpuTime<Value>(work: () => Value) {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, value };
}

function highsAlone(model: Model) {
  const [data, costs] = [dataOf(model), model.goals.map((goal) => costsOf(model, goal))];
  return () =>
    highs.withModel(data, (instance) => {
      let colValue;
      for (const [goal, values] of costs.entries()) {
        instance.options.set(optionsFor(model.goals[goal].effort));
        instance.changeColsCost({ kind: 'range', from: 0, to: values.length - 1 }, values);
        if (colValue) instance.setSolution({ colValue });
        instance.run();
        ({ colValue } = instance.getSolution());
        const indices = [...values.keys()].filter((at) => values[at] !== 0);
        const row = { indices, values: indices.map((at) => values[at]) };
        instance.addRow(-Infinity, instance.getObjectiveValue() + 1e-5, row);
      }
    });
}

/** Runs a search through the worker, then HiGHS alone on the model that the search made. */
export async function besideHighs<Value>(search: (solve: Solve) => Promise<Value>) {
  let [model, waited] = [undefined as Model | undefined, 0];
  const start = performance.now();
  const { ms: ours, value } = await cpuTime(() =>
    search((made, limits) => {
      const solving = solver.solve((model = made), limits);
      const sent = performance.now();
      return solving.finally(() => (waited = performance.now() - sent));
    }),
  );
  const heldUp = performance.now() - start - waited;
  return { value, ours, heldUp, alone: (await cpuTime(highsAlone(model!))).ms };
}
