import { readFileSync } from 'node:fs';
import { candidatesIn } from '@parley/domain/kinds/crew/plan/candidates.ts';
import { chooseAmong } from '@parley/domain/kinds/crew/plan/search.ts';
import { unwrap } from '../support/replicas.ts';
import { sharedData } from '../support/shared-data.ts';
import { briefOf } from './random-crew.ts';

/**
 * OR-Library's generalised assignment problems as crews. Each agent is a machine with a limit on
 * its hours, and each job needs one machine. A crew derives a pairing's minutes and cost from the
 * job's length and distance; here the file gives them, and the model is otherwise the product's.
 */
export function assignmentProblems() {
  const { gap } = JSON.parse(readFileSync(sharedData('solvers/optima.json'), 'utf8'));
  return gap.map((optimum: any) => {
    const { values, uses, limits } = problemsIn(optimum.file)[optimum.index];
    const brief = briefOf(
      values[0].map((_, job) => ({
        id: `${job}`,
        people: 0,
        things: [{ type: 'machine', count: 1 }],
      })),
      limits.map((mostMinutes, agent) => ({ id: `${agent}`, type: 'machine', mostMinutes })),
    );

    /** The total value, or NaN unless every job is done within the file's own limits. */
    async function solved(seek: 'min' | 'max', solve) {
      const candidates = (await candidatesIn(brief, [])).map((each) => ({
        ...each,
        minutes: uses[each.resource][each.job],
        cost: values[each.resource][each.job] * (seek === 'min' ? 1 : -1),
      }));
      const { assignments } = unwrap(await chooseAmong(candidates, brief, { rota: [] }, solve));
      const sum = (table, some) =>
        some.reduce((all, { job, resource }) => all + table[resource][job], 0);
      const isWhole = new Set(assignments.map(({ job }) => job)).size === optimum.jobs;
      const fits = limits.every(
        (limit, agent) =>
          sum(
            uses,
            assignments.filter(({ resource }) => resource === `${agent}`),
          ) <= limit,
      );
      return isWhole && fits ? sum(values, assignments) : NaN;
    }
    return { ...optimum, solved };
  });
}

function problemsIn(file: string) {
  const numbers = readFileSync(sharedData(`solvers/${file}`), 'utf8')
    .trim()
    .split(/\s+/)
    .map(Number);
  return Array.from({ length: numbers.shift()! }, () => {
    const [agents, jobs] = numbers.splice(0, 2);
    const table = () => Array.from({ length: agents }, () => numbers.splice(0, jobs));
    return { values: table(), uses: table(), limits: numbers.splice(0, agents) };
  });
}
