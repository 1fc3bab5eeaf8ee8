import type { Answer, Frame, RefusalReason } from '@parley/domain/wire/frames.ts';
import { batchesOf } from '@parley/domain/wire/paging.ts';
import type { SealedId } from '@parley/domain/wire/sealed-id.ts';
import type { Connection } from './connection.ts';
import type { SavedRecords } from './saved-records.ts';
import type { Inventory } from './inventory.ts';
import { reconcile, type OpenQuestion, type Outcome } from './reconcile.ts';
import type { Cancel, Wait } from './waiting.ts';

/** Below the 30 s of silence after which y-websocket gives a socket up. */
const KEEP_ALIVE_MS = 20_000;
const FIRST_RETRY_MS = 500;
const PATIENCE_MS = { keeper: 25_000, member: 5000 };
/** Every device draws from the same spread, so a delay says nothing about who waited. */
const OUTBOX_DELAY_MS = [100, 1500] as const;
/** Signed records that were made offline show that their author has just come back. */
const OUTBOX_DELAY_AFTER_BACKLOG_MS = [2000, 10_000] as const;
/** Frames sent before waiting for the relay to have read them. */
const FRAMES_IN_FLIGHT = 3;

export interface ExchangeParts {
  readonly address: string;
  readonly savedRecords: SavedRecords;
  readonly inventory: Inventory;
  readonly connection: Connection;
  readonly wait: Wait;
  /** For a record's delay in the outbox. */
  readonly waitToLeave: Wait;
  /** With nothing, once what was refused has gone through. */
  onRefusal(reason?: RefusalReason): void;
}

/** One channel's dealings with the relay, from joining until the line closes. */
export class Exchange {
  readonly hasKeeper: boolean;
  readonly #parts: ExchangeParts;
  readonly #onCaughtUp: () => void;
  readonly #leaving = new Map<SealedId, Cancel>();
  #inbox: Uint8Array[] = [];
  #question: { request: number; answer(frame?: Answer): void } | undefined;
  #nextRound: { inMs: number; cancel: Cancel } | undefined;
  #fruitlessRounds = 0;
  /** Whether another round was called for while this one ran. */
  #isCalledFor = false;
  #state: 'starting' | 'running' | 'ended' = 'starting';

  constructor(parts: ExchangeParts, hasKeeper: boolean, onCaughtUp: () => void) {
    this.#parts = parts;
    this.hasKeeper = hasKeeper;
    this.#onCaughtUp = onCaughtUp;
    if (!hasKeeper) parts.inventory.forgetDeclined();
  }

