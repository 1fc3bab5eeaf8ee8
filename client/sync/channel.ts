import type { Refusal, Result } from '@parley/domain/result.ts';

/** Whether sealed bytes open and verify. Only those that do are let in. */
export type Gate = (sealed: readonly Uint8Array[]) => Promise<boolean[]>;

export interface ChannelStatus {
  /** `live` once the first exchange with the keeper, a member or an empty relay is over. */
  readonly link: 'offline' | 'catching-up' | 'live';
  /** Whether the server has a keeper. Unknown until it has been reached. */
  readonly hasKeeper?: boolean;
  /**
   * Records saved here that the keeper has not acknowledged, the outbox included. Without a
   * keeper: those not yet seen on another device.
   */
  readonly unkept: number;
  /** How long the keeper remembers an idle address. */
  readonly keptForDays?: number;
  /** A store that failed, here or on the server, or a limit that the server enforced. */
  readonly trouble?: Refusal;
}

/** A growing set of sealed records at one address: saved here, and synced once connected. */
export interface Channel {
  /** Resolves when they are saved durably here. After a refusal, nothing was added. */
  add(sealed: readonly Uint8Array[]): Promise<Result<void>>;
  /**
   * Saves records whose author must stay unknown in the outbox. Each leaves in a frame of its
   * own, and enters the document only once acknowledged.
   */
  addUnlinked(sealed: readonly Uint8Array[]): Promise<Result<void>>;
  /** Those of `addUnlinked` that have not been acknowledged yet. */
  outbox(): Uint8Array[];
  status(): ChannelStatus;
  connect(): void;
  disconnect(): void;
  close(): Promise<void>;
  /** Closes, and deletes what this device saved at the address. */
  erase(): Promise<void>;
}

export interface ChannelOptions {
  readonly address: string;
  /**
   * For a mailbox, or a short look. It travels on the one socket that all such channels share, where
   * a room has a socket of its own.
   */
  readonly sharesSocket?: boolean;
  /** Sees every record once before it is let in: loaded, added, received or in the outbox. */
  readonly gate: Gate;
  /** Called with records once they are saved here, outbox and other tabs' records included. */
  onRecords(sealed: readonly Uint8Array[]): void;
  onStatus(): void;
}

/** Small values that stay on this device, such as keys (as bytes) and the list of rooms. */
export interface Vault {
  get(name: string): Promise<unknown>;
  /** Reads, changes and durably writes in one step, so tabs cannot race. `undefined` deletes. */
  update<Value>(name: string, change: (old: unknown) => Value): Promise<Result<Value>>;
  names(prefix: string): Promise<string[]>;
}

/** The storage and network that a device runs on: a browser, the command, or memory. */
export interface Host {
  readonly vault: Vault;
  /** Resolves, not yet connected, once all that was saved has gone to `onRecords`. */
  openChannel(options: ChannelOptions): Promise<Result<Channel>>;
}
