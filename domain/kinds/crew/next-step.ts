import type { NextStep } from '../../view/decision-state.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { isOver } from './plan/brief.ts';
import { failuresIn } from './plan/checks.ts';
import { openingsFor } from './plan/openings.ts';
import { isConfirmed, movedFrom, overviewOf, shiftsOf, shiftsOff } from './plan/overview.ts';
import type { Overview, Posting } from './plan/overview.ts';
import { committedPlan } from './plan/rota.ts';
import { isVolunteer, type Plan } from './shapes.ts';
import { type CrewView, type CrewScene } from './types.ts';

/** `usual` is the core's step, which is right while a staged plan is to be approved or settled. */
export function nextStepOf(decision: CrewView, usual: NextStep): NextStep {
  const { ledger, self } = decision.scene;
  if (ledger.organiser === self) return organisersStep(decision) ?? usual;
  const due = answerDue(decision);
  if (due) return { step: 'approve', words: due };
  return { step: committedPlan(decision) ? 'arrive' : 'wait', words: volunteersWords(decision) };
}

const awaitsAnswer = ({ confirmation, shift }: Posting, { now }: CrewScene): boolean =>
  confirmation === 'silent' && !isOver(shift, now);

function organisersStep(decision: CrewView): NextStep | undefined {
  const { brief, staged, review } = overviewOf(decision);
  const plan = committedPlan(decision);
  if (failuresIn(review).length > 0)
    return { step: 'propose', words: say('Something has changed. Repair the plan') };
  if (staged) return undefined;
  if (brief.jobs.size === 0) return { step: 'state', words: say('Add the jobs') };
  if (plan) return { step: 'arrive', words: followUpOf(plan, decision) };
  return [...brief.resources.values()].some(isVolunteer)
    ? { step: 'propose', words: say('Find a plan') }
    : { step: 'state', words: say('Add volunteers, or let people sign up') };
}

function followUpOf(plan: Plan, decision: CrewView): Phrase {
  const [overview, { scene }] = [overviewOf(decision), decision];
  const { brief, review, postings } = overview;
  if (lacksLinks(overview, scene)) return say('Send the volunteers their links');
  const untold = [...overview.news.keys()].filter((id) => shiftsOff(overview, id).length > 0);
  if (untold.length > 0)
    return say('Yet to hear that they are off a shift: {names}', {
      names: untold.map((id) => brief.resources.get(id)!.name),
    });
  const silent = postings.filter((each) => awaitsAnswer(each, scene));
  const count = new Set(silent.map(({ resource }) => resource)).size;
  if (count > 0)
    return say('{count} volunteer has yet to confirm|{count} volunteers have yet to confirm', {
      count,
    });
  if (review.gaps.every(({ job }) => isOver(job, scene.now))) return say('Everyone has confirmed');
  return plan.signUp
    ? say('Share the sheet, so that people take the open places')
    : say('Some places are still open');
}

/** Someone has a shift to confirm, and no way yet to hear of it. */
export function lacksLinks({ postings }: Overview, scene: CrewScene): boolean {
  return postings.some((each) => awaitsAnswer(each, scene) && !scene.terms.ties.has(each.resource));
}

/** What this member has yet to hear or answer about their own shifts. */
function answerDue(decision: CrewView): Phrase | undefined {
  const overview = overviewOf(decision);
  const asked = overview.own
    .flatMap(({ id }) => shiftsOf(overview, id))
    .filter((each) => awaitsAnswer(each, decision.scene));
  if (asked.some((each) => movedFrom(overview, each)))
    return say('A shift has moved. Say whether you’ll be there');
  if (overview.own.some(({ id }) => shiftsOff(overview, id).length > 0))
    return say('Your shifts have changed');
  return asked.length > 0 ? say('Say whether you’ll be there') : undefined;
}

function volunteersWords(decision: CrewView): Phrase {
  const [overview, plan, { now }] = [overviewOf(decision), committedPlan(decision), decision.scene];
  const { brief, inForce, own } = overview;
  if (own.length === 0)
    return plan?.signUp ? say('Take an open job') : say('Join the crew to take a job');
  const shifts = own.flatMap(({ id }) => shiftsOf(overview, id));
  if (shifts.some((each) => isConfirmed(each) && !isOver(each.shift, now)))
    return say('You’re all set. Thank you!');
  const canTakeOne = own.some(({ id }) =>
    openingsFor(brief, inForce, id).some(({ job, obstacle }) => !obstacle && !isOver(job, now)),
  );
  if (!canTakeOne) return say('There is nothing for you to do now');
  return plan ? say('Take an open job') : say('Take an open job, or wait for the plan');
}
