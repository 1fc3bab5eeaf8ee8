import { INVENTED_PRODUCTS } from '@parley/fixtures/cart/sample.ts';
import { entriesForProducts } from '@parley/domain/kinds/cart/entries.ts';
import { nameIn } from '@parley/domain/kinds/cart/books/wording.ts';
import { accountsOf } from '@parley/domain/kinds/cart/money/accounts.ts';
import { createGroup, type Friend } from '../support/group.ts';

export const product = (start: string) =>
  INVENTED_PRODUCTS.find(({ name }) => name.startsWith(start)).id;

export function shopper(friend: Friend, settle: () => Promise<void>) {
  const then = async (work) => {
    const result = await work;
    await settle();
    return result;
  };
  const terms = (): any => friend.view().scene.terms;
  const changes = (change) => then(friend.does('propose_change', { change }));
  return {
    ...friend,
    terms,
    changes,
    adds: (name, price?, more = {}) => changes({ type: 'add', item: { name, price }, ...more }),
    caps: (amount, isPrivate = false) => changes({ type: 'budget', amount, private: isPrivate }),
    answers: (proposal, response, more = {}) =>
      then(friend.does('respond_to_proposal', { proposal, response, ...more })),
    asks: (tool, input) => then(friend.agent(tool, input)),
    list: () => [...terms().basket.lines.values()].map(({ goods }) => goods.name),
    balances: () =>
      Object.fromEntries(
        accountsOf(terms()).accounts.map(({ id, balance }) => [
          nameIn(friend.view().scene as any, id),
          balance,
        ]),
      ),
    notes: (command, input) => then(friend.does(command, input)),
    ticks: (line, state = 'bought') => changes({ type: 'tick', line, state }),
    shares: () => [...terms().basket.shares().values()],
    statusOf: (proposal) => terms().changes.cases.get(proposal).status,
    inbox: async () => (await friend.call('list_pending_proposals')).inbox,
  };
}

const ENTRIES = [
  { type: 'opening', currency: 'EUR', lines: [] },
  ...entriesForProducts(INVENTED_PRODUCTS),
];

/** Ann, Ben and Cleo, with the invented catalogue and an empty list. */
export async function goShopping(seed = 1) {
  const opening = { entries: ENTRIES };
  const group = await createGroup(['Ann', 'Ben', 'Cleo'], { kind: 'cart', opening, seed });
  const [ann, ben, cleo] = group.people.map((friend) => shopper(friend, group.settle));
  return { ...group, ann, ben, cleo };
}

/** The same, after Ann has set the guard so high that only caps hold a change up. */
export async function goShoppingUnguarded(seed = 1) {
  const group = await createGroup(['Ann'], { kind: 'cart', opening: { entries: ENTRIES }, seed });
  await group.people[0].does('propose_change', { change: { type: 'guard', amount: 1e10 } });
  const people = [group.people[0], await group.join('Ben'), await group.join('Cleo')];
  const [ann, ben, cleo] = people.map((friend) => shopper(friend, group.settle));
  return { ...group, people, ann, ben, cleo };
}
