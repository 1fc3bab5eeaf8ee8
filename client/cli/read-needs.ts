import type { Understood } from '@parley/domain/decision/needs.ts';
import { verdictAt, worst, type Verdict } from '@parley/domain/eligibility/verdicts.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import type { Rule } from '@parley/domain/kinds/place/needs/rules.ts';
import type { PlaceScene } from '@parley/domain/kinds/place/scene.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { render, type Language } from '@parley/domain/words/language.ts';

interface ReadNeed {
  readonly text: string;
  readonly understood: string | null;
  readonly required: boolean;
  readonly suggestions?: readonly string[];
}

export interface NeedsReport {
  /** Each place's, under all of the required needs. */
  readonly verdicts: readonly Verdict[];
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
  const needs = stated.map(({ text, rule, wish, suggestions = [] }) => ({
    text,
    understood: rule ? render(placeKind.needs!.describeRule(rule, scene)) : null,
    required: !wish,
    ...(!rule && { suggestions }),
  }));
  const setAside = all.filter(({ aside }) => aside).map(({ text }) => text);
  return ok({
    verdicts: await verdictsFor(stated, scene),
    json: { needs, setAside },
    lines: [...needs.flatMap(linesAbout), ...setAside.map((text) => `Set aside: “${text}”`)],
  });
}

function linesAbout({ text, understood, required, suggestions = [] }: ReadNeed): string[] {
  const reading = understood ?? 'Parley cannot check this, so it is a thing to ask';
  return [
    `${required ? 'Need' : 'Nice-to-have'} “${text}”: ${reading}`,
    ...suggestions.map((words) => `  Did you mean: --need "${words}"`),
  ];
}

/** Nice-to-haves rule nothing out, and nor does a need that no data can check. */
async function verdictsFor(
  needs: readonly Understood<Rule>[],
  { world }: PlaceScene,
): Promise<Verdict[]> {
  const rules = needs.flatMap(({ rule, wish }) => (rule && !wish ? [rule] : []));
  const all = await Promise.all(rules.map(async (rule) => placeKind.needs!.verdicts(rule, world)));
  return world.places.map((_, option) => worst(all.map((verdicts) => verdictAt(verdicts, option))));
}
