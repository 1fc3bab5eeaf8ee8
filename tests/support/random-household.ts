import { approvalDigestOf } from '@parley/domain/kinds/cart/consent/change-log.ts';
import { groundOf } from '@parley/domain/kinds/cart/consent/concerns.ts';
import { cartKind } from '@parley/domain/kinds/cart/kind.ts';
import { foldDecisions } from '@parley/domain/room/decisions/fold.ts';
import { draftRoom, idOf } from './drafts.ts';

const decision = 'cart';
const ITEMS = ['Milk', 'Bread', 'Tea', 'Soap', 'Rice', 'Jam'];

/** The unsigned records of people who keep a cart together, often without seeing each other's. */
export function randomHousehold(random: () => number) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const room = draftRoom('Ann', `${random()}`);
  const people = ['Ann', 'Ben', 'Cleo', 'Dan'];
  const joined = room.gather(...people.slice(1));
  const opened = room.write('Ann', joined, 'decision.open', { decision, kind: 'cart', title: '' });
  const last = new Map(people.map((name) => [name, opened]));

  function bodyBy(name: string) {
    const { ledger } = room.fold();
    const [{ entries, accepted }] = foldDecisions(ledger, new Map([['cart', cartKind]]));
    const { basket, changes, books } = cartKind.foldTerms(entries, ledger, accepted);
    // It begins as a cart from before the books.
    const isOld = room.records.length < 40;
    const line = pick([...basket.lines.keys()]);
    const goods = { name: pick(ITEMS), tags: [], price: pick([100, 250, 900]) };
    const entry = (said) => ({ type: 'decision.entry', entry: said });
    const change = (said, counters?) => ({
      type: 'proposal.make',
      round: 0,
      note: '',
      content: { nonce: `${random()}`, change: said, ownShare: 1e6, clearance: {}, counters },
    });
    const add = { type: 'add', goods, quantity: 1, claim: random() < 0.4 };
    const choices = [
      change(add),
      change(add, pick([...changes.cases.values()].filter((it) => it.rejection))?.id),
      change({ type: 'split', by: pick(['even', 'item']), weights: [] }),
      entry({ type: 'products', put: [{ id: goods.name, ...goods }], remove: [pick(ITEMS)] }),
      entry({ type: 'payee', payee: { link: `https://pay.example/${goods.name}` } }),
      { type: 'decision.part', part: pick(['in', 'in', 'in', 'out']) },
      {
        type: 'need.set',
        name: 'cap',
        text: '',
        test: { by: 'rule', rule: { is: 'cap', amount: pick([500, 3000, 9000]) } },
        required: true,
        state: pick(['active', 'withdrawn']),
      },
    ];
    const amount = pick([300, 1200, 30_000]);
    const expense = {
      sort: 'expense',
      day: pick([1, 2, 3]),
      paid: [[idOf(name), amount]],
      shares: [[idOf(pick(people)), amount]],
    };
    const items = basket
      .linesThatAre('bought')
      .map(({ id, goods: it, quantity }) => ({ id, name: it.name, quantity }));
    choices.push(change({ type: 'book', expense, items }));
    const booking = pick(books.latest(20))?.id;
    if (booking && !isOld)
      choices.push(
        change(
          pick([
            { type: 'correct', booking, expense },
            { type: 'unbook', booking },
          ]),
        ),
        entry({ type: 'dispute', booking, note: pick(['Too much', null]) }),
      );
    if (isOld) choices.splice(-1, 1, entry({ type: 'payment', amount }));
    if (line)
      choices.push(
        entry({ type: 'tick', line, state: pick(['bought', 'bought', 'open', 'out_of_stock']) }),
        change({ type: pick(['remove', 'claim', 'release']), line }),
        change({ type: 'quantity', line, quantity: pick([1, 2, 3]) }),
        change({ type: 'swap', line, goods }),
      );
    const waiting = pick([...changes.pending]);
    if (!waiting || random() < 0.6) return pick(choices);
    const { id: proposal } = waiting;
    const steps = (changes.assess(waiting)?.concerns ?? [])
      .filter(({ member }) => member === idOf(name))
      .map(groundOf);
    const approval = { type: 'proposal.approve', steps, digest: approvalDigestOf(proposal, steps) };
    const objection = { type: 'proposal.respond', response: 'object', note: 'No' };
    return { proposal, ...pick([approval, approval, objection, { type: 'proposal.withdraw' }]) };
  }

  function write(name: string, after, { type, ...said }) {
    const record = room.write(name, after, type, said);
    last.set(name, Object.assign(record, { at: room.records.length + random() * 6 }));
    return record;
  }

  return {
    room,
    people,
    /** Writes until the room has so many records. */
    liveUntil(count: number) {
      while (room.records.length < count) {
        const name = pick(people);
        const heard = people.filter((other) => other === name || random() < 0.7);
        const aboutSelf =
          name === 'Dan' && room.records.length > 200
            ? { type: 'member.left' }
            : { type: 'member.renamed', name };
        const body = random() > 0.02 ? { decision, ...bodyBy(name) } : aboutSelf;
        write(name, [...new Set(heard.map((other) => last.get(other)))], body);
      }
      return room.records;
    },
    /** Its author has heard everything, and everyone hears it. */
    writeTogether(name: string, body) {
      const record = write(name, [...new Set(last.values())], body);
      for (const other of people) last.set(other, record);
      return record;
    },
  };
}