  /** Reconciles now, and from then on as a keep-alive: sooner while anything is unacknowledged. */
  async runRound(): Promise<void> {
    const { savedRecords, inventory } = this.#parts;
    this.#nextRound = undefined;
    this.#isCalledFor = false;
    const outcome = await reconcile(savedRecords, inventory, this);
    if (this.#state === 'ended') return;

    const isStuck = outcome === 'unsaved' || (outcome === 'unanswered' && this.hasKeeper);
    const hadBacklog = this.#state === 'starting' && outcome === 'sent';
    if (!isStuck && outcome !== 'alone') this.#state = 'running';
    if (outcome !== 'alone') this.sendOutbox(hadBacklog);
    this.#planRound(this.#pauseAfter(outcome));
    if (isStuck) return;
    if (savedRecords.unkept === 0) this.#parts.onRefusal();
    this.#onCaughtUp();
  }

  ask(question: OpenQuestion): Promise<Answer | undefined> {
    if (this.#state === 'ended') return Promise.resolve(undefined);
    const { address, connection, wait } = this.#parts;
    const request = connection.nextRequest();
    const patience = this.hasKeeper
      ? PATIENCE_MS.keeper
      : Math.min(PATIENCE_MS.member * (1 + this.#fruitlessRounds), PATIENCE_MS.keeper);
    return new Promise((resolve) => {
      const answer = (frame?: Answer): void => {
        cancel();
        this.#question = undefined;
        resolve(frame);
      };
      const cancel = wait(patience, patience, answer);
      this.#question = { request, answer };
      connection.send({ ...question, address, request });
    });
  }

  async send(sealed: readonly Uint8Array[]): Promise<void> {
    const { address, connection } = this.#parts;
    let sent = 0;
    for (const records of batchesOf(sealed)) {
      if (this.#state === 'ended') return;
      connection.send({ type: 'records', address, records });
      if (++sent % FRAMES_IN_FLIGHT === 0) await connection.drained();
    }
  }

  async sendNew(sealed: readonly Uint8Array[]): Promise<void> {
    await this.send(sealed);
    this.#confirmSoon();
  }

  /** Each record leaves alone, after a delay of its own, in a frame like any other. */
  sendOutbox(hadBacklog = false): void {
    if (this.#state !== 'running') return;
    const { savedRecords, waitToLeave } = this.#parts;
    const [least, most] = hadBacklog ? OUTBOX_DELAY_AFTER_BACKLOG_MS : OUTBOX_DELAY_MS;
    for (const [id, sealed] of savedRecords.outbox()) {
      if (this.#leaving.has(id)) continue;
      const leave = (): void => {
        this.#leaving.delete(id);
        if (!savedRecords.outbox().has(id)) return;
        savedRecords.noteLeaving(id);
        void this.send([sealed]).then(() => this.#confirmSoon());
      };
      this.#leaving.set(id, waitToLeave(least, most, leave));
    }
  }

  receive(frame: Frame): void {
    const { savedRecords, inventory, connection, onRefusal } = this.#parts;
    switch (frame.type) {
      case 'records':
        // Frames that arrive during one write share the next.
        if (this.#inbox.length === 0)
          void savedRecords.receive(
            () => this.#inbox.splice(0),
            this.hasKeeper ? 'broadcast' : 'peer',
          );
        this.#inbox.push(...frame.records);
        return;
      case 'kept':
        onRefusal();
        return void savedRecords.settle(frame.ids);
      case 'check':
      case 'ask':
        if (this.hasKeeper) return;
        if (savedRecords.unkept > 0) this.#confirmSoon();
        return void savedRecords
          .idle()
          .then(async () => connection.send(await inventory.answer(frame)));
      case 'refused':
        onRefusal(frame.reason);
        if (frame.request === this.#question?.request) this.#question.answer();
        return this.#confirmSoon(true);
      case 'checked':
      case 'page':
      case 'alone':
        if (frame.request === this.#question?.request) this.#question.answer(frame);
    }
  }

  end(): void {
    this.#state = 'ended';
    this.#nextRound?.cancel();
    this.#question?.answer();
    for (const cancel of this.#leaving.values()) cancel();
  }

  #pauseAfter(outcome: Outcome): number {
    const isDone =
      outcome === 'alone'
        ? !this.#isCalledFor
        : outcome === 'same' && this.#parts.savedRecords.unkept === 0;
    if (!isDone) return this.#retryPause(this.#fruitlessRounds++);
    this.#fruitlessRounds = 0;
    return KEEP_ALIVE_MS;
  }

  #retryPause(rounds: number): number {
    return Math.min(FIRST_RETRY_MS * 2 ** rounds, KEEP_ALIVE_MS);
  }

  /** Without a keeper no acknowledgement comes, and only a round shows that a record arrived. */
  #confirmSoon(isNeeded = !this.hasKeeper): void {
    if (!isNeeded) return;
    this.#isCalledFor = true;
    const pause = this.#retryPause(this.#fruitlessRounds);
    if (this.#nextRound && this.#nextRound.inMs > pause) this.#planRound(pause);
  }

  #planRound(inMs: number): void {
    if (this.#state === 'ended') return;
    this.#nextRound?.cancel();
    const cancel = this.#parts.wait(inMs * 0.75, inMs, () => void this.runRound());
    this.#nextRound = { inMs, cancel };
  }
}
