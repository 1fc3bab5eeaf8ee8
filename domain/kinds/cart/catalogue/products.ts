import * as v from 'valibot';
import type { Edit, Edits } from '../../../decision/edits.ts';
import type { Counted } from '../../../room/ledger.ts';
import { MOST_PRODUCTS, productIdOf, ProductSchema, type Product } from './product.ts';

/** The catalogue, as the fold builds it. A product's id follows its name and shop. */
export class Products {
  readonly #edits: Edits;
  /** Each under a key that no edit changes. */
  readonly #products = new Map<string, Product>();
  /** From every id that one has had, so that an edit finds what was renamed apart from it. */
  readonly #keys = new Map<string, string>();

  constructor(edits: Edits) {
    this.#edits = edits;
  }

  list(): Product[] {
    return [...this.#products.values()];
  }

  ids(): Set<string> {
    return new Set([...this.#keys].flatMap(([id, key]) => (this.#products.has(key) ? id : [])));
  }

  remove(id: string): void {
    this.#products.delete(this.#keys.get(id) ?? id);
  }

  /** An edit names its product by the id that its editor saw. */
  put(edit: Edit<Product>, record: Counted<unknown>): void {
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
