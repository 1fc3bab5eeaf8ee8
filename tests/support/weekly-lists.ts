import { proposalIdOf } from '@parley/domain/room/decisions/consent.ts';
import { createGroup, type Friend } from './group.ts';
import { unwrap } from './replicas.ts';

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

/** Ann's cart after so many weeks, with this week's list still to be ticked. */
export async function cartAfter(weeks: number) {
  const { people, settle } = await createGroup(['Ann'], { kind: 'cart' });
  const [ann] = people;
  // Or its link would expire as soon as it is opened today, and the key would change.
  const [{ id: invitation }] = ann.replica.state().ledger.roster.liveInvitations();
  unwrap(await ann.replica.append([{ type: 'invitation.revoked', invitation }]));
  await settle();
  const past = Array.from({ length: weeks }, (_, week) => weekOfShopping(ann, week).all);
  unwrap(await ann.replica.append([...past.flat(), ...weekOfShopping(ann, weeks).adds]));
  await ann.session.settled();
  return ann;
}
