import type { Reply } from '../../../commands/command.ts';
import { render } from '../../../words/language.ts';
import { amountOf } from '../books/expense.ts';
import { lacksPrice } from '../books/purchase.ts';
import { nameIn, namesIn } from '../books/wording.ts';
import type { Goods } from '../catalogue/product.ts';
import { waitingOf } from '../consent/inbox.ts';
import { accountsOf } from '../money/accounts.ts';
import { fitOf } from '../needs/fit.ts';
import type { CartView } from '../types.ts';
import { describeCase, describeSetback } from '../wording.ts';

export const A_PRIVATE_CAP = 'a private cap';
const MOST_NAMES = 8;

export function productRow(view: CartView, goods: Goods): Reply {
  const tags = goods.tags.length > 0 ? goods.tags : undefined;
  return { ...goods, tags, fit: fitOf(view, goods).answer };
}

/** What has become of a proposal, for whoever made or answered it. */
export function statusOf(view: CartView, id: string): Reply {
  const { scene } = view;
  const each = scene.terms.changes.cases.get(id);
  if (!each) return { proposal: id };
  const { status, content, counterOffer } = each;
  const told = { proposal: id, change: render(describeCase(each, scene)), status };
  if (status === 'applied') {
    const { basket } = scene.terms;
    const line = basket.lines.get(each.subject?.id ?? id);
    return {
      ...told,
      ...(content.change.type === 'add' && { line: id }),
      ...(line && lacksPrice(basket, line) && { needs: 'its price, by amend' }),
      total: accountsOf(scene.terms).total,
    };
  }
  if (status === 'withdrawn') return told;
  if (status !== 'pending')
    return { ...told, why: render(describeSetback(each, scene)), counterOffer: counterOffer?.id };

  const { awaited, privateCaps, assessment } = waitingOf(view, each);
  const pendingOn = [
    ...awaited.slice(0, MOST_NAMES).map((member) => nameIn(scene, member)),
    ...(privateCaps === 'none' ? [] : [A_PRIVATE_CAP]),
    ...(assessment ? [] : ['the proposal that adds its item']),
  ];
  return { ...told, pendingOn };
}

/** A change to the books, for whoever made it. Its id undoes a payment. */
export function notedRow(view: CartView, id: string): Reply {
  const { change } = view.scene.terms.changes.cases.get(id)?.content ?? {};
  const { change: what, status, pendingOn } = statusOf(view, id);
  if (change?.type !== 'book') return { id, what, status, pendingOn };
  const { expense, items } = change;
  const to = expense.sort === 'transfer' ? namesIn(view.scene, expense.shares)[0] : undefined;
  const lines = items.length || undefined;
  return { id, what, amount: amountOf(expense), to, lines, status, pendingOn };
}
