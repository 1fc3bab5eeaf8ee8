import { partAskedBy, type Frame } from '@parley/domain/wire/frames.ts';
import { clientOf, type Records, type SealedId } from '@parley/domain/wire/sealed-id.ts';
import type { Inventory } from './inventory.ts';
import type { Outcome } from './reconcile.ts';
import type { SavedRecords } from './saved-records.ts';

interface Parts {
  readonly savedRecords: SavedRecords;
  readonly inventory: Inventory;
  readonly hasKeeper: boolean;
  send(records: Records): Promise<void>;
}

/** Takes in the answer to one state vector: pages, perhaps a question back, and an empty page. */
export class CatchUp {
  readonly #parts: Parts;
  /** Only these are sent back. What came since is on its way to the other side already. */
  readonly #heldAtFirst: readonly SealedId[];
  #inbox: Uint8Array[] = [];
  #work: Promise<unknown>[] = [];
  #outcome: Outcome = 'same';

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#heldAtFirst = parts.inventory.ids();
  }

  /** Gives false if the store refused it. Pages that arrive during one write share the next. */
  async takePage(records: readonly Uint8Array[]): Promise<boolean> {
    const { savedRecords, inventory, hasKeeper } = this.#parts;
    if (this.#outcome === 'same') this.#outcome = 'received';
    if (this.#inbox.push(...records) > records.length) return true;
    const saving = savedRecords.receive(() => this.#inbox.splice(0), 'answer');
    this.#work.push(saving);
    const arrival = await saving;
    if (!arrival.ok) this.#outcome = 'unsaved';
    else if (hasKeeper) inventory.decline(arrival.value.rejected);
    return arrival.ok;
  }

  sendWhatLacks(ask: Frame<'ask' | 'askByPart'>): void {
    const { savedRecords, inventory, send } = this.#parts;
    const theirs = new Set(ask.clients);
    const wanted = this.#heldAtFirst.filter((id) => !theirs.has(clientOf(id, partAskedBy(ask))));
    inventory.forgetDeclined(wanted);
    const lacking = savedRecords.pick(wanted);
    if (lacking.size === 0) return;
    if (this.#outcome !== 'unsaved') this.#outcome = 'sent';
    savedRecords.unsettle([...lacking.keys()]);
    this.#work.push(send(lacking));
  }

  async finish(): Promise<Outcome> {
    await Promise.all(this.#work);
    return this.#outcome;
  }
}
