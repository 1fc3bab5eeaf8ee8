import * as v from 'valibot';
import { verdictsFrom } from '../../eligibility/verdicts.ts';
import { ok, refuse } from '../../result.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Kind, OptionList } from '../../decision/kind.ts';
import { BUNDLED_PACK } from '../../region/pack/bundled.ts';
import { readPack } from '../../region/pack/read-pack.ts';
import { DraftSchema, headingOf, questionsAbout } from './draft.ts';
import { EntrySchema } from './entries.ts';
import { stepsFor } from './history.ts';
import { currentDraft, isStopped, ownReports } from './room-reports.ts';
import { foldTerms } from './terms.ts';
import { describeEntry, describeRecord } from './trail.ts';
import type { ReportTypes, ReportView } from './types.ts';

const NO_NEEDS = say('A report has no needs. Describe the problem instead.');

const NO_OPTIONS: OptionList = {
  size: 0,
  idAt: () => '',
  positionOf: () => -1,
  labelAt: () => NO_NEEDS,
  stampAt: () => '',
  edition: '',
  amended: [],
  richnessAt: () => 0,
};

export const reportKind: Kind<ReportTypes> = {
  name: 'report',
  schemas: { entry: EntrySchema, rule: v.never(), content: DraftSchema, own: v.null() },
  countOptions: (count) => say('{count} report|{count} reports', { count }),

  open: () => ({ entries: [] }),
  foldTerms,
  describeEntry,
  worldKey: ({ area }) => String(area?.isBundled),
  async loadWorld({ area }, packs) {
    if (!area?.isBundled) return ok({});
    const pack = await packs.read(BUNDLED_PACK);
    const region = pack.ok ? await readPack(pack.value) : pack;
    return region.ok ? ok({ region: region.value }) : region;
  },

  // Nothing is chosen among options here, so there is nothing for a need to rule out.
  options: () => NO_OPTIONS,
  factsOf: () => ({}),
  facets: () => [],
  understand: () => refuse('no_needs', NO_NEEDS),
  describeRule: () => NO_NEEDS,
  topicOf: () => NO_NEEDS,
  verdicts: () => verdictsFrom(0, () => 'works'),
  explain: () => NO_NEEDS,
  relaxations: () => [],
  staysWithin: () => false,

  describeContent: headingOf,
  termsOf: () => null,
  approval: {
    whoMustConsent: ({ proposer }) => (proposer ? [proposer] : []),
    passesOverSilence: false,
    stepsFor,
  },
  piecemeal: {
    nextStep,
    isOpen: (draft, { drafts }) => drafts.has(draft),
    // Nobody is kept waiting by another's draft.
    review: (proposal) => ({ ...proposal, consent: { ...proposal.consent, awaited: [] } }),
    describeRecord,
    respond: async (context, proposal, { response }, usual) =>
      response === 'approve'
        ? (await import('./commands/consent.ts')).confirm(context, proposal.id)
        : usual(),
  },

  commands: async () => (await import('./commands/list.ts')).REPORT_COMMANDS,
  pageOnly: [
    'list_facets',
    'list_options',
    'inspect_options',
    'state_need',
    'set_need_aside',
    'withdraw_need',
    'preview_without_need',
    'screen_options',
    'step_up',
    'list_offers',
    'respond_to_offer',
    'respond_to_proposal',
    'set_ready',
  ],
  firstCalls: ['describe_issue_accessibly', 'report_civic_issue', 'check_duplicate_reports'],
};

function nextStep(decision: ReportView): Phrase {
  const current = currentDraft(decision);
  if (!current) {
    const last = ownReports(decision.scene).at(-1);
    return last && isStopped(last)
      ? say('Your last report has not reached the city')
      : say('Describe a problem in your own words');
  }
  const { report, proposal } = current;
  if (!report.isAcknowledged) return say('Read the safety guidance first');
  const count = questionsAbout(report.draft).length;
  if (count > 0)
    return say('Your draft needs {count} more answer|Your draft needs {count} more answers', {
      count,
    });
  return proposal.stage === 'approved'
    ? say('Your draft is confirmed, and can be submitted')
    : say('Check your draft, then confirm it');
}
