import * as v from 'valibot';
import { randomName } from '../../../chance.ts';
import { commandsOf, type Context, type Outcome } from '../../../commands/command.ts';
import { propose } from '../../../commands/consent/proposals.ts';
import { canonical } from '../../../records/digest.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { NoteSchema, type BodyOf } from '../../../room/decisions/bodies.ts';
import { proposalIdOf } from '../../../room/decisions/consent.ts';
import { say } from '../../../words/phrase.ts';
import { isCleared } from '../consent/change-log.ts';
import { clearanceFor, ownCapsIn } from '../consent/private-caps.ts';
import { recordOf } from '../entries.ts';
import { MOST_LINES, type Change, type Content } from '../list/change.ts';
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
      'Change the list, the split or your person’s own budget, or tick a line. A change that affects nobody else is applied at once. Otherwise the reply says that it is pending, and on whom. Ticking out_of_stock gives substitutes to swap to. Prices are for one, in minor units such as cents.',
    untrustedContent: true,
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
  const { decision, caller, chance } = context;
  const { scene, round } = decision;
  const { changes, basket } = scene.terms;
  const change = changeFor(scene, request);
  if (!change.ok) return change;
  if (request.type === 'add' && basket.lines.size >= MOST_LINES) {
    return refuse(
      'too_many_lines',
      say('A list holds at most {limit} items. Remove one first.', { limit: MOST_LINES }),
    );
  }
  const twin = [...changes.pending].find(
    ({ made, content }) =>
      made.member === scene.self &&
      content.counters === counters &&
      canonical(content.change) === canonical(change.value),
  );
  if (twin) return ok({ reply: (after) => statusOf(after.decision, twin.id) });

  const made = { member: scene.self, throughAgent: caller === 'agent' };
  const draft = { nonce: randomName(chance), change: change.value, clearance: {}, counters };
  const assessment = changes.assess({ id: '', made, content: { ...draft, ownShare: Infinity } });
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
  const id = proposalIdOf(decision.id, round, content);
  return ok({ records: writes.value.records, reply: (after) => statusOf(after.decision, id) });
}

function changeFor(scene: CartScene, request: ChangeRequest): Result<Change> {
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
