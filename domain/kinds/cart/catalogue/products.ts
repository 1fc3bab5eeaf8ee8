import * as v from 'valibot';
import type { Edit, Edits } from '../../../decision/edits.ts';
import type { Counted } from '../../../room/ledger.ts';
import { ForkableMap } from '../../../room/resuming/forkable-map.ts';
import { MOST_PRODUCTS, productIdOf, ProductSchema, type Product } from './product.ts';

/** The catalogue, as the fold builds it. A product's id follows its name and shop. */
export class Products {
  readonly #edits: Edits;
  /** Each under a key that no edit changes. */
  readonly #products: ForkableMap<string, Product>;
  /** From every id that one has had, so that an edit finds what was renamed apart from it. */
  readonly #keys: ForkableMap<string, string>;
  #listed: { list: readonly Product[]; ids: ReadonlySet<string> } | undefined;

  constructor(edits: Edits, from?: Products) {
    this.#edits = edits;
    this.#products = from ? from.#products.fork() : new ForkableMap();
    this.#keys = from ? from.#keys.fork() : new ForkableMap();
    this.#listed = from && from.#listed;
  }

  /** The same until a product changes. `ids` has those from before a renaming too. */
  listed(): { list: readonly Product[]; ids: ReadonlySet<string> } {
    return (this.#listed ??= {
      list: [...this.#products.values()],
      ids: new Set([...this.#keys].flatMap(([id, key]) => (this.#products.has(key) ? id : []))),
    });
  }

  remove(id: string): void {
    this.#listed = undefined;
    this.#products.delete(this.#keys.get(id) ?? id);
  }

  /** An edit names its product by the id that its editor saw. */
  put(edit: Edit<Product>, record: Counted<unknown>): void {
    this.#listed = undefined;
    const known = edit.changed ? this.#keys.get(edit.id) : this.#keyOf(edit.id);
    const key = known ?? `${record.id} ${edit.id}`;
    const before = this.#products.get(key);
    if (!before && this.#products.size >= MOST_PRODUCTS) return;
    const merged = this.#edits.merge(`product ${key}`, before, edit, record, isProduct);
    if (!merged) return;
    const isRenamed = before && edit.changed && productIdOf(merged) !== productIdOf(before);
    const id = isRenamed ? productIdOf(merged) : (before?.id ?? edit.id);
    const namesake = this.#keyOf(id);
    if (namesake && namesake !== key) this.#products.delete(namesake);
    this.#products.set(key, { ...merged, id });
    this.#keys.set(id, key);
  }

  /** Of the product that has this id now. */
  #keyOf(id: string): string | undefined {
    const key = this.#keys.get(id);
    return key !== undefined && this.#products.get(key)?.id === id ? key : undefined;
  }
}

const isProduct = (product: Product): boolean => v.is(ProductSchema, product);
