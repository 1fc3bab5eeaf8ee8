import { writeDay } from '../../calendar/days.ts';
import { dayAt } from '../../calendar/zones.ts';
import { verdictsFrom, type Verdict } from '../../eligibility/verdicts.ts';
import { money } from '../../money/amount.ts';
import type { MemberId } from '../../records/ids.ts';
import { ok } from '../../result.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import { optionsNamed } from '../../decision/named-options.ts';
import { facetsOf } from './catalogue/options.ts';
import { rulesOf, vetoesIn } from './needs/read-again.ts';
import { describeRule, matcherOf, relaxationsOf, RuleSchema, type Rule } from './needs/rule.ts';
import { understand } from './needs/understand.ts';
import { stepBeforePlanning } from './next-step.ts';
import { briefFrom, briefIn, companionsOf, contributionOf, itemsOf } from './plan/brief.ts';
import { mostCostFor, partyIn, poolOf, termsIn, totalOf } from './plan/brief.ts';
import { checkPlan } from './plan/checks.ts';
import { EntrySchema, foldTerms, settingsOn, type Entry } from './terms.ts';
import { PlanSchema, type Plan, type TripScene, type TripTypes } from './types.ts';
import { agreePlan } from '../../decision/processes/agree-plan.ts';

const agreeing = agreePlan<TripTypes>({
  hasBallots: true,
  judge,
  revises: (plan) => plan.revises,
  check(plan, scene, needs) {
    const stated = needs.flatMap(({ owner, required, ...need }) =>
      rulesOf(need, scene).map((rule) => ({ owner, rule, required })),
    );
    return checkPlan(briefIn(scene, stated), plan.items, plan.search);
  },
});

export const tripKind: Kind<TripTypes> = {
  name: 'trip',
  schemas: { entry: EntrySchema, rule: RuleSchema, content: PlanSchema },

  open: ({ chance, zone }) => ({
    entries: [{ type: 'settings', settings: settingsOn(writeDay(dayAt(chance.now(), zone))) }],
  }),
  foldTerms,
  describeEntry,
  worldKey: ({ edition }) => edition,
  loadWorld: async ({ items, edition }) => ok({ items, options: optionsNamed(items, edition) }),

  options: {
    count: (count) => say('{count} item|{count} items', { count }),
    listIn: ({ options }) => options,
    factsOf: (option, { world }) => ({ ...world.items[option], id: undefined }),
  },

  needs: {
    byHandOnly: true,
    facets: (remaining, { world }) => facetsOf(remaining.map((option) => world.items[option]!)),
    understand: (text, { language }, { world, terms }) =>
      understand(text, { items: world.items, currency: terms.settings.currency, language }),
    readAgain: vetoesIn,
    describeRule: (rule, scene) => describeRule(rule, termsIn(scene).items),
    topicOf: (rule) => (rule.is === 'ceiling' ? say('money') : say('what is in the plan')),
    // Only a veto speaks of single items. A ceiling has no verdict on any, so none can betray it.
    verdicts(rule, { items }) {
      const isVetoed = rule.is === 'avoid' ? matcherOf(rule.subject) : () => false;
      return verdictsFrom(items.length, (option) => (isVetoed(items[option]!) ? 'out' : 'works'));
    },
    explain(rule, option, { world }) {
      if (rule.is === 'ceiling') return say('A ceiling holds for a whole plan.');
      return matcherOf(rule.subject)(world.items[option]!)
        ? say('This is what it is about.')
        : say('It is about something else.');
    },
    exposureOf: (rule) =>
      rule.is === 'ceiling'
        ? say('It would answer every plan, so trying many would show the dearest that it allows.')
        : undefined,
    replaces: (rule, earlier) => rule.is === 'ceiling' && earlier.is === 'ceiling',
    relaxations: relaxationsOf,
    staysWithin: (rule, bound) =>
      rule.is === 'ceiling' && bound.is === 'ceiling' && rule.amount <= bound.amount,
    standingNeeds: (scene) =>
      companionsOf(termsIn(scene), scene.takingPart).flatMap(({ id, needs }) =>
        needs.flatMap(({ rule, required }, at) =>
          required && rule.is !== 'ceiling' ? [{ id: `${id} ${at}`, rule }] : [],
        ),
      ),
  },

  process: {
    ...agreeing,
    nextStep: (decision) => stepBeforePlanning(decision) ?? agreeing.nextStep(decision),
  },
  describeContent(plan, scene) {
    const terms = termsIn(scene);
    const items = itemsOf(terms, plan.items);
    const label = say('A plan of {count} item for {cost}|A plan of {count} items for {cost}', {
      count: items.length,
      cost: money(totalOf(items, partyIn(scene)), terms.settings.currency),
    });
    return { ...label, startsWithArticle: true };
  },
  termsOf: (plan, terms, takingPart) => ({
    settings: terms.settings,
    items: itemsOf(terms, plan.items).sort((a, b) => (a.id < b.id ? -1 : 1)),
    members: takingPart.toSorted().map((member) => [member, contributionOf(terms, member)]),
    companions: companionsOf(terms, takingPart).toSorted((a, b) => (a.id < b.id ? -1 : 1)),
  }),
  approval: { whoMustConsent: ({ takingPart }) => takingPart, passesOverSilence: false },
};

function judge(rule: Rule, plan: Plan, scene: TripScene, owner: MemberId): Verdict {
  const terms = termsIn(scene);
  const items = itemsOf(terms, plan.items);
  if (rule.is !== 'ceiling')
    return items.some(matcherOf(rule.subject)) === (rule.is === 'include') ? 'works' : 'out';
  const { travellers } = briefFrom(terms, partyIn(scene), [{ owner, rule, required: true }]);
  const [total, pool] = [totalOf(items, travellers), poolOf(travellers)];
  return travellers.every((each) => total <= mostCostFor(each, pool)) ? 'works' : 'out';
}

function describeEntry({ id, body }: Counted<Entry>, { terms }: TripScene): Phrase | undefined {
  if (!terms.counted.has(id)) return undefined;
  switch (body.type) {
    case 'settings':
      return say('{who} set the trip’s dates, stops and budget');
    case 'items':
      if (body.put.length === 1)
        return say('{who} put {name} in the catalogue', { name: body.put[0]!.name });
      return say(
        '{who} changed {count} item in the catalogue|{who} changed {count} items in the catalogue',
        { count: body.put.length + body.remove.length },
      );
    case 'contribution':
      return say('{who} put in {amount}', { amount: money(body.amount, terms.settings.currency) });
    case 'companion':
      return say('{who} answered for {name}', { name: body.companion.name });
    case 'companion-gone':
      return say('{who} took a companion off the trip');
    case 'booking': {
      const name = terms.items.find((item) => item.id === body.item)?.name;
      if (!name) return undefined;
      return body.done
        ? say('{who} ticked {name} off as booked', { name })
        : say('{who} changed the booking note for {name}', { name });
    }
  }
}
