import type { Frame, Outgoing } from '@parley/domain/wire/frames.ts';
import { KEEPER_LIMITS, WIRE_LIMITS } from '@parley/domain/wire/limits.ts';
import { batchesOf } from '@parley/domain/wire/paging.ts';
import { clientOf, digestOf, type SealedId } from '@parley/domain/wire/sealed-id.ts';
import type { SavedRecords } from './saved-records.ts';

interface Listing {
  readonly ids: readonly SealedId[];
  digest?: Promise<string>;
}

/** What a device tells others that it holds. The outbox is never part of it. */
export class Inventory {
  readonly #saved: SavedRecords;
  /** Forgeries that the keeper holds. They are listed as held, or it would send them for ever. */
  readonly #declined = new Set<SealedId>();
  #listing: Listing | undefined;

  constructor(saved: SavedRecords) {
    this.#saved = saved;
    saved.records.observe(() => (this.#listing = undefined));
  }

  /** In ascending order. */
  ids(): readonly SealedId[] {
    return this.#list().ids;
  }

  /** Of the ids as they are at the call. */
  digest(): Promise<string> {
    const listing = this.#list();
    return (listing.digest ??= digestOf(listing.ids));
  }

  /** Its state vector, by one part of each id. */
  clients(idPart: number): number[] {
    return this.ids()
      .slice(0, WIRE_LIMITS.vectorLength)
      .map((id) => clientOf(id, idPart));
  }

  declinedClients(): number[] {
    return [...this.#declined].map((id) => clientOf(id));
  }

  decline(ids: readonly SealedId[]): void {
    for (const id of ids) if (this.#declined.size < KEEPER_LIMITS.records) this.#declined.add(id);
    if (ids.length > 0) this.#listing = undefined;
  }

  forgetDeclined(ids: Iterable<SealedId> = this.#declined): void {
    for (const id of ids) if (this.#declined.delete(id)) this.#listing = undefined;
  }

  /** Stands in for the keeper, where there is none. */
  async answer(question: Frame<'check' | 'list' | 'read'>): Promise<Outgoing> {
    const { request } = question;
    switch (question.type) {
      case 'check':
        return { type: 'checked', request, isSame: question.digest === (await this.digest()) };
      case 'list': {
        const ids = this.ids().filter((id) => id > question.after);
        const batch = this.#saved.pick(ids.slice(0, WIRE_LIMITS.batchLength));
        const listed = [...batch].map(([id, { length }]) => ({ id, size: length }));
        return { type: 'listed', request, listed };
      }
      case 'read': {
        const [records = new Map()] = batchesOf(this.#saved.pick(question.ids));
        return { type: 'found', request, records };
      }
    }
  }

  #list(): Listing {
    return (this.#listing ??= {
      ids: [...new Set([...this.#saved.records.keys(), ...this.#declined])].sort(),
    });
  }
}
