import { rotaInForce } from '@parley/domain/kinds/crew/plan/rota.ts';
import { thisBuild } from '../joining/builds.ts';
import { plannedCrew } from '../taps/rooms.ts';
import type { Feature } from './feature.ts';

export const CREW_REPAIR: Feature = {
  name: 'Repairing a crew’s plan after someone drops out',
  usual: '20 people and 10 jobs',
  async at(scale) {
    const { ann } = await plannedCrew(thisBuild(), scale);
    const working = rotaInForce(ann.view()).map(({ resource }) => resource);
    const people = [...new Set(working.filter((id) => id.startsWith('person')))];
    return async () => {
      await ann.does('drop_out', { resource: people.pop(), isOut: true });
      return () => ann.does('solve_plan', { solve: 'repair' });
    };
  },
};
