import { NumberList } from './number-list.ts';

/** The nodes of ways, by id. The last one added counts. */
export class OsmWays {
  /** For each way, its length and then its nodes. */
  readonly #numbers = new NumberList();
  readonly #starts = new Map<number, number>();

  get size(): number {
    return this.#starts.size;
  }

  add(id: number, nodes: readonly number[]): void {
    if (nodes.length === 0) return;
    this.#starts.set(id, this.#numbers.length);
    this.#numbers.push(nodes.length);
    for (const node of nodes) this.#numbers.push(node);
  }

  has(id: number): boolean {
    return this.#starts.has(id);
  }

  lengthOf(id: number): number {
    const start = this.#starts.get(id);
    return start === undefined ? 0 : this.#numbers.at(start);
  }

  /** None, if the file lacks the way. */
  nodesOf(id: number): number[] {
    const start = this.#starts.get(id)!;
    return Array.from({ length: this.lengthOf(id) }, (_, at) => this.#numbers.at(start + 1 + at));
  }
}
