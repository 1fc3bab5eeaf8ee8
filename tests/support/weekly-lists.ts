import type { Friend } from './group.ts';
import { proposalIdOf } from '@parley/domain/room/decisions/consent.ts';

export const ITEMS_A_WEEK = 30;

/** The records of one week of an invented household: a list is made, ticked off and cleared. */
export function weekOfShopping({ view }: Friend, week: number) {
  const decision = view().id;
  const proposal = (nonce: string, change: object) => ({
    type: 'proposal.make',
    decision,
    round: 0,
    content: { nonce: `${week} ${nonce}`, change, ownShare: 1_000_000, clearance: {} },
    note: '',
  });
  const adds = Array.from({ length: ITEMS_A_WEEK }, (_, at) => {
    const name = `Thing ${String.fromCharCode(97 + (at % 26), 97 + Math.floor(at / 26))}`;
    const goods = { name, tags: [], price: 100 + at };
    return proposal(`add ${at}`, { type: 'add', goods, quantity: 1, claim: false });
  });
  const lines = adds.map(({ content }) => proposalIdOf(decision, 0, content));
  const ticks = lines.map((line) => ({
    type: 'decision.entry',
    decision,
    entry: { type: 'tick', line, state: 'bought' },
  }));
  const clearing = lines.map((line) => proposal(line, { type: 'remove', line }));
  return { adds, lines, all: [...adds, ...ticks, ...clearing] };
}
