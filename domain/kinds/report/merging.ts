import * as v from 'valibot';
import { cellsChanged, Edits } from '../../decision/edits.ts';
import type { BodyOf } from '../../room/decisions/bodies.ts';
import type { Ledger } from '../../room/ledger.ts';
import { hazardsOf } from './alarm.ts';
import { DraftSchema, type Draft } from './draft.ts';
import type { Version } from './history.ts';

/** A draft in the parts that can be edited apart. What belongs together is one part. */
export interface DraftParts extends Pick<
  Draft,
  'description' | 'address' | 'point' | 'photo' | 'email'
> {
  /** A yes holds whatever the words become. */
  readonly isDangerous: boolean;
  /** A no is said of certain words. */
  readonly allClear: Pick<Draft, 'description' | 'dismissed'> | undefined;
  /** The service follows from the category, and the answers are to that service. */
  readonly route: Pick<
    Draft,
    | 'category'
    | 'city'
    | 'service'
    | 'answers'
    | 'wanted'
    | 'lacksService'
    | 'isUnchecked'
    | 'fitsNoService'
  >;
}

function partsOf(draft: Draft): DraftParts {
  const { address, point, photo, email, description, isDangerous, dismissed } = draft;
  const { category, city, service, answers, wanted, lacksService, isUnchecked, fitsNoService } =
    draft;
  return {
    address,
    point,
    photo,
    email,
    description,
    isDangerous: isDangerous === true,
    allClear: isDangerous === false ? { description, dismissed } : undefined,
    route: { category, city, service, answers, wanted, lacksService, isUnchecked, fitsNoService },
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
  if (!merged) return undefined;
  const whole = partsOf(withParts(standing.draft, merged));
  return cellsChanged(partsOf(standing.draft), whole).length > 0 ? whole : undefined;
}

function withParts(draft: Draft, parts: DraftParts): Draft {
  const { description, address, point, photo, email, route, isDangerous, allClear } = parts;
  const isClear = !isDangerous && allClear?.description === description;
  return {
    ...draft,
    ...route,
    description,
    address,
    point,
    photo,
    email,
    isDangerous: isDangerous || (isClear ? false : undefined),
    dismissed: isClear ? allClear.dismissed : undefined,
  };
}

/** A confirmation signs one whole version, so a merge is a new one, which the author's device makes. */
export function mergedVersion(
  decision: string,
  { version, draft }: { readonly version: string; readonly draft: Draft },
  parts: DraftParts,
): BodyOf<'proposal.make'> {
  const merged = { ...withParts(draft, parts), after: version };
  const content = v.parse(DraftSchema, { ...merged, hazards: hazardsOf(merged) });
  return { type: 'proposal.make', decision, round: 0, content, note: '' };
}
