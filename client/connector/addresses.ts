import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { derive, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { storeFailure } from '../storage/store-failure.ts';
import type { Whereabouts } from './address.ts';
import { openAssistant, UNKNOWN_ADDRESS } from './assistant.ts';
import type { Assistant, AssistantOptions } from './assistant.ts';
import { IDLE_MS, KEPT_MS, MOST_REQUESTS_AT_ONCE, UNUSED_KEPT_MS } from './limits.ts';
import { logFault } from './log-fault.ts';

const FOLDER_NAME = /^1-[\da-f]{64}$/;
/** An empty file, there from the first use of an address on. */
const USED = 'used';

const BUSY = refuse('connector_busy', say('The server is busy. Try again shortly.'));

export interface AddressesOptions extends Pick<AssistantOptions, 'relayUrl' | 'tools'> {
  readonly data: string;
  readonly mostAddresses: number;
  readonly mostOpen: number;
}

interface Open {
  readonly assistant: Promise<Result<Assistant>>;
  requests: number;
  lastUse: number;
}

/** A folder for each secret address. Its name is a hash, and the secret itself is never stored. */
export class Addresses {
  readonly #options: AddressesOptions;
  readonly #open = new Map<string, Open>();
  readonly #closing = new Map<string, Promise<void>>();

  constructor(options: AddressesOptions) {
    this.#options = options;
  }

  /** Gives the new secret. */
  async create(whereabouts: Whereabouts): Promise<Result<string>> {
    if ((await this.#folders()).length >= this.#options.mostAddresses)
      return refuse('connector_full', say('This server takes no more chat assistants.'));
    const secret = randomBytes(SECRET_BYTES);
    const folder = await this.#folderOf(secret);
    const assistant = await openAssistant({ ...this.#options, folder, secret });
    if (!assistant.ok) return assistant;
    const located = await assistant.value.locate(whereabouts).finally(assistant.value.close);
    return located.ok ? ok(secret.toString('base64url')) : located;
  }

  /** Keeps an address's assistant open while the work lasts, unless it is revoked. */
  async use<Value>(
    text: string,
    work: (assistant: Assistant) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    const secret = Buffer.from(text, 'base64url');
    const folder = await this.#folderOf(secret);
    // A revocation may come while an earlier closing is waited for.
    while (this.#closing.has(folder)) await this.#closing.get(folder);
    if (!this.#open.has(folder)) {
      if (!existsSync(folder)) return UNKNOWN_ADDRESS;
      if (!this.#makeSpace()) return BUSY;
      this.#open.set(folder, { assistant: this.#start(folder, secret), requests: 0, lastUse: 0 });
    }
    const open = this.#open.get(folder)!;
    if (open.requests >= MOST_REQUESTS_AT_ONCE) return BUSY;
    open.requests += 1;
    try {
      const assistant = await open.assistant;
      if (assistant.ok) return await work(assistant.value);
      if (this.#open.get(folder) === open) this.#open.delete(folder);
      return assistant;
    } finally {
      open.requests -= 1;
      open.lastUse = Date.now();
    }
  }

  /** Erases all that was stored for it. */
  async revoke(text: string): Promise<void> {
    await this.#close(await this.#folderOf(Buffer.from(text, 'base64url')), 'erase');
  }

  async closeIdle(now: number): Promise<void> {
    const idle = this.#unused().filter(([, { lastUse }]) => lastUse < now - IDLE_MS);
    await Promise.all(idle.map(([folder]) => this.#close(folder)));
  }

  async forgetAbandoned(now: number): Promise<void> {
    for (const folder of await this.#folders()) {
      const keptMs = existsSync(join(folder, USED)) ? KEPT_MS : UNUSED_KEPT_MS;
      const isAbandoned = (await stat(folder)).mtimeMs < now - keptMs;
      if (isAbandoned && !this.#open.has(folder)) await this.#close(folder, 'erase');
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((folder) => this.#close(folder)));
    await Promise.all(this.#closing.values());
  }

  async #start(folder: string, secret: Uint8Array): Promise<Result<Assistant>> {
    try {
      await writeFile(join(folder, USED), '');
      await utimes(folder, new Date(), new Date());
      return await openAssistant({ ...this.#options, folder, secret });
    } catch (error) {
      logFault(error);
      return storeFailure(error);
    }
  }

  /** Those that serve no request, the longest idle first. */
  #unused(): [folder: string, Open][] {
    return [...this.#open]
      .filter(([, { requests }]) => requests === 0)
      .sort(([, a], [, b]) => a.lastUse - b.lastUse);
  }

  /** Closes the one that has been idle longest, if it must. */
  #makeSpace(): boolean {
    if (this.#open.size < this.#options.mostOpen) return true;
    const [longest] = this.#unused();
    if (longest) this.#close(longest[0]).catch(logFault);
    return longest !== undefined;
  }

  #close(folder: string, then?: 'erase'): Promise<void> {
    const [earlier, open] = [this.#closing.get(folder), this.#open.get(folder)];
    this.#open.delete(folder);
    const closing = (async () => {
      await earlier;
      const assistant = await open?.assistant;
      if (assistant?.ok) await assistant.value.close();
    })().finally(() => then === 'erase' && rm(folder, { recursive: true, force: true }));
    const forget = (): void => {
      if (this.#closing.get(folder) === ended) this.#closing.delete(folder);
    };
    const ended = closing.then(forget, forget);
    this.#closing.set(folder, ended);
    return closing;
  }

  async #folderOf(secret: Uint8Array): Promise<string> {
    const name = Buffer.from(await derive(secret, 'store/folder')).toString('hex');
    return join(this.#options.data, `1-${name}`);
  }

  async #folders(): Promise<string[]> {
    const { data } = this.#options;
    return (await readdir(data)).filter((it) => FOLDER_NAME.test(it)).map((it) => join(data, it));
  }
}
