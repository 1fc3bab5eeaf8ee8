import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { derive } from '@parley/domain/records/keys.ts';

const CIPHER = 'aes-256-gcm';
const FORMAT = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** How named values, in groups, lie in a store of keys and bytes. */
export interface Layout {
  /** What the keys of a group start with. */
  prefixOf(group: string): string;
  keyOf(group: string, name: string): string;
  pack(group: string, name: string, value: Uint8Array): Uint8Array;
  unpack(group: string, key: string, stored: Uint8Array): [name: string, value: Uint8Array];
}

export const PLAIN: Layout = {
  prefixOf: (group) => group,
  keyOf: (group, name) => group + name,
  pack: (_group, _name, value) => value,
  unpack: (group, key, stored) => [key.slice(group.length), stored],
};

/** Names are hidden too, because they hold the ids and addresses of rooms. */
export async function encryptedLayout(secret: Uint8Array): Promise<Layout> {
  const cipherKey = await derive(secret, 'store/values');
  const nameKey = await derive(secret, 'store/names');
  const hide = (text: string): string =>
    createHmac('sha256', nameKey).update(text).digest().subarray(0, 18).toString('base64url');
  const prefixOf = (group: string): string => `${FORMAT}/${hide(group)}/`;
  const keyOf = (group: string, name: string): string => prefixOf(group) + hide(group + name);

  return {
    prefixOf,
    keyOf,
    pack(group, name, value) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, cipherKey, nonce);
      cipher.setAAD(Buffer.from(keyOf(group, name)));
      const content = [cipher.update(serialize([name, value])), cipher.final()];
      return Buffer.concat([nonce, ...content, cipher.getAuthTag()]);
    },
    unpack(_, key, stored) {
      const decipher = createDecipheriv(CIPHER, cipherKey, stored.subarray(0, NONCE_BYTES));
      decipher.setAAD(Buffer.from(key)).setAuthTag(stored.subarray(-TAG_BYTES));
      const content = [decipher.update(stored.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
      return deserialize(Buffer.concat(content));
    },
  };
}
