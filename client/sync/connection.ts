import { NO_ADDRESS } from '@parley/domain/wire/addressed.ts';
import type { Frame, Outgoing } from '@parley/domain/wire/frames.ts';
import { ASK_REQUEST, decodeFrame, encodeFrame } from '@parley/domain/wire/frames.ts';
import { setIfUndefined } from 'lib0/map';
import type { Dial, Socket } from './socket.ts';
import type { Cancel, Wait } from './waiting.ts';

const PING_AFTER_MS = 15_000;
/** Long enough for the largest frame on a slow phone. */
const GIVE_UP_AFTER_MS = 25_000;
const PROBE_MS = 4000;
const LINGER_MS = 2000;
const LONGEST_RETRY_MS = 15_000;
const STEADY_AFTER_MS = 5000;

/** One channel's share of the connection. It opens again whenever the socket does. */
export interface Line {
  onOpen(hello: Frame<'hello'>): void;
  onFrame(frame: Frame): void;
  onClose(reason: string): void;
}

/** One socket to the relay, kept open and watched for as long as any channel wants it. */
export class Connection {
  readonly #dial: Dial;
  readonly #wait: Wait;
  readonly #lines = new Map<string, Set<Line>>();
  #socket: Socket | undefined;
  #hello: Frame<'hello'> | undefined;
  #greetedAt = 0;
  #failures = 0;
  #requests = ASK_REQUEST;
  #pings: (() => void)[] = [];
  #cancelRedial: Cancel | undefined;
  #cancelWatch: Cancel | undefined;
  #cancelLinger: Cancel | undefined;

  constructor(dial: Dial, wait: Wait) {
    this.#dial = dial;
    this.#wait = wait;
  }

  /** What the relay said, while the socket is open. */
  get hello(): Frame<'hello'> | undefined {
    return this.#hello;
  }

  /** Returns how to leave. The line opens later, never during the call itself. */
  join(address: string, line: Line): () => void {
    const lines = setIfUndefined(this.#lines, address, () => new Set<Line>()).add(line);
    this.#cancelLinger?.();
    const hello = this.#hello;
    if (hello) queueMicrotask(() => this.#hello === hello && lines.has(line) && line.onOpen(hello));
    else if (!this.#socket && !this.#cancelRedial) this.#connect();

    return () => {
      lines.delete(line);
      if (lines.size > 0 || this.#lines.get(address) !== lines) return;
      this.#lines.delete(address);
      this.send(address, { type: 'leave' });
      if (this.#lines.size === 0) this.#lingerThenClose();
    };
  }

  send(address: string, frame: Outgoing): void {
    if (this.#hello) this.#socket!.send(address, encodeFrame(frame));
  }

  nextRequest(): number {
    return ++this.#requests;
  }

  /** Resolves once the relay has read all that was sent so far, or the socket has closed. */
  async drained(): Promise<void> {
    if (!this.#hello) return;
    this.send(NO_ADDRESS, { type: 'ping' });
    await new Promise<void>((resolve) => this.#pings.push(resolve));
  }

  /** For when the device wakes or its network changes: the socket may be dead, or now possible. */
  nudge(): void {
    this.#failures = 0;
    if (this.#hello) this.#probe(PROBE_MS);
    else if (this.#cancelRedial) this.#connect();
  }

  /** Gives the socket up, and tries for another after a while. */
  drop(reason = ''): void {
    if (!this.#socket) return;
    const wasOpen = this.#hello !== undefined;
    if (wasOpen && Date.now() - this.#greetedAt > STEADY_AFTER_MS) this.#failures = 0;
    this.close();
    // The spread keeps the devices of a restarted relay from all returning at once.
    const longest = Math.min(1000 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#cancelRedial = this.#wait(longest / 4, longest, () => this.#connect());
    if (wasOpen) for (const line of this.#allLines()) line.onClose(reason);
  }

  close(): void {
    for (const cancel of [this.#cancelRedial, this.#cancelWatch, this.#cancelLinger]) cancel?.();
    const socket = this.#socket;
    this.#socket = this.#hello = this.#cancelRedial = undefined;
    socket?.close();
    for (const resolve of this.#pings.splice(0)) resolve();
  }

  #lingerThenClose(): void {
    this.#cancelLinger = this.#wait(LINGER_MS, LINGER_MS, () => this.close());
  }

  #connect(): void {
    this.#cancelRedial?.();
    this.#cancelRedial = undefined;
    if (this.#lines.size === 0) return;
    const socket: Socket = this.#dial({
      onFrame: (address, frame) => this.#socket === socket && this.#receive(address, frame),
      onClose: (reason) => this.#socket === socket && this.drop(reason),
    });
    this.#socket = socket;
    this.#watch(PING_AFTER_MS, () => this.drop());
  }

  #receive(address: string, encoded: Uint8Array): void {
    const frame = decodeFrame(encoded);
    if (!frame) return this.drop('malformed_frame');
    this.#watch(PING_AFTER_MS, () => this.#probe(GIVE_UP_AFTER_MS));

    if (frame.type === 'ping') this.#pings.shift()?.();
    else if (frame.type !== 'hello') {
      for (const line of this.#lines.get(address) ?? []) line.onFrame(frame);
    } else if (!this.#hello) {
      this.#hello = frame;
      this.#greetedAt = Date.now();
      for (const line of this.#allLines()) line.onOpen(frame);
    }
  }

  /** Those that are there now, and still are when their turn comes. */
  *#allLines(): Generator<Line> {
    const all = [...this.#lines.values()].map((sharing) => [sharing, [...sharing]] as const);
    for (const [sharing, lines] of all) for (const line of lines) if (sharing.has(line)) yield line;
  }

  #probe(patience: number): void {
    void this.drained();
    this.#watch(patience, () => this.drop());
  }

  #watch(milliseconds: number, onSilence: () => void): void {
    this.#cancelWatch?.();
    this.#cancelWatch = this.#wait(milliseconds, milliseconds, onSilence);
  }
}
