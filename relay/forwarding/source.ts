import type { RefusalReason } from '@parley/domain/wire/frames.ts';
import type { Listed } from '@parley/domain/wire/paging.ts';
import type { SealedId } from '@parley/domain/wire/sealed-id.ts';

/** Nothing, if a member did not answer. */
type Reading<Value> = Promise<Value | RefusalReason | undefined>;

/** Where the relay finds an address's records: at the keeper or, without one, with a member. */
export interface Source {
  isSame(digest: string): Reading<boolean>;
  /** The first batch of the ids above `after`, in ascending order. */
  list(after: string): Reading<readonly Listed[]>;
  read(ids: readonly SealedId[]): Reading<readonly Uint8Array[]>;
}
