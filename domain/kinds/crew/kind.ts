import { ok } from '../../result.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import type { Check } from '../../decision/check.ts';
import { newsToRing, shownEntries } from './news.ts';
import { nextStepOf } from './next-step.ts';
import { briefIn, openBriefIn, type Brief } from './plan/brief.ts';
import { checksOf } from './plan/checks.ts';
import { reviewOfPlan, stagedPlan } from './plan/rota.ts';
import { dueEntries, openSecrets } from './secrets.ts';
import { PlanSchema, usualSettings, type Plan } from './shapes.ts';
import { EntrySchema, foldTerms, judgedBy, type Entry } from './terms.ts';
import type { CrewScene, CrewTypes } from './types.ts';
import { agreePlan } from '../../decision/processes/agree-plan.ts';

const agreeing = agreePlan<CrewTypes>({
  hasBallots: false,
  revises: (plan) => plan.revises,
  check,
});

export const crewKind: Kind<CrewTypes> = {
  name: 'crew',
  schemas: { entry: EntrySchema, content: PlanSchema },

  open: ({ zone }) => ({ entries: [{ type: 'settings', settings: usualSettings(zone) }] }),
  foldTerms,
  describeEntry,
  worldKey: ({ counted }) => [...counted].join(),
  loadWorld: async (terms, packs) => ok({ secrets: await openSecrets(terms, packs) }),

  process: {
    ...agreeing,
    // Nobody takes a turn in a crew, so only a staged plan waits for anyone.
    awaited: (decision) => stagedPlan(decision)?.consent.awaited ?? [],
    nextStep: (decision) => nextStepOf(decision, agreeing.nextStep(decision)),
    restoresOnWithdrawal: true,
  },
  describeContent: ({ assignments, signUp }) =>
    signUp
      ? say('A sign-up sheet')
      : say('A plan for {count} job|A plan for {count} jobs', {
          count: new Set(assignments.map(([job]) => job)).size,
        }),
  termsOf: (_, terms) => judgedBy(terms),
  approval: { whoMustConsent: ({ organiser }) => [organiser], passesOverSilence: false },
  dueEntries: (scene, chance, { decision }) => [
    ...dueEntries(scene, chance),
    ...shownEntries(decision),
  ],
  newsFor: newsToRing,
};

/** A plan's stage must be the same for everyone, so private hours only ever raise a question here. */
function check(plan: Plan, scene: CrewScene): Check[] {
  const checksBy = (brief: Brief): Check[] => checksOf(reviewOfPlan(brief, plan));
  const own = checksBy(briefIn(scene));
  if (![...scene.terms.hours.values()].some(({ isPrivate }) => isPrivate)) return own;
  return checksBy(openBriefIn(scene)).map((open, at) =>
    open.verdict === 'works' && own[at]!.verdict !== 'works'
      ? { ...own[at]!, verdict: 'unverified' }
      : open,
  );
}

function describeEntry({ id, body }: Counted<Entry>, { terms }: CrewScene): Phrase | undefined {
  if (!terms.counted.has(id)) return undefined;
  const name = ('resource' in body && terms.resources.get(body.resource)?.name) || '?';
  switch (body.type) {
    case 'settings':
      return say('{who} set the venue and travel times');
    case 'jobs':
    case 'resources':
      return body.put.length === 1
        ? say('{who} entered {name}', { name: body.put[0]!.name })
        : say('{who} entered {count} rows', { count: body.put.length });
    case 'remove':
      return say('{who} removed a job, volunteer or resource');
    case 'enlist':
      return say('{who} joined the crew');
    case 'out':
      return body.isOut
        ? say('{who} said that {name} has dropped out', { name })
        : say('{who} said that {name} is back', { name });
    case 'hours':
    case 'private-hours':
      return say('{who} set when {name} is available', { name });
    case 'answer': {
      const values = { name, job: terms.jobs.get(body.job)?.name ?? '?' };
      if (body.answer === 'take') return say('{who} took an open place on {job}', values);
      return body.answer === 'yes'
        ? say('{who} confirmed {name} for {job}', values)
        : say('{who} said that {name} can’t do {job}', values);
    }
    default:
      return undefined;
  }
}
