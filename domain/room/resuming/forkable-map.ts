/** Beyond this, copying the recent entries for every fork would cost more than sharing them. */
const MOST_RECENT = 256;

/** A map that is cheap to copy however large it is. Copies share all but their recent entries. */
export class ForkableMap<Key, Value extends NonNullable<unknown>> implements Iterable<
  [Key, Value]
> {
  #shared: ReadonlyMap<Key, Value> = new Map();
  #recent = new Map<Key, Value>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get(key: Key): Value | undefined {
    return this.#recent.get(key) ?? this.#shared.get(key);
  }

  has(key: Key): boolean {
    return this.#recent.has(key) || this.#shared.has(key);
  }

  set(key: Key, value: Value): this {
    if (!this.has(key)) this.#size++;
    this.#recent.set(key, value);
    return this;
  }

  /** Deleting a shared entry copies the whole map, so it suits maps that mostly grow. */
  delete(key: Key): boolean {
    if (!this.has(key)) return false;
    if (this.#shared.has(key)) [this.#recent, this.#shared] = [new Map(this), new Map()];
    this.#size--;
    return this.#recent.delete(key);
  }

  /** In the order in which they were first set, as in a `Map`. */
  *[Symbol.iterator](): Generator<[Key, Value]> {
    const [shared, recent] = [this.#shared, this.#recent];
    for (const [key, value] of shared) yield [key, recent.get(key) ?? value];
    for (const entry of recent) if (!shared.has(entry[0])) yield entry;
  }

  *keys(): Generator<Key> {
    for (const [key] of this) yield key;
  }

  *values(): Generator<Value> {
    for (const [, value] of this) yield value;
  }

  fork(): ForkableMap<Key, Value> {
    if (this.#recent.size > MOST_RECENT) {
      const merged = new Map(this.#shared);
      for (const [key, value] of this.#recent) merged.set(key, value);
      [this.#shared, this.#recent] = [merged, new Map()];
    }
    const copy = new ForkableMap<Key, Value>();
    [copy.#shared, copy.#recent, copy.#size] = [this.#shared, new Map(this.#recent), this.#size];
    return copy;
  }
}
