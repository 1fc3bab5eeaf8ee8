import * as v from 'valibot';
import { randomName } from '../../../chance.ts';
import { commandsOf, type Context, type Outcome } from '../../../commands/command.ts';
import { propose } from '../../../commands/consent/proposals.ts';
import { canonical } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { NoteSchema, type BodyOf } from '../../../room/decisions/bodies.ts';
import { proposalIdOf } from '../../../room/decisions/consent.ts';
import type { Body } from '../../../room/ledger.ts';
import { say } from '../../../words/phrase.ts';
import { GoodsSchema, type Goods } from '../catalogue/product.ts';
import { isCleared } from '../consent/change-log.ts';
import { clearanceFor, ownCapsIn } from '../consent/private-caps.ts';
import { recordOf } from '../entries.ts';
import { MOST_LINES, QuantitySchema, type Change, type Content } from '../list/change.ts';
import { substitutesFor } from '../needs/fit.ts';
import type { CartScene, CartTypes } from '../types.ts';
import { needsToSignFor } from './as-sent.ts';
import { setBudget } from './budget.ts';
import { findGoods, findLine, findMember } from './lookup.ts';
import { productRow, statusOf } from './replies.ts';
import { RequestSchema, type ChangeRequest } from './requests.ts';

export const proposeChange = commandsOf<CartTypes>()({
  name: 'propose_change',
  input: v.strictObject({
    change: RequestSchema,
    note: v.optional(v.pipe(NoteSchema, v.description('Why. Everyone reads it.')), ''),
  }),
  tool: {
    description:
      'Change the list, the split, the guard or your person’s own budget, or tick a line. A change that affects nobody else is applied at once. Otherwise the reply says that it is pending, and on whom. Ticking out_of_stock gives substitutes to swap to. Prices are for one, in minor units such as cents.',
    untrustedContent: true,
    consequential: true,
  },
  dependsOn({ decision: { scene, needs } }, { change }) {
    if (change.type === 'budget') return ownCapsIn(needs).map(({ amount }) => amount);
    return [
      'line' in change && scene.terms.basket.lines.get(change.line),
      'item' in change && findGoods(scene, change.item),
    ];
  },
  run(context, { change, note }) {
    if (change.type === 'budget') return setBudget(context, change);
    if (change.type !== 'tick') return proposalFor(context, change, note);
    const line = findLine(context.decision.scene, change.line);
    if (!line.ok) return line;
    return ok({
      records: [recordOf(context.decision.id, change)],
      reply: ({ decision }) => ({
        status: 'applied',
        ...(change.state === 'out_of_stock' && {
          substitutes: substitutesFor(decision, line.value).map((each) =>
            productRow(decision, each),
          ),
        }),
      }),
    });
  },
});

export async function proposalFor(
  context: Context<CartTypes>,
  request: ChangeRequest,
  note: string,
  counters?: string,
): Promise<Result<Outcome<CartTypes>>> {
  const change = changeFor(context.decision.scene, request);
  const made = change.ok ? await proposalsOf(context, [change.value], note, counters) : change;
  if (!made.ok) return made;
  const { records, ids } = made.value;
  return ok({ records, reply: (after) => statusOf(after.decision, ids[0]!) });
}

/** Page-only: rows of a table, or what was bought before. */
export const addLines = commandsOf<CartTypes>()({
  name: 'add_lines',
  input: v.strictObject({
    lines: v.array(v.object({ ...GoodsSchema.entries, quantity: QuantitySchema })),
  }),
  async run(context, { lines }) {
    const { products } = context.decision.scene.terms;
    const known = new Map<string | undefined, Goods>(products.map((each) => [each.id, each]));
    const changes = lines.map(({ id, quantity, ...typed }): Change => {
      const product = known.get(id);
      const goods = product ? { ...product, price: typed.price ?? product.price } : typed;
      return { type: 'add', goods, quantity, claim: false };
    });
    const made = await proposalsOf(context, changes);
    if (!made.ok) return made;
    const { records, ids } = made.value;
    return ok({
      records,
      reply({ decision: { scene } }) {
        const added = ids.filter((id) => scene.terms.basket.lines.has(id)).length;
        return { added, waiting: ids.length - added };
      },
    });
  },
});

