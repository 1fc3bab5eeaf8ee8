import { isOnEarth, type Point } from '../../../geo/point.ts';
import { NumberList, positionIn } from './number-list.ts';

/** The positions of nodes, by id. Add them all before looking any up. The last one added counts. */
export class OsmNodes {
  readonly #ids = new NumberList();
  readonly #lats = new NumberList();
  readonly #lons = new NumberList();
  #index: { ids: Float64Array; rows: Uint32Array } | undefined;

  /** A node that was added twice counts twice. */
  get size(): number {
    return this.#ids.length;
  }

  add(id: number, point: Point): void {
    if (!isOnEarth(point) || Number.isNaN(id)) return;
    this.#ids.push(id);
    this.#lats.push(point.lat);
    this.#lons.push(point.lon);
  }

  /** A number below `size` that is this node's alone, or -1 if the file lacks it. */
  rowOf(id: number): number {
    const { ids, rows } = (this.#index ??= this.#indexed());
    return rows[positionIn(ids, id)] ?? -1;
  }

  pointAt(row: number): Point {
    return { lat: this.#lats.at(row), lon: this.#lons.at(row) };
  }

  #indexed(): { ids: Float64Array; rows: Uint32Array } {
    const ids = this.#ids.distinct();
    const rows = new Uint32Array(ids.length);
    for (let row = 0; row < this.size; row++) rows[positionIn(ids, this.#ids.at(row))] = row;
    return { ids, rows };
  }
}
