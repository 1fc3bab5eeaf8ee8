import * as v from 'valibot';
import { cellsChanged, Edits } from '../../decision/edits.ts';
import type { BodyOf } from '../../room/decisions/bodies.ts';
import type { Ledger } from '../../room/ledger.ts';
import { DraftSchema, wordsIn, type Draft } from './draft.ts';
import type { Version } from './history.ts';
import { dangersIn, hazardsOf } from './wording/hazards.ts';

/** A draft in the parts that can be edited apart. What belongs together is one part. */
export interface DraftParts extends Pick<Draft, 'address' | 'point' | 'photo'> {
  /** "Nobody is in danger" is said of certain words. */
  readonly words: Pick<Draft, 'description' | 'isDangerous'>;
  /** The service follows from the category, and the answers are to that service. */
  readonly route: Pick<
    Draft,
    'category' | 'city' | 'service' | 'answers' | 'wanted' | 'lacksService' | 'isUnchecked'
  >;
}

function partsOf(draft: Draft): DraftParts {
  const { address, point, photo, description, isDangerous } = draft;
  const { category, city, service, answers, wanted, lacksService, isUnchecked } = draft;
  return {
    address,
    point,
    photo,
    words: { description, isDangerous },
    route: { category, city, service, answers, wanted, lacksService, isUnchecked },
  };
}

/** All that its versions changed, if `standing` lacks some of it because they were made apart. */
export function partsToMerge(standing: Version, ledger: Ledger): DraftParts | undefined {
  const { versions } = standing.history;
  const drafts = new Map(versions.map(({ id, draft }) => [id, draft]));
  const edits = new Edits(ledger);
  let merged: DraftParts | undefined;
  for (const { draft, record } of versions) {
    const before = record.version > 1 ? drafts.get(draft.after ?? '') : undefined;
    const parts = partsOf(draft);
    const changed = before && cellsChanged(partsOf(before), parts);
    merged = edits.merge('draft', merged, { ...parts, changed }, record);
  }
  return merged && cellsChanged(partsOf(standing.draft), merged).length > 0 ? merged : undefined;
}

/** A confirmation signs one whole version, so a merge is a new one, which the author's device makes. */
export function mergedVersion(
  decision: string,
  { version, draft }: { readonly version: string; readonly draft: Draft },
  { words, route, address, point, photo }: DraftParts,
): BodyOf<'proposal.make'> {
  const merged = { ...draft, ...words, ...route, address, point, photo, after: version };
  const hazards = hazardsOf(dangersIn(wordsIn(merged)), merged.isDangerous);
  const content = v.parse(DraftSchema, { ...merged, hazards });
  return { type: 'proposal.make', decision, round: 0, content, note: '' };
}
