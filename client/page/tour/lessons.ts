import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import type { Rehearsal } from './rehearsal.ts';

export interface Lesson {
  readonly title: Phrase;
  readonly text: Phrase;
  /** What the others do as it begins. */
  begin?(rehearsal: Rehearsal): Promise<void>;
  /** What the person is asked to do. Once they have, `afterwards` replaces the text. */
  readonly task?: {
    isDone(decision: DecisionView, hasHeld: boolean): boolean;
    doIt(rehearsal: Rehearsal, hold: () => void): Promise<unknown> | void;
    readonly afterwards: Phrase;
  };
  readonly showsCalls?: boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: say('Keep a need private'),
    text: say(
      'Mika needs a step-free place, and said so. You eat vegan, and would rather not explain. Below, choose Private and type “vegan”.',
    ),
    task: {
      isDone: ({ needs }) =>
        needs.some(({ mine, rung, required }) => mine && required && rung !== 'shared'),
      doIt: (rehearsal) => rehearsal.needVegan(),
      afterwards: say(
        'Your map is exact, and nothing has changed on anyone else’s page. Look side by side.',
      ),
    },
  },
  {
    title: say('See what a need costs'),
    text: say('Under “What everyone needs”, press and hold a row.'),
    task: {
      isDone: (_, hasHeld) => hasHeld,
      doIt: (_, hold) => hold(),
      afterwards: say(
        'While you hold, the map and the counts show the room without that need. Nothing changes for anyone.',
      ),
    },
  },
  {
    title: say('Find a way out'),
    text: say(
      'Noor needs a pub, and now nothing works for you. You are offered the smallest changes of your own, in private. Take one.',
    ),
    begin: (rehearsal) => rehearsal.noorNeedsPub(),
    task: {
      isDone: ({ situation }) => situation !== 'impasse' && situation !== 'stuck',
      doIt: (rehearsal) => rehearsal.takeOffers(),
      afterwards: say('Something works again. Nobody else saw what you were offered.'),
    },
  },
  {
    title: say('Draw the shortlist'),
    text: say(
      'Mika and Noor are done. Everyone ends their turn in the same way, whatever they stated. Tap Done.',
    ),
    begin: (rehearsal) => rehearsal.othersAreDone(),
    task: {
      isDone: ({ draw }) => draw !== undefined,
      doIt: (rehearsal) => rehearsal.beDone(),
      afterwards: say(
        'With three of you done, the shortlist was drawn with your need in it. It arrived with everyone’s turn, so it points at nobody.',
      ),
    },
  },
  {
    title: say('An agent can help, but not decide'),
    text: say(
      'A scripted agent, standing in for your own, proposed the best place. Then it tried to settle on it, and was refused: nobody has approved.',
    ),
    begin: (rehearsal) => rehearsal.agentProposesAndOversteps(),
    showsCalls: true,
  },
  {
    title: say('Only people consent'),
    text: say(
      'Mika and Noor have approved. Your agent can only ask you. Confirm its request below.',
    ),
    begin: (rehearsal) => rehearsal.othersApproveAndAgentAsks(),
    task: {
      isDone: ({ proposals, agreement }) =>
        agreement !== undefined || proposals.some(({ stage }) => stage === 'approved'),
      doIt: ({ you }) => you.confirm(you.state().staged[0]?.request.id ?? ''),
      afterwards: say(
        'Each answer went with a nameless ballot. All are in and none is a no, so it can be settled.',
      ),
    },
    showsCalls: true,
  },
  {
    title: say('Settled'),
    text: say(
      'Everyone gets directions, and nobody learnt what you needed. This practice room is gone when you leave it.',
    ),
    begin: (rehearsal) => rehearsal.agentSettles(),
  },
];
