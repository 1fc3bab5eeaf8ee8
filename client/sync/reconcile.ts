import type { Answer, Frame, Question } from '@parley/domain/wire/frames.ts';
import { WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { END, START } from '@parley/domain/wire/paging.ts';
import { ID_BYTES, SHORT_ID_BYTES, type SealedId } from '@parley/domain/wire/sealed-id.ts';
import type { SavedRecords } from './saved-records.ts';
import type { Inventory } from './inventory.ts';

/** Several times what the fullest room takes, so that no answerer can draw a pass out for ever. */
const MOST_PAGES = 4096;

type Unaddressed<Each> = Each extends unknown ? Omit<Each, 'address' | 'request'> : never;
export type OpenQuestion = Unaddressed<Question>;

/** The keeper or, without one, whichever member the relay asks. */
export interface Counterpart {
  readonly hasKeeper: boolean;
  /** Nothing, if it was refused or no answer came. */
  ask(question: OpenQuestion): Promise<Answer | undefined>;
  send(records: readonly Uint8Array[]): Promise<void>;
}

/** `same`: nothing differed. `sent`: the other side lacked records, which are now on their way. */
export type Outcome = 'same' | 'received' | 'sent' | 'alone' | 'unanswered' | 'unsaved';

/**
 * Makes both sides hold the same. A digest of the full ids says whether they differ, and the state
 * vector says how. If that finds nothing, two records share a client id, and full ids are compared.
 */
export async function reconcile(
  savedRecords: SavedRecords,
  inventory: Inventory,
  counterpart: Counterpart,
): Promise<Outcome> {
  async function check(): Promise<Outcome | 'different'> {
    await savedRecords.idle();
    const ids = inventory.ids();
    const answer = await counterpart.ask({ type: 'check', digest: await inventory.digest() });
    if (answer?.type !== 'checked') return failure(answer);
    if (!answer.isSame) return 'different';
    await savedRecords.settle(ids);
    return 'same';
  }

  async function pass(idBytes: number): Promise<Outcome> {
    let outcome: Outcome = 'same';
    let after = START;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const ids = inventory.idsAfter(after);
      const upTo = ids.length < WIRE_LIMITS.batchLength ? END : ids.at(-1)!;
      const held = ids.map((id) => id.slice(0, 2 * idBytes));
      const page = await counterpart.ask({ type: 'ask', after, upTo, held });
      if (page?.type !== 'page' || page.upTo <= after || page.upTo > upTo) return failure(page);

      const taken = await take(page, ids);
      if (taken === 'unsaved') return taken;
      if (outcome !== 'sent' && taken !== 'same') outcome = taken;
      if (page.upTo === END) return outcome;
      after = page.upTo;
    }
    return 'unanswered';
  }

  async function take(page: Frame<'page'>, asked: readonly SealedId[]): Promise<Outcome> {
    const positions = new Set(page.wanted);
    const wanted = asked.filter((id, at) => id <= page.upTo && positions.has(at));
    const lacking = wanted.filter((id) => savedRecords.records.has(id));
    inventory.forgetDeclined(wanted);
    savedRecords.unsettle(lacking);
    await counterpart.send(lacking.map((id) => savedRecords.records.get(id)!));
    await savedRecords.settle(asked.filter((id, at) => id <= page.upTo && !positions.has(at)));

    const arrival = await savedRecords.receive(() => page.records, 'answer');
    if (!arrival.ok) return 'unsaved';
    if (counterpart.hasKeeper) inventory.decline(arrival.value.rejected);
    return lacking.length > 0 ? 'sent' : page.records.length > 0 ? 'received' : 'same';
  }

  if (inventory.ids().length === 0) return pass(SHORT_ID_BYTES);
  for (const idBytes of [SHORT_ID_BYTES, ID_BYTES]) {
    const verdict = await check();
    if (verdict !== 'different') return verdict;
    const outcome = await pass(idBytes);
    if (outcome !== 'same') return outcome;
  }
  return 'same';
}

function failure(answer: Answer | undefined): Outcome {
  return answer?.type === 'alone' ? 'alone' : 'unanswered';
}
