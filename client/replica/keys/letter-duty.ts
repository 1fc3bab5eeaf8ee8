import { DAY } from '@parley/domain/calendar/days.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { ChannelStatus } from '../../sync/channel.ts';
import { Pause } from '../pause.ts';
import type { RoomCopy } from '../room-copy.ts';
import { amendRoom, type SavedRoom } from '../saved-room.ts';
import type { Delivery } from './deliveries.ts';
import { LetterSender, nameOf } from './letter-sender.ts';
import { isOwnBox } from './own-mailboxes.ts';
import { SpotCheck } from './spot-check.ts';

/** Up to so many mailboxes, every device fills them all and keeps them open. */
const FEW = 16;
/** How long a check waits: for the page to open, or for another device to finish its round. */
const TURNS = { onOpening: 4, afterNews: 40 };
/** Every mailbox is filled again this often within the time that the keeper remembers one. */
const ROUNDS_WHILE_KEPT = 3;

/**
 * Decides which of the letters that a room owes this device sends. Of many, it sends its own share
 * once, and all of them only if a spot check finds one missing, or the keeper might soon forget.
 */
export class LetterDuty {
  readonly #copy: RoomCopy;
  readonly #onChange: () => void;
  readonly #sender: LetterSender;
  readonly #check: SpotCheck;
  readonly #pause: Pause;
  readonly #postedEarlier: ReadonlySet<string>;
  #stage: 'waiting' | 'checked' | 'filling' = 'waiting';
  #turns = TURNS.onOpening;
  #occasion: string | undefined;
  #owedBefore = 0;
  #filledAt: number | undefined;

  constructor(copy: RoomCopy, onChange: () => void) {
    const { device, self } = copy;
    this.#copy = copy;
    this.#onChange = onChange;
    this.#sender = new LetterSender(copy, onChange);
    this.#check = new SpotCheck(device, onChange);
    this.#pause = new Pause(onChange);
    this.#postedEarlier = new Set(self.saved.posted);
    this.#filledAt = self.saved.filledAt;
  }

  get unkept(): number {
    return this.#sender.unkept;
  }

  /** `mail` is the status of this device's own mailbox. */
  async advance(
    due: readonly Delivery[],
    mail: ChannelStatus,
    turnMs: number,
  ): Promise<Result<unknown>> {
    const hasKeeper = mail.hasKeeper !== false;
    const owed = due.filter((it) => !it.isSpare && !this.#sender.hasTold(it));
    if (!hasKeeper || owed.length <= FEW) {
      await this.beginAgain();
      return this.#send(due.map(leftOpen), hasKeeper);
    }

    const { keys, invitations } = this.#copy.roster;
    const occasion = [keys.length, invitations.size].join();
    const isNews = occasion !== (this.#occasion ?? occasion);
    this.#occasion = occasion;
    if (isNews) this.#turns = TURNS.afterNews;
    // While devices are still turning up under the key, its maker is still at work.
    if (owed.length < this.#owedBefore) this.#pause.reset();
    this.#owedBefore = owed.length;
    if (isNews) await this.beginAgain();

    const sent = await this.#send(
      due.filter((it) => this.#isToSend(it)),
      hasKeeper,
    );
    if (!sent.ok || mail.link !== 'live' || !this.#sender.isDone) return sent;
    if (this.#stage === 'filling') return this.#endRound();
    if (this.#stage === 'checked' || !this.#pause.isOverAfter(this.#turns * turnMs)) return sent;

    const filled = this.#isRoundDue(mail)
      ? ok(false)
      : await this.#check.areFilled(
          owed.filter((it) => !it.staysOpen && !isOwnBox(this.#copy, it.box)),
        );
    if (!filled.ok || filled.value === undefined) return filled;
    this.#stage = filled.value ? 'checked' : 'filling';
    this.#turns = TURNS.onOpening;
    if (!filled.value) this.#sender.forgetKeyLetters();
    this.#onChange();
    return filled;
  }

  /** The next check is due again. A keeper that was out of reach may have come back empty. */
  async beginAgain(): Promise<void> {
    this.#stage = 'waiting';
    this.#pause.reset();
    await this.#check.end();
  }

  async end(how: 'close' | 'erase'): Promise<void> {
    this.#pause.reset();
    await this.#check.end();
    await this.#sender.end(how);
  }

  #isToSend(delivery: Delivery): boolean {
    if (this.#stage === 'filling') return true;
    if (delivery.staysOpen) return !delivery.isOthers || this.#stage === 'checked';
    return !delivery.isOthers && !this.#postedEarlier.has(nameOf(delivery));
  }

  #isRoundDue({ keptForDays = Infinity }: ChannelStatus): boolean {
    const { roster, device } = this.#copy;
    const last = Math.max(this.#filledAt ?? 0, roster.keys.at(-1)!.by.at);
    return Math.abs(device.chance.now() - last) > (keptForDays * DAY) / ROUNDS_WHILE_KEPT;
  }

  #endRound(): Promise<Result<unknown>> {
    this.#stage = 'checked';
    const filledAt = (this.#filledAt = this.#copy.device.chance.now());
    return this.#amend(() => ({ filledAt }));
  }

  async #send(deliveries: readonly Delivery[], hasKeeper: boolean): Promise<Result<unknown>> {
    const sent = await this.#sender.advance(deliveries, hasKeeper);
    if (!sent.ok || sent.value.length === 0) return sent;
    const names = (type: string): string[] =>
      sent.value.filter(({ letter }) => letter.type === type).map(nameOf);
    const key = this.#copy.roster.keys.at(-1)!.value;
    return this.#amend(({ told, posted = [] }) => ({
      told: [...new Set([...told, ...names('notice')])],
      posted: [...new Set([...posted, ...names('key')])].filter((name) => name.endsWith(key)),
    }));
  }

  #amend(change: (old: SavedRoom) => Partial<SavedRoom>): Promise<Result<unknown>> {
    const { device, self } = this.#copy;
    return amendRoom(device.host.vault, self.saved.room, change);
  }
}

const leftOpen = (delivery: Delivery): Delivery =>
  delivery.letter.type === 'key' && !delivery.isSpare ? { ...delivery, staysOpen: true } : delivery;
