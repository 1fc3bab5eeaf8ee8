import { ok } from '../../result.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import { BUNDLED_PACK } from '../../region/pack/bundled.ts';
import { readPack } from '../../region/pack/read-pack.ts';
import { DraftSchema, headingOf, isSafetyOpen, questionsAbout } from './draft.ts';
import { EntrySchema } from './entries.ts';
import { stepsFor } from './history.ts';
import { mergedVersion } from './merging.ts';
import { currentDraft, isStopped, ownReports } from './room-reports.ts';
import { foldTerms } from './terms.ts';
import { describeEntry, describeRecord } from './trail.ts';
import type { ReportTypes, ReportView } from './types.ts';
import { changeByChange } from '../../decision/processes/change-by-change.ts';

export const reportKind: Kind<ReportTypes> = {
  name: 'report',
  schemas: { entry: EntrySchema, content: DraftSchema },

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

  describeContent: headingOf,
  termsOf: () => null,
  approval: {
    whoMustConsent: ({ proposer }) => (proposer ? [proposer] : []),
    passesOverSilence: false,
    stepsFor,
  },
  process: changeByChange({
    nextStep,
    isOpen: (draft, { drafts }) => drafts.has(draft),
    // Nobody is kept waiting by another's draft.
    review: (proposal) => ({ ...proposal, consent: { ...proposal.consent, awaited: [] } }),
    describeRecord,
    recordsDue: ({ id, scene }) =>
      ownReports(scene).flatMap((report) =>
        report.toMerge ? mergedVersion(id, report, report.toMerge) : [],
      ),
  }),

  regionOf: (world) => world.region,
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
  if (isSafetyOpen(report.draft)) return say('First say whether anyone is hurt or in danger');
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
