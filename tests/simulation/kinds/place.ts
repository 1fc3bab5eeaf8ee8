import { smallTown } from '../../support/small-town.ts';
import type { KindStory } from '../moves.ts';

export default {
  plan: async () => ({ opening: await smallTown() }),
  phrases: ['vegan', 'step-free', 'dogs allowed', 'outdoor seating', 'within 800 m', 'under 20 €'],
  moves: {
    'moves the area': [
      1,
      ({ friend, pick }) =>
        friend.tries('set_area', { lat: 50.01, lon: 8, metres: pick([300, 1000, 5000]) }),
    ],
    'changes the outing': [
      1,
      ({ friend, pick }) => friend.tries('set_outing', { outing: pick(['meal', 'drinks']) }),
    ],
    'reports a fact': [
      1,
      ({ friend, pick }) => {
        const { options, ranked } = friend.view();
        return friend.tries('attest_fact', {
          option: options.idAt(ranked()[0] ?? 0),
          fact: 'diet:vegan',
          value: pick(['yes', 'no']),
        });
      },
    ],
  },
} satisfies KindStory;
