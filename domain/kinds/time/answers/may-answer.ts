import { refuse, type Refusal } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { TimeScene } from '../types.ts';

/** The close is the organiser's record. Until their device writes it, each device keeps the deadline itself. */
export function whyNotAnswer(scene: TimeScene, now: number): Refusal | undefined {
  const { terms, self, takingPart } = scene;
  if (!takingPart.includes(self))
    return refuse(
      'not_taking_part',
      say('You are not taking part in this. To answer, choose “I’m in” in the menu.'),
    );
  const isOver = terms.closed || now > (terms.deadline ?? Infinity);
  if (!isOver || terms.punctual.has(self)) return undefined;
  return refuse('answers_closed', say('The deadline has passed. The organiser can set a new one.'));
}
