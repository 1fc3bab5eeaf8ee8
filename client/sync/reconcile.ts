import type { Frame } from '@parley/domain/wire/frames.ts';
import { ID_PARTS } from '@parley/domain/wire/sealed-id.ts';
import type { Inventory } from './inventory.ts';
import type { SavedRecords } from './saved-records.ts';

/** `same`: nothing differed. `sent`: the other side lacked records, which are now on their way. */
export type Outcome = 'same' | 'received' | 'sent' | 'alone' | 'unanswered' | 'unsaved';

/** The keeper or, without one, whichever member the relay reads from. */
export interface Counterpart {
  /** Nothing, if it was refused or no answer came. */
  check(digest: string): Promise<Frame<'checked' | 'alone'> | undefined>;
  /** Sends a state vector, and resolves once both sides have sent what the other lacks. */
  ask(idPart: number): Promise<Outcome>;
}

/**
 * Makes both sides hold the same. A digest of the full ids says whether they differ, and the state
 * vector says how. If that finds nothing, two records share a client, and other parts of their ids
 * are compared.
 */
export async function reconcile(
  savedRecords: SavedRecords,
  inventory: Inventory,
  counterpart: Counterpart,
): Promise<Outcome> {
  for (let idPart = 0; idPart < ID_PARTS; idPart++) {
    await savedRecords.idle();
    const ids = inventory.ids();
    const answer = await counterpart.check(await inventory.digest());
    if (answer?.type !== 'checked') return answer ? 'alone' : 'unanswered';
    if (answer.isSame) {
      await savedRecords.settle(ids);
      break;
    }
    const outcome = await counterpart.ask(idPart);
    if (outcome !== 'same') return outcome;
  }
  return 'same';
}
