import { verdictsFrom } from '../../eligibility/verdicts.ts';
import { groupBy } from '../../grouping.ts';
import { raisesOf } from '../../money/raises.ts';
import { ok } from '../../result.ts';
import { say } from '../../words/phrase.ts';
import type { Kind } from '../../decision/kind.ts';
import type { Facet } from '../../decision/needs.ts';
import { optionsNamed } from '../../decision/named-options.ts';
import type { Product } from './catalogue/product.ts';
import { EntrySchema, openingEntry } from './entries.ts';
import { ContentSchema } from './list/change.ts';
import { DIET_NAMES, DIETS, dietVerdictOn } from './needs/diets.ts';
import { describeRule, RuleSchema, verdictOn } from './needs/rule.ts';
import { readAgain } from './needs/read-again.ts';
import { understand } from './needs/understand.ts';
import { cartProcess } from './process.ts';
import { sumUp } from './summary.ts';
import { foldTerms } from './terms.ts';
import type { CartTypes } from './types.ts';
import { describeChange, describeEntry, quoted } from './wording.ts';

export const cartKind: Kind<CartTypes> = {
  name: 'cart',
  schemas: { entry: EntrySchema, rule: RuleSchema, content: ContentSchema },

  open: () => ({ entries: [openingEntry('EUR')] }),
  foldTerms: (_, ledger, accepted) => foldTerms(accepted, ledger),
  sumUp: ({ state }, accepted) => sumUp(state, accepted),
  describeEntry,
  worldKey: ({ edition }) => edition,
  loadWorld: async ({ products, edition }) =>
    ok({ products, options: optionsNamed(products, edition) }),

  options: {
    count: (count) => say('{count} product|{count} products', { count }),
    listIn: ({ options }) => options,
    factsOf: (option, { world }) => ({ ...world.products[option], id: undefined }),
  },

  needs: {
    facets: (remaining, { world }) => facetsOf(remaining.map((option) => world.products[option]!)),
    understand: (text, { language }, { world, terms }) =>
      understand(text, { products: world.products, currency: terms.currency, language }),
    readAgain,
    describeRule: (rule, { terms }) => describeRule(rule, terms.currency),
    topicOf: (rule) => (rule.is === 'cap' ? say('money') : say('what is bought')),
    verdicts: (rule, { products }) =>
      verdictsFrom(products.length, (option) => verdictOn(products[option]!, rule)),
    explain(rule, option, { world }) {
      const { tags } = world.products[option]!;
      if (rule.is === 'cap') return say('A cap holds for the whole list.');
      return tags.length > 0
        ? say('It is tagged {tags}.', { tags })
        : say('It has no tags, so its name decides.');
    },
    exposureOf: (rule) => (rule.is === 'cap' ? say('Everyone sees the exact amount.') : undefined),
    relaxations: (rule, { terms }) =>
      rule.is === 'cap'
        ? raisesOf(rule.amount, terms.currency).map((amount) => ({ is: 'cap', amount }))
        : [],
    staysWithin: (rule, bound) =>
      rule.is === 'cap' && bound.is === 'cap' && rule.amount <= bound.amount,
  },

  describeContent: (content, scene) =>
    quoted(describeChange(content.change, scene.terms.caseOf.get(content)?.subject, scene)),
  termsOf: () => null,
  approval: {
    whoMustConsent({ content, terms }) {
      const concerns = terms.changes.assess(terms.caseOf.get(content)!)?.concerns ?? [];
      return [...new Set(concerns.map(({ member }) => member))];
    },
    passesOverSilence: false,
  },
  process: cartProcess,
};

function facetsOf(products: readonly Product[]): Facet[] {
  return DIET_NAMES.flatMap((diet) => {
    const verdicts = groupBy(products, (product) => dietVerdictOn(product, diet));
    const works = verdicts.get('works')?.length ?? 0;
    const { words } = DIETS[diet];
    const unknown = verdicts.get('unverified')?.length ?? 0;
    return works > 0 ? [{ name: words, suggestions: [{ words, works }], unknown }] : [];
  });
}
