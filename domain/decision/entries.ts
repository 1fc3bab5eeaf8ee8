import { ok, type Result } from '../result.ts';
import type { BodyOf } from '../room/decisions/bodies.ts';

export function entryRecord(decision: string, entry: unknown): BodyOf<'decision.entry'> {
  return { type: 'decision.entry', decision, entry };
}

/** The outcome of a command that only writes entries into the decision in view. */
export function entering<Entry>(
  { decision }: { readonly decision: { readonly id: string } },
  entries: readonly Entry[],
): Result<{ records: BodyOf<'decision.entry'>[] }> {
  return ok({ records: entries.map((entry) => entryRecord(decision.id, entry)) });
}

/** At their longest, so many rows of a table still fit one record. */
const ROWS_AN_ENTRY = 20;

export function inBatches<Row>(rows: readonly Row[]): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_AN_ENTRY) }, (_, at) =>
    rows.slice(at * ROWS_AN_ENTRY, (at + 1) * ROWS_AN_ENTRY),
  );
}
