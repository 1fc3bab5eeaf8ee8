import { say } from '@parley/domain/words/phrase.ts';

/** What each way of taking part means, told before it is chosen. */
export const PARTS = {
  in: say('The group waits for your answer.'),
  follows: say(
    'This device answers for you, by your needs, whenever the room is open on it. Until then you count as silent.',
  ),
  out: say(
    'You are not taking part this time. Nobody waits for you, and your needs stop counting.',
  ),
};
