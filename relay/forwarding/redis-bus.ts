import { randomBytes } from 'node:crypto';
import { storedName } from '../keeper/record-store.ts';
import { layoutOf, redisKey, type RedisConnection } from '../keeper/redis-connection.ts';
import type { Log } from '../log.ts';
import type { Bus } from './bus.ts';

const channelOf = (address: string): string => redisKey(storedName(address), 'frames');

/**
 * Sharded pub/sub. When a cluster moves a slot, it drops that slot's subscriptions, and ioredis
 * does not tell. So after any move or fault, a fresh connection subscribes to everything and takes
 * over. What is missed meanwhile, devices find by their next check.
 */
export class RedisBus implements Bus {
  readonly #publisher: RedisConnection;
  readonly #connect: () => Promise<RedisConnection>;
  readonly #log: Log;
  readonly #self = randomBytes(8);
  readonly #listeners = new Map<string, (frame: Uint8Array) => void>();
  /** The one in use, and while it is being replaced, the next. */
  readonly #subscribers = new Set<RedisConnection>();
  /** The cluster's layout under which all channels were subscribed to. Nothing after a fault. */
  #subscribedUnder: string | undefined;
  #isMending = false;
  #isClosed = false;

  constructor(publisher: RedisConnection, connect: () => Promise<RedisConnection>, log: Log) {
    this.#publisher = publisher;
    this.#connect = connect;
    this.#log = log;
  }

  async listen(address: string, hear: (frame: Uint8Array) => void): Promise<void> {
    const channel = channelOf(address);
    this.#listeners.set(channel, hear);
    await Promise.all(
      [...this.#subscribers].map((subscriber) =>
        subscriber.ssubscribe(channel).catch((error) => this.#distrust(subscriber, error)),
      ),
    );
  }

  stopListening(address: string): void {
    const channel = channelOf(address);
    this.#listeners.delete(channel);
    for (const subscriber of this.#subscribers)
      subscriber.sunsubscribe(channel).catch((error) => this.#report(error));
  }

  publish(address: string, frame: Uint8Array): void {
    this.#publisher
      .spublish(channelOf(address), Buffer.concat([this.#self, frame]))
      .catch((error) => this.#report(error));
  }

  isReady(): boolean {
    return this.#subscribedUnder !== undefined;
  }

  close(): void {
    this.#isClosed = true;
    for (const subscriber of this.#subscribers) this.#drop(subscriber);
  }

  /** Subscribes afresh if it must. To be called often. */
  async mend(): Promise<void> {
    if (this.#isMending) return;
    this.#isMending = true;
    try {
      const layout = await layoutOf(this.#publisher);
      if (layout !== this.#subscribedUnder) await this.#subscribeAfresh(layout);
    } catch (error) {
      this.#subscribedUnder = undefined;
      this.#report(error as Error);
    } finally {
      this.#isMending = false;
    }
  }

  async #subscribeAfresh(layout: string): Promise<void> {
    const fresh = await this.#connect();
    if (this.#isClosed || fresh.status !== 'ready') {
      fresh.disconnect();
      throw new Error('Redis cannot be reached.');
    }
    fresh.on('smessageBuffer', (channel: Buffer, message: Buffer) => this.#hear(channel, message));
    for (const event of ['close', '-node'])
      fresh.on(event, () => this.#distrust(fresh, new Error('A connection to Redis was lost.')));
    this.#subscribers.add(fresh);
    await Promise.all(
      [...this.#listeners.keys()].map((channel) => fresh.ssubscribe(channel)),
    ).catch((error) => this.#distrust(fresh, error));
    if (!this.#subscribers.has(fresh)) return;
    for (const old of this.#subscribers) if (old !== fresh) this.#drop(old);
    this.#subscribedUnder = layout;
  }

  #hear(channel: Buffer, message: Buffer): void {
    const { length } = this.#self;
    if (this.#self.equals(message.subarray(0, length))) return;
    this.#listeners.get(channel.toString())?.(message.subarray(length));
  }

  #distrust(subscriber: RedisConnection, error: Error): void {
    if (!this.#subscribers.has(subscriber)) return;
    this.#subscribedUnder = undefined;
    this.#report(error);
    this.#drop(subscriber);
  }

  #drop(subscriber: RedisConnection): void {
    this.#subscribers.delete(subscriber);
    subscriber.disconnect();
  }

  #report({ message }: Error): void {
    this.#log('error', 'bus_failed', { message });
  }
}
