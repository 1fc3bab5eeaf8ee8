import type { Tags } from '../../../region/region.ts';
import { NumberList } from './number-list.ts';

/** The country that most addresses name, with its state if the file holds exactly one's border. */
export class CountryPoll {
  readonly #votes = new Map<string, NumberList>();
  readonly #states = new Set<string>();

  /** An element that comes twice has the same `serial`, and one vote. */
  add(serial: number, tags: Tags): void {
    const code = tags.get('addr:country');
    if (code && /^[A-Z]{2}$/.test(code)) {
      if (!this.#votes.has(code)) this.#votes.set(code, new NumberList());
      this.#votes.get(code)!.push(serial);
    }
    const state = tags.get('admin_level') === '4' && tags.get('ISO3166-2');
    if (state && /^[A-Z]{2}-\w{1,3}$/.test(state)) this.#states.add(state);
  }

  result(): string | undefined {
    const counts = [...this.#votes].map(
      ([code, votes]) => [code, votes.distinct().length] as const,
    );
    const country = counts.sort(([, a], [, b]) => b - a)[0]?.[0];
    const own = [...this.#states].filter((state) => state.startsWith(country ?? ''));
    return own.length === 1 ? own[0] : country;
  }
}