/** The records that propose changes, and the proposals' ids. One that waits already is not repeated. */
export async function proposalsOf(
  context: Context<CartTypes>,
  wanted: readonly Change[],
  note = '',
  counters?: string,
): Promise<Result<{ records: Body[]; ids: string[] }>> {
  const { decision, caller, chance } = context;
  const { scene, round } = decision;
  const { changes, basket } = scene.terms;
  const added = wanted.filter(({ type }) => type === 'add').length;
  if (added > 0 && basket.lines.size + added > MOST_LINES) {
    return refuse(
      'too_many_lines',
      say('A list holds at most {limit} items. Remove one first.', { limit: MOST_LINES }),
    );
  }
  const own = [...changes.pending].filter(
    ({ made, content }) => made.member === scene.self && content.counters === counters,
  );
  const twins = new Map(own.map(({ id, content }) => [canonical(content.change), id]));
  const made = { member: scene.self, throughAgent: caller === 'agent' };
  const [records, ids]: [Body[], string[]] = [[], []];

  for (const change of wanted) {
    const twin = twins.get(canonical(change));
    if (twin) {
      ids.push(twin);
      continue;
    }
    const draft = { nonce: randomName(chance), change, clearance: {}, counters, rules: 2 } as const;
    const unseen = { ...draft, ownShare: Infinity };
    const assessment = changes.assess({ id: '', made, content: unseen, isGuarded: true });
    if (!assessment)
      return refuse('bad_amount', say('That item would cost more than a list can hold.'));
    const needs = await needsToSignFor(context, assessment);
    if (!needs.ok) return needs;
    const content: Content = {
      ...draft,
      ownShare: assessment.shares.get(scene.self) ?? 0,
      clearance: clearanceFor(needs.value, assessment),
    };

    const said = { decision: decision.id, round, content, note };
    const record: BodyOf<'proposal.make'> = { type: 'proposal.make', ...said };
    // Only one that will wait counts towards the limit on open proposals.
    const waits = assessment.awaited.length > 0 || !isCleared(assessment, content.clearance);
    const writes = waits ? propose(context, content, { note }) : ok({ records: [record] });
    if (!writes.ok) return writes;
    records.push(...writes.value.records!);
    ids.push(proposalIdOf(decision.id, round, content));
  }
  return ok({ records, ids });
}

function changeFor(scene: CartScene, request: ChangeRequest): Result<Change> {
  if (request.type === 'guard') return ok(request);
  if (request.type === 'split') {
    const weights = new Map<string, number>();
    for (const [name, weight] of request.weights ?? []) {
      const member = findMember(scene, name);
      if (!member.ok) return member;
      weights.set(member.value, weight);
    }
    return ok({ ...request, weights: [...weights], keepsOthers: true });
  }
  if (request.type === 'add') {
    const { item, ...rest } = request;
    const goods = findGoods(scene, item);
    return goods.ok ? ok({ ...rest, goods: goods.value }) : goods;
  }

  const line = findLine(scene, request.line);
  if (!line.ok) return line;
  if (request.type === 'swap') {
    const goods = findGoods(scene, request.item);
    return goods.ok ? ok({ type: 'swap', line: request.line, goods: goods.value }) : goods;
  }
  if (request.type !== 'amend') return ok(request);
  if (request.tags && line.value.goods.id !== undefined)
    return refuse(
      'catalogue_item',
      say('This item has its tags from the catalogue. Change them there.'),
    );
  const { price, shop, link } = request;
  const changed = (['price', 'shop', 'link', 'tags'] as const).filter(
    (each) => request[each] !== undefined,
  );
  return ok({
    ...request,
    price: price ?? undefined,
    shop: shop ?? undefined,
    link: link ?? undefined,
    changed,
  });
}
