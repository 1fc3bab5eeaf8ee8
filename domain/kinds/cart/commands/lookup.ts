import type { MemberId } from '../../../records/ids.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import type { Booking } from '../books/books.ts';
import { guestCalled, type Person } from '../books/expense.ts';
import type { Goods } from '../catalogue/product.ts';
import type { Line } from '../list/line.ts';
import type { CartScene } from '../types.ts';

export function findLine({ terms }: CartScene, id: string): Result<Line> {
  const line = terms.basket.lines.get(id);
  if (line) return ok(line);
  return refuse('unknown_line', say('That item is not on the list. Look at the list again.'));
}

export function findGoods(
  { world }: CartScene,
  item: string | (Omit<Goods, 'tags'> & { tags?: string[] }),
): Result<Goods> {
  if (typeof item !== 'string') return ok({ ...item, tags: item.tags ?? [] });
  const goods = world.products[world.options.positionOf(item)];
  if (goods) return ok(goods);
  return refuse('unknown_product', say('That product is not in the catalogue. Search it again.'));
}

/** By their id, or by their name, which is unique in a room. */
export function findMember({ ledger }: CartScene, called: string): Result<MemberId> {
  const member = [...ledger.members.values()].find(({ id, name }) => [id, name].includes(called));
  if (member) return ok(member.id);
  return refuse('unknown_member', say('Nobody here is called “{name}”.', { name: called }));
}

/** A member, or a guest whom the books know. */
export function findPerson(scene: CartScene, called: string): Result<Person> {
  const { books } = scene.terms;
  const member = findMember(scene, called);
  const guest = [called, guestCalled(called)].find((each) => books.balances.has(each));
  return member.ok || !guest ? member : ok(books.whoIs(guest));
}

export function findBooking({ terms }: CartScene, id: string): Result<Booking> {
  const booking = terms.books.get(id);
  if (booking && !booking.removedBy) return ok(booking);
  return refuse('unknown_expense', say('That expense is not in the history, or has been removed.'));
}
