import type { Understood } from '@parley/domain/decision/needs.ts';
import { tally } from '@parley/domain/eligibility/tally.ts';
import { allAnswering, type Verdicts } from '@parley/domain/eligibility/verdicts.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import type { Rule } from '@parley/domain/kinds/place/needs/rules.ts';
import type { PlaceScene } from '@parley/domain/kinds/place/scene.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { isQuestion } from '@parley/domain/view/known-needs.ts';
import { counted } from '@parley/domain/view/situation.ts';
import { render, type Language } from '@parley/domain/words/language.ts';

interface ReadNeed {
  readonly text: string;
  readonly understood: string | null;
  readonly required: boolean;
  /** No data answers it, so it is a thing to ask. */
  readonly isQuestion: boolean;
  readonly suggestions?: readonly string[];
}

export interface NeedsReport {
  /** Each place's, under all of the required needs. */
  readonly verdicts: Verdicts;
  readonly json: { readonly needs: readonly ReadNeed[]; readonly setAside: readonly string[] };
  readonly lines: readonly string[];
}

/** What `parley read` makes of each `--need`. */
export async function readNeeds(
  texts: readonly string[],
  language: Language,
  scene: PlaceScene,
): Promise<Result<NeedsReport>> {
  const speaker = { language, visibility: 'shared', now: Date.now() } as const;
  const all: Understood<Rule>[] = [];
  for (const text of texts) {
    const understood = await placeKind.needs!.understand(text, speaker, scene);
    if (!understood.ok) return understood;
    all.push(...understood.value);
  }
  const stated = all.filter(({ aside }) => !aside);
  const judged = await Promise.all(stated.map((need) => judge(need, scene)));
  const required = judged.filter((_, at) => !stated[at]!.wish);
  const needs = stated.map(({ text, rule, wish, suggestions = [] }, at) => ({
    text,
    understood: rule ? render(placeKind.needs!.describeRule(rule, scene)) : null,
    required: !wish,
    isQuestion: judged[at]!.isQuestion,
    ...(!rule && { suggestions }),
  }));
  const setAside = all.filter(({ aside }) => aside).map(({ text }) => text);
  return ok({
    verdicts: tally(scene.world.places.length, required.map(counted)).verdicts,
    json: { needs, setAside },
    lines: [...needs.flatMap(linesAbout), ...setAside.map((text) => `Set aside: “${text}”`)],
  });
}

function linesAbout(need: ReadNeed): string[] {
  const { text, understood, required, suggestions = [] } = need;
  const cause = understood
    ? `${understood}. No place has data on this`
    : 'Parley cannot check this';
  const reading = need.isQuestion ? `${cause}, so it is a thing to ask` : understood;
  return [
    `${required ? 'Need' : 'Nice-to-have'} “${text}”: ${reading}`,
    ...suggestions.map((words) => `  Did you mean: --need "${words}"`),
  ];
}

async function judge(
  { rule }: Understood<Rule>,
  scene: PlaceScene,
): Promise<{ verdicts: Verdicts; isQuestion: boolean }> {
  const { world } = scene;
  if (!rule) return { verdicts: allAnswering(world.places.length, 'unverified'), isQuestion: true };
  const verdicts = await placeKind.needs!.verdicts(rule, world);
  return {
    verdicts,
    isQuestion: isQuestion({ kind: placeKind, scene }, { by: 'rule', rule }, verdicts),
  };
}
