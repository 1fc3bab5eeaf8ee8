export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MEGABYTE = 1024 * 1024;

/** A token bucket: `amount` may be spent at once, and comes back evenly over `period` ms. */
export class Allowance {
  readonly #amount: number;
  readonly #period: number;
  /** When all that was spent will have come back. */
  #wholeAt = 0;

  constructor(amount: number, period: number) {
    this.#amount = amount;
    this.#period = period;
  }

  /** Spends nothing if there is too little left. */
  spend(cost: number, now: number): boolean {
    const owed = Math.max(this.#wholeAt - now, 0) + (cost * this.#period) / this.#amount;
    if (owed > this.#period) return false;
    this.#wholeAt = now + owed;
    return true;
  }

  isWhole(now: number): boolean {
    return this.#wholeAt <= now;
  }
}
