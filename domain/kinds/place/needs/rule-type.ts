import type { Verdicts } from '../../../eligibility/verdicts.ts';
import type { Phrase } from '../../../words/phrase.ts';
import type { PlaceScene } from '../scene.ts';
import type { World } from '../world.ts';

/** One sort of need that Parley can check. The methods are those of `Kind`, for this sort alone. */
export interface RuleType<Rule> {
  describe(rule: Rule, scene: PlaceScene): Phrase;
  topic(rule: Rule): Phrase;
  verdicts(rule: Rule, world: World): Verdicts | Promise<Verdicts>;
  explain(rule: Rule, option: number, scene: PlaceScene): Phrase | Promise<Phrase>;
  conceal?(rule: Rule): Rule;
  /** They must not depend on a private origin, since the one that is taken gets published. */
  relaxations?(rule: Rule, scene: PlaceScene): Rule[];
  describeRelaxing?(looser: Rule): Phrase;
  /** Only asked about two rules of this type that differ. */
  staysWithin?(rule: Rule, bound: Rule): boolean;
  /** The facts that a member could supply to settle it. */
  factKeys?(rule: Rule): string[];
}
