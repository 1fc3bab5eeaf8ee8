import type { Body, SlotWrite } from './ledger.ts';

/** What one act adds to a room. */
export interface Writes {
  readonly records?: readonly Body[];
  readonly slots?: readonly SlotWrite[];
}

export function together(all: readonly Writes[]): Required<Writes> {
  return {
    records: all.flatMap(({ records = [] }) => records),
    slots: all.flatMap(({ slots = [] }) => slots),
  };
}
