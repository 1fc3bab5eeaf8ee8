import { difference, fullBitset, positionsOf } from '../eligibility/bitset.ts';
import { tally, type Counts } from '../eligibility/tally.ts';
import { isThin } from '../eligibility/verdicts.ts';
import type { Facet, Speaker, Understood } from '../decision/needs.ts';
import { ok, type Result } from '../result.ts';
import type { NeedTest } from '../room/decisions/bodies.ts';
import type { Phrase } from '../words/phrase.ts';
import { isQuestion, labelOfTest, verdictsOfTest } from './known-needs.ts';
import { widening } from './widening.ts';
import { reworded } from './reworded.ts';
import type { DecisionView } from './room-view.ts';
import { counted, isBinding } from './situation.ts';

export interface NeedPreview {
  readonly needs: readonly {
    readonly label: Phrase;
    /** No data can check it, so people answer it. */
    readonly isQuestion: boolean;
    readonly wish: boolean;
    /** The facts can hardly answer it. */
    readonly thin: boolean;
    /** It has no rule, but one of the `offers` may be what it means. */
    readonly isUnsure: boolean;
  }[];
  /** Words that may have been meant as a need, each with its likeliest readings. */
  readonly offers: readonly {
    readonly text: string;
    /** `draft` is the whole text with that reading in their place. */
    readonly readings: readonly { readonly words: string; readonly draft: string }[];
  }[];
  /** Words that ask for nothing, and will not be stated. */
  readonly setAside: readonly string[];
  /** The room's counts if they were all required. */
  readonly counts: Counts;
}

/** The needs in some words. Where no facts can answer them, they are a question for people. */
export async function understand(
  decision: DecisionView,
  text: string,
  speaker: Speaker,
): Promise<Result<Understood[]>> {
  const { kind, scene } = decision;
  if (!kind.needs) return ok([{ text }]);
  const read = await kind.needs.understand(text, speaker, scene);
  return read.ok
    ? ok(read.value.flatMap((need) => widening(decision, need, speaker.visibility)))
    : read;
}

/** How some words would be understood, before they are stated. */
export async function previewNeed(
  decision: DecisionView,
  text: string,
  speaker: Speaker,
): Promise<Result<NeedPreview>> {
  const read = await understand(decision, text, speaker);
  if (!read.ok) return read;
  const needs = await Promise.all(
    read.value
      .filter(({ aside }) => !aside)
      .map(async ({ text: words, rule, wish = false, suggestions = [] }) => {
        const test: NeedTest = rule === undefined ? { by: 'people' } : { by: 'rule', rule };
        const verdicts = await verdictsOfTest(decision, test);
        return {
          label: labelOfTest(decision, test, words),
          isQuestion: isQuestion(decision, test, verdicts),
          wish,
          isUnsure: suggestions.length > 0,
          thin: isThin(verdicts),
          verdicts: counted({ verdicts, isQuestion: isQuestion(decision, test, verdicts) }),
        };
      }),
  );
  const required = needs.filter(({ wish }) => !wish).map(({ verdicts }) => verdicts);
  const staying = decision.needs
    .filter((need) => isBinding(need) && !read.value.some(({ widens }) => widens === need.id))
    .map(counted);
  return ok({
    needs,
    offers: read.value
      .filter(({ suggestions }) => suggestions?.length)
      .map((need) => ({
        text: need.text,
        readings: need.suggestions!.map((words) => ({
          words,
          draft: reworded(text, read.value, need, words),
        })),
      })),
    setAside: read.value.filter(({ aside }) => aside).map((need) => need.text),
    counts: tally(decision.options.size, [...staying, ...required]).counts,
  });
}

/** The facets of the options that remain. */
export function facetsOf({ kind, scene, options, verdicts }: DecisionView): readonly Facet[] {
  return (
    kind.needs?.facets(positionsOf(difference(fullBitset(options.size), verdicts.out)), scene) ?? []
  );
}
