import * as v from 'valibot';
import type { Amount } from '../../../money/amount.ts';
import { answersLeft } from '../../../privacy/budget.ts';
import type { Target } from '../../../privacy/coverage.ts';
import { CountSchema, IdSchema, type NeedTest } from '../../../room/decisions/bodies.ts';
import { parseOnce } from '../../../room/decisions/parse-once.ts';
import type { NeedView } from '../../../view/decision-state.ts';
import type { Disclosure } from '../../../privacy/effect.ts';
import type { Clearance } from '../list/change.ts';
import { RuleSchema } from '../needs/rule.ts';
import type { CartTypes, CartView } from '../types.ts';
import { allowanceUnder, stepReaching, stepWithin } from './allowance.ts';
import { isCleared, outcomeOf, type Assessment, type Case } from './change-log.ts';

/**
 * A private cap's consent, signed by its need's key. It speaks of everyone's shares alike, so it
 * does not say whose cap it is.
 */
const CapConsentSchema = v.object({
  /** Any share may rise to this without asking, so nobody in a shop waits for its owner's device. */
  upTo: CountSchema,
  /** Beyond that: the sets of shares that it allows, and the proposals that its owner declined. */
  allowed: v.array(IdSchema),
  declined: v.array(IdSchema),
});
type CapConsent = v.InferOutput<typeof CapConsentSchema>;

type Need = NeedView<CartTypes>;

export function capOf(test: NeedTest | undefined): Amount | undefined {
  const rule = test?.by === 'rule' ? parseOnce(RuleSchema, test.rule) : undefined;
  return rule?.is === 'cap' ? rule.amount : undefined;
}

function consentOf({ source }: Need): CapConsent | undefined {
  return source.from === 'effect' ? parseOnce(CapConsentSchema, source.effect.said) : undefined;
}

export function isCap(need: Need): boolean {
  return capOf(need.test) !== undefined || consentOf(need) !== undefined;
}

/** This member's caps that are in force, shared or private. */
export function ownCapsIn(needs: readonly Need[]): { need: Need; amount: Amount }[] {
  return needs.flatMap((need) => {
    const amount = need.mine && need.required && !need.aside ? capOf(need.test) : undefined;
    return amount === undefined ? [] : [{ need, amount }];
  });
}

function bindingConsentOf(need: Need): CapConsent | undefined {
  return need.required && !need.aside ? consentOf(need) : undefined;
}

function allows({ upTo, allowed }: CapConsent, assessment: Assessment): boolean {
  return isCleared(assessment, { upTo }) || allowed.includes(outcomeOf(assessment));
}

/** What the private caps, as everyone sees them, consent to for a change. */
export function clearanceFor(needs: readonly Need[], assessment: Assessment): Clearance {
  const caps = needs.filter(bindingConsentOf);
  if (caps.length === 0) return {};
  const consents = caps.map((need) => consentOf(need)!);
  const upTo = Math.min(
    ...consents.map((consent) => consent.upTo),
    // No more than the change needs: to be the first to know of a new allowance marks its owner.
    caps.some(({ rung }) => rung === 'quiet')
      ? stepReaching(Math.max(0, ...assessment.lifted.values()))
      : Infinity,
  );
  const isAllowed =
    !isCleared(assessment, { upTo }) && consents.every((consent) => allows(consent, assessment));
  return isAllowed ? { upTo, outcome: outcomeOf(assessment) } : { upTo };
}

export function isDeclined(needs: readonly Need[], { id }: Case): boolean {
  return needs.some((need) => bindingConsentOf(need)?.declined.includes(id));
}

/** This member's private caps that a proposal waits on. Nobody else can tell that it is theirs. */
export function capsAsked(needs: readonly Need[], each: Case, assessment: Assessment): Need[] {
  if (each.isOverridden || assessment.awaited.length > 0 || isDeclined(needs, each)) return [];
  return needs.filter((need) => {
    const consent = need.mine ? bindingConsentOf(need) : undefined;
    return consent && !allows(consent, assessment);
  });
}

export function yesTo(assessment: Assessment): Target {
  return [outcomeOf(assessment), 'allowed'];
}

export function noTo({ id }: Case): Target {
  return [id, 'declined'];
}

/** It says yes by itself while its budget lasts. It never says no: silence looks like being away. */
export function discloseCap({ kept, shown }: Disclosure, cap: Amount, view: CartView): Disclosure {
  const { self, terms } = view.scene;
  const pending = [...terms.changes.pending];
  const asked = pending.flatMap((each) => {
    const assessment = terms.changes.assess(each);
    return assessment?.awaited.length === 0 ? [assessment] : [];
  });
  const lifts = asked.map(({ lifted }) => lifted);
  const upTo =
    kept.rung === 'quiet'
      ? allowanceUnder(cap, terms.basket.shares(), lifts, terms.basket.lastShare)
      : cap;
  const ownLimit = kept.rung === 'quiet' ? stepWithin(cap) : cap;

  const answered = [...kept.answered];
  const saidAs = (answer: string): string[] =>
    answered.flatMap(([target, said]) => (said === answer ? [target] : []));
  for (const assessment of kept.required ? asked : []) {
    const mayAnswer = kept.rung !== 'quiet' || answersLeft({ ...kept, answered }) > 0;
    const isDue = !allows({ upTo, allowed: saidAs('allowed'), declined: [] }, assessment);
    if (mayAnswer && isDue && (assessment.lifted.get(self) ?? 0) <= ownLimit)
      answered.push(yesTo(assessment));
  }
  const said: CapConsent = {
    upTo,
    allowed: saidAs('allowed').sort(),
    declined: saidAs('declined').sort(),
  };
  return { kept: { ...kept, answered }, shown: { ...shown, said } };
}
