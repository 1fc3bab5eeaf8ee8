import type { Refusal } from '@parley/domain/result.ts';

export interface GivenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What `parley read` found, for programs and for people. */
export interface Report {
  readonly json: { readonly kind: string } & Record<string, unknown>;
  readonly lines: readonly string[];
  /** What could not be read, though the rest was. */
  readonly trouble?: Refusal;
}
