import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { derive, SECRET_BYTES } from '@parley/domain/records/keys.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { Whereabouts } from './address.ts';
import { openAssistant, UNKNOWN_ADDRESS } from './assistant.ts';
import type { Assistant, AssistantOptions } from './assistant.ts';
import { IDLE_MS, KEPT_MS, UNUSED_KEPT_MS } from './limits.ts';

const FOLDER_NAME = /^1-[\da-f]{64}$/;
/** An empty file, there from the first use of an address on. */
const USED = 'used';

export interface AddressesOptions extends Pick<AssistantOptions, 'relayUrl' | 'tools'> {
  readonly data: string;
  readonly mostAddresses: number;
  readonly mostOpen: number;
}

/** A folder for each secret address. Its name is a hash, and the secret itself is never stored. */
export class Addresses {
  readonly #options: AddressesOptions;
  readonly #open = new Map<string, Promise<Result<Assistant>>>();
  readonly #ready = new Map<string, Assistant>();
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

  async assistantOf(text: string): Promise<Result<Assistant>> {
    const secret = Buffer.from(text, 'base64url');
    const folder = await this.#folderOf(secret);
    await this.#closing.get(folder);
    if (!this.#open.has(folder)) {
      if (!existsSync(folder)) return UNKNOWN_ADDRESS;
      if (!this.#makeSpace())
        return refuse('connector_busy', say('The server is busy. Try again shortly.'));
      this.#open.set(folder, this.#start(folder, secret));
    }
    return this.#open.get(folder)!;
  }

  /** Erases all that was stored for it. */
  async revoke(text: string): Promise<void> {
    await this.#close(await this.#folderOf(Buffer.from(text, 'base64url')), 'erase');
  }

  async closeIdle(now: number): Promise<void> {
    const idle = [...this.#ready].filter(([, it]) => (it.idleSince() ?? now) < now - IDLE_MS);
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
      const opened = await openAssistant({ ...this.#options, folder, secret });
      if (opened.ok) this.#ready.set(folder, opened.value);
      return opened;
    } finally {
      if (!this.#ready.has(folder)) this.#open.delete(folder);
    }
  }

  /** Closes the one that has been idle longest, if it must. */
  #makeSpace(): boolean {
    if (this.#open.size < this.#options.mostOpen) return true;
    const [longest] = [...this.#ready]
      .filter(([, it]) => it.idleSince() !== undefined)
      .sort(([, a], [, b]) => a.idleSince()! - b.idleSince()!);
    if (longest) void this.#close(longest[0]);
    return longest !== undefined;
  }

  #close(folder: string, then?: 'erase'): Promise<void> {
    const [earlier, opening] = [this.#closing.get(folder), this.#open.get(folder)];
    this.#open.delete(folder);
    this.#ready.delete(folder);
    const closing = (async () => {
      await earlier;
      const assistant = await opening;
      this.#ready.delete(folder);
      if (assistant?.ok) await assistant.value.close();
      if (then === 'erase') await rm(folder, { recursive: true, force: true });
    })().finally(() => this.#closing.get(folder) === closing && this.#closing.delete(folder));
    this.#closing.set(folder, closing);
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
