import { split, type Amount } from '../../../money/amount.ts';
import { oncePer } from '../../../once-per.ts';
import { shortDigestOf } from '../../../records/digest.ts';
import type { MemberId } from '../../../records/ids.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { rulesOf } from '../needs/read-again.ts';
import type { Rule, Subject } from '../needs/rule.ts';
import type { Settings, Terms } from '../terms.ts';
import type { TripScene, TripTypes } from '../types.ts';

export interface Preference {
  readonly is: 'include' | 'avoid';
  readonly subject: Subject;
  readonly weight: number;
}

export interface Traveller {
  readonly id: string;
  readonly name: string;
  readonly contribution: Amount;
  readonly ceiling?: Amount;
  readonly preferences: readonly Preference[];
  /** Their own must-haves and shared preferences. */
  readonly insistsOn: readonly Subject[];
}

/** All that a plan is checked against, and all that the solver sees. */
export interface Brief {
  readonly settings: Settings;
  readonly items: readonly Item[];
  readonly travellers: readonly Traveller[];
  readonly mustHaves: readonly Subject[];
  readonly sharedPreferences: readonly Subject[];
  readonly vetoes: readonly Subject[];
}

export interface StatedNeed {
  readonly owner: string;
  readonly rule: Rule;
  readonly required: boolean;
}

export type Person = Pick<Traveller, 'id' | 'name' | 'contribution'>;

export function briefFrom(
  { settings, items }: Pick<Terms, 'settings' | 'items'>,
  party: readonly Person[],
  needs: readonly StatedNeed[],
): Brief {
  const required = (among: readonly StatedNeed[]): Rule[] =>
    among.filter((need) => need.required).map(({ rule }) => rule);
  const included = (rules: Rule[], together?: boolean): Subject[] =>
    rules.flatMap((rule) =>
      rule.is === 'include' && rule.together === (together ?? rule.together) ? [rule.subject] : [],
    );

  const travellers = party.map(({ id, name, contribution }): Traveller => {
    const own = needs.filter(({ owner }) => owner === id);
    // A ceiling in another currency cannot be compared, so it lets nothing through.
    const ceilings = required(own).flatMap((rule) =>
      rule.is === 'ceiling' ? [rule.currency === settings.currency ? rule.amount : 0] : [],
    );
    return {
      id,
      name,
      contribution,
      ceiling: ceilings.length > 0 ? Math.min(...ceilings) : undefined,
      preferences: own.flatMap((need) =>
        need.required || need.rule.is === 'ceiling' ? [] : [need.rule],
      ),
      insistsOn: included(required(own)),
    };
  });
  return {
    settings,
    items,
    travellers,
    mustHaves: included(required(needs), false),
    sharedPreferences: included(required(needs), true),
    vetoes: required(needs).flatMap((rule) => (rule.is === 'avoid' ? [rule.subject] : [])),
  };
}

/** A locked plan goes by the terms that it was agreed on. */
export function termsIn(scene: TripScene): Terms {
  return scene.agreedTerms ?? scene.terms;
}

export function companionsOf(terms: Terms, takingPart: readonly MemberId[]): Terms['companions'] {
  return terms.companions.filter((companion) => takingPart.includes(companion.with));
}

export function contributionOf({ contributions, settings }: Terms, member: MemberId): Amount {
  return contributions.get(member) ?? settings.usualContribution;
}

export function partyIn(scene: TripScene): Person[] {
  const terms = termsIn(scene);
  const members = scene.takingPart.map((id) => ({
    id,
    name: scene.ledger.members.get(id)?.name ?? '',
    contribution: contributionOf(terms, id),
  }));
  const companions = companionsOf(terms, scene.takingPart);
  return [...members, ...companions.map((each) => ({ ...each, id: travellerIdOf(each) }))];
}

/** No companion can take a member's id, and with it their needs. */
export function travellerIdOf(companion: { readonly id: string }): string {
  return `companion ${companion.id}`;
}

export function briefIn(scene: TripScene, needs: readonly StatedNeed[]): Brief {
  const terms = termsIn(scene);
  const ofCompanions = companionsOf(terms, scene.takingPart).flatMap((companion) =>
    companion.needs.map((need) => ({ ...need, owner: travellerIdOf(companion) })),
  );
  return briefFrom(terms, partyIn(scene), [...needs, ...ofCompanions]);
}

/** The active needs of members whose rules this device can read: shared ones, and its own. */
export function readableNeeds({
  needs,
  scene,
}: DecisionState<TripTypes>): (StatedNeed & { id: string; isPrivate: boolean })[] {
  return needs.flatMap(({ id, source, test, aside, required, owner = scene.self }) => {
    if (source.from === 'terms' || aside) return [];
    const isPrivate = source.from === 'effect';
    const rules = rulesOf(
      { test, text: source.from === 'member' ? source.need.text : source.own?.kept.text },
      scene,
    );
    return rules.map((rule) => ({ id, owner, rule, required, isPrivate }));
  });
}

/**
 * The brief that every device has alike. A signed plan is made from this alone: one that fitted
 * a private need would differ from the plan that anyone can work out, and so give its owner away.
 */
export const sharedBrief = oncePer((decision: DecisionState<TripTypes>): Brief =>
  briefIn(
    decision.scene,
    readableNeeds(decision).filter(({ isPrivate }) => !isPrivate),
  ),
);

export const nameOfBrief = oncePer((brief: Brief): string => shortDigestOf(brief));

export function itemsOf({ items }: Pick<Brief, 'items'>, ids: readonly string[]): Item[] {
  const wanted = new Set(ids);
  return items.filter(({ id }) => wanted.has(id));
}

export function poolOf(party: readonly Person[]): Amount {
  return party.reduce((sum, { contribution }) => sum + contribution, 0);
}

export function totalOf(items: readonly Item[], party: readonly Person[]): Amount {
  return items.reduce((sum, item) => sum + costOf(item, party.length), 0);
}

/** Everyone pays the same part of what they put in. */
export function paymentsFor(total: Amount, party: readonly Person[]): Amount[] {
  return split(
    total,
    party.map(({ contribution }) => contribution),
  );
}

/** The dearest plan of which this traveller pays no more than their ceiling. */
export function mostCostFor({ contribution, ceiling }: Traveller, pool: Amount): Amount {
  if (ceiling === undefined || contribution === 0) return Infinity;
  return Number((BigInt(ceiling) * BigInt(pool)) / BigInt(contribution));
}

export function spendableIn({ travellers, settings }: Brief): Amount {
  const pool = poolOf(travellers);
  return Math.min(pool - settings.buffer, ...travellers.map((each) => mostCostFor(each, pool)));
}
