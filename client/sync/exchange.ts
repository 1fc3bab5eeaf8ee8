import type { Frame, RefusalReason } from '@parley/domain/wire/frames.ts';
import { ASK_REQUEST, askBy } from '@parley/domain/wire/frames.ts';
import { batchesOf } from '@parley/domain/wire/paging.ts';
import type { Records, SealedId } from '@parley/domain/wire/sealed-id.ts';
import { CatchUp } from './catch-up.ts';
import type { Connection } from './connection.ts';
import type { Inventory } from './inventory.ts';
import { reconcile, type Outcome } from './reconcile.ts';
import type { SavedRecords } from './saved-records.ts';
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

/** A question that waits for its answer. */
interface Question {
  readonly request: number;
  /** Gives the other side its full time again. */
  beHopeful(): void;
  /** With nothing, if it was refused or no answer came. */
  end(answer?: Frame): void;
}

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
  #question: Question | undefined;
  #catchUp: CatchUp | undefined;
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

  /** The first round needs no `check`. On a room's socket, y-websocket has asked already. */
  start(hasAsked: boolean): void {
    void this.#runRound(() => this.ask(0, hasAsked));
  }

  /** Rounds go on as a keep-alive, and come sooner while anything is unacknowledged. */
  async #runRound(round: () => Promise<Outcome>): Promise<void> {
    const { savedRecords } = this.#parts;
    this.#nextRound = undefined;
    this.#isCalledFor = false;
    const outcome = await round();
    if (this.#state === 'ended') return;

    const isStuck = outcome === 'unsaved' || (outcome === 'unanswered' && this.hasKeeper);
    const hadBacklog = this.#state === 'starting' && outcome === 'sent';
    if (!isStuck && outcome !== 'alone') this.#state = 'running';
    if (outcome !== 'alone') this.sendOutbox(hadBacklog);
    this.#planRound(this.#pauseAfter(outcome));
    if (isStuck) return;
    this.#onCaughtUp();
    if (savedRecords.unkept === 0) this.#parts.onRefusal();
  }

  async check(digest: string): Promise<Frame<'checked' | 'alone'> | undefined> {
    if (this.#state === 'ended') return undefined;
    const { address, connection } = this.#parts;
    const request = connection.nextRequest();
    connection.send(address, { type: 'check', request, digest });
    const answer = await this.#answerTo(request);
    return answer?.type === 'checked' || answer?.type === 'alone' ? answer : undefined;
  }

  async ask(idPart: number, hasAsked = false): Promise<Outcome> {
    if (this.#state === 'ended') return 'unanswered';
    const { address, connection, savedRecords, inventory } = this.#parts;
    const send = (records: Records): Promise<void> => this.#send(records);
    const catchUp = new CatchUp({ savedRecords, inventory, hasKeeper: this.hasKeeper, send });
    this.#catchUp = catchUp;
    if (!hasAsked) connection.send(address, askBy(idPart, inventory.clients(idPart)));
    const answer = await this.#answerTo(ASK_REQUEST);
    this.#catchUp = undefined;
    const outcome = await catchUp.finish();
    if (answer?.type === 'page' || outcome === 'unsaved') return outcome;
    if (answer?.type === 'unfinished') return this.ask(idPart);
    return answer ? 'alone' : 'unanswered';
  }

  /** For records that were just written here. `isSent`: y-websocket has sent them. */
  async sendNew(records: Records, isSent: boolean): Promise<void> {
    if (!isSent) await this.#send(records);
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
        void this.sendNew(new Map([[id, sealed]]), false);
      };
      this.#leaving.set(id, waitToLeave(least, most, leave));
    }
  }

  receive(frame: Frame): void {
    const { address, savedRecords, inventory, connection, onRefusal } = this.#parts;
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
      case 'page':
        return this.#takePage(frame);
      case 'unfinished':
        return this.#catchUp && this.#question?.end(frame);
      case 'ask':
      case 'askByPart':
        return this.#catchUp?.sendWhatLacks(frame);
      case 'check':
      case 'list':
      case 'read':
        if (this.hasKeeper) return;
        if (savedRecords.unkept > 0) this.#confirmSoon();
        return void savedRecords
          .idle()
          .then(async () => connection.send(address, await inventory.answer(frame)));
      case 'refused':
        onRefusal(frame.reason);
        if (frame.request === this.#question?.request) this.#question.end();
        return this.#confirmSoon(true);
      case 'checked':
      case 'alone':
        if (frame.request === this.#question?.request) this.#question.end(frame);
    }
  }

  end(): void {
    this.#state = 'ended';
    this.#nextRound?.cancel();
    this.#question?.end();
    for (const cancel of this.#leaving.values()) cancel();
  }

  #answerTo(request: number): Promise<Frame | undefined> {
    const patience = this.hasKeeper
      ? PATIENCE_MS.keeper
      : Math.min(PATIENCE_MS.member * (1 + this.#fruitlessRounds), PATIENCE_MS.keeper);
    return new Promise((resolve) => {
      let cancel: Cancel | undefined;
      const end = (answer?: Frame): void => {
        cancel?.();
        this.#question = undefined;
        resolve(answer);
      };
      const beHopeful = (): void => {
        cancel?.();
        cancel = this.#parts.wait(patience, patience, end);
      };
      this.#question = { request, beHopeful, end };
      beHopeful();
    });
  }

  #takePage(page: Frame<'page'>): void {
    const question = this.#question;
    if (question?.request !== ASK_REQUEST) return;
    if (page.records.length === 0) return question.end(page);
    question.beHopeful();
    void this.#catchUp!.takePage(page.records).then((isSaved) => {
      if (isSaved || this.#question !== question) return;
      // The rest could not be saved either. The next round joins again.
      this.#parts.connection.send(this.#parts.address, { type: 'leave' });
      question.end();
    });
  }

  async #send(records: Records): Promise<void> {
    const { address, connection } = this.#parts;
    let sent = 0;
    for (const batch of batchesOf(records)) {
      if (this.#state === 'ended') return;
      connection.send(address, { type: 'records', records: batch });
      if (++sent % FRAMES_IN_FLIGHT === 0) await connection.drained();
    }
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
    const { savedRecords, inventory, wait } = this.#parts;
    const round = (): Promise<Outcome> => reconcile(savedRecords, inventory, this);
    const cancel = wait(inMs * 0.75, inMs, () => void this.#runRound(round));
    this.#nextRound = { inMs, cancel };
  }
}
