import type { Reply } from '../../../commands/command.ts';
import { render } from '../../../words/language.ts';
import type { Goods } from '../catalogue/product.ts';
import { waitingOf } from '../consent/inbox.ts';
import { fitOf } from '../needs/fit.ts';
import type { CartView } from '../types.ts';
import { describeCase, describeSetback, nameIn } from '../wording.ts';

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
  if (status === 'applied')
    return {
      ...told,
      ...(content.change.type === 'add' && { line: id }),
      total: scene.terms.basket.total,
    };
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
