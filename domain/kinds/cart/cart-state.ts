import { Edits } from '../../decision/edits.ts';
import type { Amount } from '../../money/amount.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import type { Ledger } from '../../room/ledger.ts';
import { ForkableMap } from '../../room/resuming/forkable-map.ts';
import { Books } from './books/books.ts';
import { EarlierPayments } from './books/earlier-payments.ts';
import { Products } from './catalogue/products.ts';
import { ChangeLog } from './consent/change-log.ts';
import type { Payee } from './entries.ts';
import { Basket } from './list/basket.ts';

/** What the fold has made of a cart's records so far. */
export class CartState {
  /** How many of the decision's records it has met. */
  met: number;
  currency: string | undefined;
  /** The records that made the catalogue what it is. */
  edition: string;
  /** The records that said that the payments from before the books are closed. */
  closings: readonly RecordId[];
  /** The first record that knew of the guard, or `opening` if the cart has always had one. */
  firstGuarded: RecordId | 'opening' | undefined;
  readonly edits: Edits;
  readonly products: Products;
  readonly basket: Basket;
  readonly books: Books;
  readonly earlier: EarlierPayments;
  readonly changes: ChangeLog;
  readonly payees: Map<MemberId, Payee>;
  readonly mandates: Map<MemberId, Amount>;
  /** The entries that had an effect, with the name of the item that each was about. */
  readonly counted: ForkableMap<RecordId, { readonly item: string | undefined }>;
  readonly #order: Pick<Ledger, 'sees'>;

  constructor({ sees }: Pick<Ledger, 'sees'>, from?: CartState) {
    this.#order = { sees };
    this.met = from?.met ?? 0;
    this.currency = from?.currency;
    this.edition = from?.edition ?? '';
    this.closings = from?.closings ?? [];
    this.firstGuarded = from?.firstGuarded;
    this.edits = new Edits(this.#order, from?.edits);
    this.products = new Products(this.edits, from?.products);
    this.basket = new Basket(from?.basket);
    this.books = new Books(from?.books);
    this.earlier = new EarlierPayments(this.basket, this.books, from?.earlier);
    this.changes = new ChangeLog(this.basket, this.books, this.edits, from?.changes);
    this.payees = new Map(from?.payees);
    this.mandates = new Map(from?.mandates);
    this.counted = from?.counted.fork() ?? new ForkableMap();
  }

  /** It holds no amount yet, so its currency can still change. */
  get isBlank(): boolean {
    const { edition, changes, basket, books } = this;
    return !edition && changes.cases.size + basket.lines.size + basket.caps.size + books.size === 0;
  }

  fork(): CartState {
    return new CartState(this.#order, this);
  }
}
