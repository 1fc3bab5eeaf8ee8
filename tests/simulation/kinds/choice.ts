import { MOST_CHOICES } from '@parley/domain/kinds/choice/choice.ts';
import { expect } from 'vitest';
import type { KindStory } from '../moves.ts';

const TYPED = ['Dune', 'dune', 'Heat', 'Up https://films.example/up', 'https://films.example/up/'];

export default {
  plan: () => ({ sample: true }),
  phrases: ['has subtitles'],
  moves: {
    'adds a choice': [
      2,
      ({ friend, pick, chance }) =>
        friend.tries('add_choices', { choices: [pick(TYPED)], anonymous: chance(0.5) }),
    ],
    'has an agent add one': [
      0.5,
      ({ friend, pick }) => friend.agent('add_choices', { choices: [pick(TYPED)] }),
    ],
    'takes one off the list': [
      0.5,
      ({ friend, pick }) => {
        const listed = pick<any>(friend.view().scene.world.list);
        return friend.tries('remove_choice', { option: listed?.id ?? 'none' });
      },
    ],
  },

  check(friend) {
    const { list }: any = friend.view().scene.world;
    const typed = list.map(({ choice }) => `${choice.name} ${choice.link}`.toLowerCase());
    expect(new Set(typed).size).toBe(list.length);
    expect(list.length).toBeLessThanOrEqual(MOST_CHOICES);
  },
} satisfies KindStory;
