import { ok } from '../../result.ts';
import type { Kind } from '../../decision/kind.ts';
import { BUNDLED_PACK } from '../../region/pack/bundled.ts';
import { readPack } from '../../region/pack/read-pack.ts';
import { DraftSchema, headingOf } from './draft.ts';
import { EntrySchema } from './entries.ts';
import { stepsFor } from './history.ts';
import { mergedVersion } from './merging.ts';
import { nextStep, nextWords } from './next-step.ts';
import { ownReports } from './room-reports.ts';
import { foldTerms } from './terms.ts';
import { describeEntry, describeRecord } from './trail.ts';
import type { ReportTypes } from './types.ts';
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
  process: {
    ...changeByChange<ReportTypes>({
      nextStep: nextWords,
      isOpen: (draft, { drafts }) => drafts.has(draft),
      // Nobody is kept waiting by another's draft.
      review: (proposal) => ({ ...proposal, consent: { ...proposal.consent, awaited: [] } }),
      describeRecord,
      recordsDue: ({ id, scene }) =>
        ownReports(scene).flatMap((report) =>
          report.toMerge ? mergedVersion(id, report, report.toMerge) : [],
        ),
    }),
    nextStep,
  },

  regionOf: (world) => world.region,
};
