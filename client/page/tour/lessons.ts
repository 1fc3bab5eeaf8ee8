import { isDeadlocked } from '@parley/domain/decision/processes/to-agreement.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { openProposalIn, type Rehearsal } from './rehearsal.ts';

/** What has really happened. The person can do anything in the room, at any time. */
export interface Progress {
  readonly decision: DecisionView;
  readonly rehearsal: Rehearsal;
  readonly hasHeld: boolean;
  hold(): void;
}

export interface Guidance {
  readonly text: Phrase;
  /** What is still to be done, for those who would rather watch. */
  doIt?(): unknown;
}

export interface Lesson {
  readonly title: Phrase;
  /** A selector for the part of the room that it speaks of. */
  readonly about?: string;
  /** What the others do as it begins. */
  begin?(rehearsal: Rehearsal): Promise<void>;
  guide(progress: Progress): Guidance;
}

export const LESSONS: readonly Lesson[] = [
  { title: say('Keep a need private'), guide: keepingPrivate },
  { title: say('See what a need costs'), about: '.brief .list', guide: holding },
  {
    title: say('Find a way out'),
    about: '.offers li',
    begin: (rehearsal) => rehearsal.noorNeedsPub(),
    guide: findingWayOut,
  },
  {
    title: say('Draw the shortlist'),
    begin: (rehearsal) => rehearsal.othersAreDone(),
    guide: drawing,
  },
  {
    title: say('An agent can help, but not decide'),
    about: '.proposal header',
    begin: (rehearsal) => rehearsal.agentProposesAndOversteps(),
    guide: watchingAgent,
  },
  {
    title: say('Only people consent'),
    begin: (rehearsal) => rehearsal.othersApproveAndAgentAsks(),
    guide: consenting,
  },
  { title: say('The result'), begin: (rehearsal) => rehearsal.agentSettles(), guide: ending },
];

const ownPrivateNeeds = ({ needs }: DecisionView): DecisionView['needs'] =>
  needs.filter(({ mine, rung }) => mine && rung !== 'shared');

function keepingPrivate({ decision, rehearsal }: Progress): Guidance {
  const own = ownPrivateNeeds(decision);
  if (own.length === 0)
    return {
      text: say(
        'Mika needs a step-free place, and said so. You eat vegan, and would rather not explain. Below, choose Private and type “vegan”.',
      ),
      doIt: rehearsal.needVegan,
    };
  return {
    text: own.every(({ rung }) => rung === 'quiet')
      ? say('Your map is exact, and nobody else’s page shows that need. Look side by side.')
      : say('You gave it a row of its own, so the others see what it rules out, but no name.'),
  };
}

function holding({ hasHeld, hold }: Progress): Guidance {
  if (!hasHeld)
    return { text: say('Under “What everyone needs”, press and hold a row.'), doIt: hold };
  return {
    text: say(
      'While you hold, the map and the counts show the room without that need. Nothing changes for anyone.',
    ),
  };
}

function findingWayOut({ decision, rehearsal }: Progress): Guidance {
  const { wasStuck, hasNoorGivenWay } = rehearsal.events;
  if (!isDeadlocked(decision))
    return {
      text: hasNoorGivenWay
        ? say('Noor gave up the pub, and something works again. Nobody saw what you were offered.')
        : wasStuck
          ? say('Something works again. Nobody else saw what you were offered.')
          : say('Something still works for everyone. If not, you would be offered a way out.'),
    };
  if (decision.offers.length > 0)
    return {
      text: say(
        'Now nothing works for you. You are offered the smallest changes of your own, in private. Take one, or say no.',
      ),
      doIt: rehearsal.takeOffer,
    };
  return hasNoorGivenWay
    ? {
        text: say('Even without the pub, nothing works. Tap a need of yours, and withdraw it.'),
        doIt: rehearsal.withdrawOwnNeeds,
      }
    : {
        text: say('You need not give way, and nobody knows that you were asked. Noor can instead.'),
        doIt: rehearsal.noorGivesWay,
      };
}

function drawing({ decision, rehearsal }: Progress): Guidance {
  if (!decision.draw)
    return {
      text: say(
        'Mika and Noor are done. Everyone ends their turn in the same way, whatever they stated. Tap Done.',
      ),
      doIt: rehearsal.beDone,
    };
  return {
    text: say(
      'With three of you done, the shortlist was drawn. Private needs come in with everyone’s turn, so they point at nobody.',
    ),
  };
}

function watchingAgent({ rehearsal }: Progress): Guidance {
  return {
    text: rehearsal.events.hasAgentOverstepped
      ? say(
          'A scripted agent, standing in for your own, proposed the best place. Then it tried to settle on it, and was refused: nobody has approved.',
        )
      : say('An agent of yours can propose a place. It cannot settle until people have approved.'),
  };
}

function consenting({ decision, rehearsal }: Progress): Guidance {
  const proposal = openProposalIn(decision);
  const { self } = decision.scene;
  const doIt = rehearsal.approve;
  if (decision.agreement) return { text: say('It is settled, and only people approved it.') };
  if (!proposal)
    return { text: say('No proposal is open. Anyone can propose another place.'), doIt };
  if (proposal.stage === 'approved')
    return {
      text: say(
        'Each answer went with a nameless ballot. All are in and none is a no, so it can be settled.',
      ),
    };
  if (proposal.consent.objections.has(self))
    return { text: say('You object, and nobody can settle over that.'), doIt };
  if (proposal.consent.approvals.has(self))
    return { text: say('You have approved. The other answers are not all in.'), doIt };
  return {
    text:
      rehearsal.you.state().staged.length > 0
        ? say(
            'Mika and Noor have approved. Your agent can only ask you. Confirm its request below.',
          )
        : say('Your agent cannot approve without your yes. You can approve by yourself, below.'),
    doIt,
  };
}

function ending({ decision }: Progress): Guidance {
  if (!decision.agreement)
    return {
      text: say(
        'Nothing is settled until people agree. This practice room is gone when you leave.',
      ),
    };
  return {
    text:
      ownPrivateNeeds(decision).length > 0
        ? say(
            'Everyone gets directions, and nobody read your private need. This practice room is gone when you leave.',
          )
        : say('Everyone gets directions. This practice room is gone when you leave.'),
  };
}
