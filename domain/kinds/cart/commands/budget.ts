import { stage, type Context, type Outcome } from '../../../commands/command.ts';
import { changeNeed } from '../../../commands/needs/need-edits.ts';
import { addNeeds } from '../../../commands/needs/need-writes.ts';
import { money } from '../../../money/amount.ts';
import { ok, type Result } from '../../../result.ts';
import { isDelegated } from '../../../view/offers.ts';
import { say } from '../../../words/phrase.ts';
import { ownCapsIn } from '../consent/private-caps.ts';
import type { CartTypes } from '../types.ts';
import type { BudgetRequest } from './requests.ts';

/** A budget is its member's one cap. As a need, it can be private, and delegated like any other. */
export async function setBudget(
  cart: Context<CartTypes>,
  request: BudgetRequest,
): Promise<Result<Outcome<CartTypes>>> {
  const context = cart as Context;
  const { decision, caller } = context;
  const { amount } = request;
  const caps = ownCapsIn(cart.decision.needs);
  const wasPrivate = caps.length === 0 || caps.some(({ need }) => need.rung !== 'shared');
  const isPrivate = request.private ?? wasPrivate;
  const rule = { is: 'cap', amount };

  if (caller === 'agent') {
    const cap = money(amount ?? 0, cart.decision.scene.terms.currency);
    if (amount !== null && caps.length > 0 && wasPrivate && !isPrivate)
      return stage(say('Show everyone a cap of {cap}, with your name?', { cap }));
    const change =
      amount === null ? ({ to: 'withdrawn' } as const) : ({ to: 'rule', rule } as const);
    const needsLeave = caps.some(
      (each) =>
        (amount ?? Infinity) > each.amount && !isDelegated(decision.kind, each.need, change),
    );
    if (needsLeave)
      return stage(
        amount === null ? say('Remove your cap?') : say('Raise your cap to {cap}?', { cap }),
      );
  }

  const kept =
    amount === null ? undefined : caps.find(({ need }) => (need.rung !== 'shared') === isPrivate);
  const writes = await Promise.all([
    ...caps.map((each) =>
      changeNeed(decision, each.need, each === kept ? { rule } : { state: 'withdrawn' }),
    ),
    ...(amount === null || kept
      ? []
      : [
          addNeeds(
            context,
            [{ text: '', test: { by: 'rule', rule }, required: true }],
            isPrivate ? 'quiet' : 'shared',
          ),
        ]),
  ]);
  const outcomes = writes.flatMap((each) => (each.ok ? [each.value] : []));
  return (
    writes.find((each) => !each.ok) ??
    ok({
      records: outcomes.flatMap(({ records = [] }) => records),
      slots: outcomes.flatMap(({ slots = [] }) => slots),
      reply: () => ({ status: 'applied', private: isPrivate }),
    })
  );
}
