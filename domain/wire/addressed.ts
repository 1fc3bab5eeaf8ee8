// On the socket that many addresses share, each frame travels behind its address.
import { decodeUtf8, encodeUtf8 } from 'lib0/string';
import { ADDRESS_PATTERN } from './limits.ts';

/** For `hello` and `ping`, which are about the socket itself. */
export const NO_ADDRESS = '';

export function withAddress(address: string, frame: Uint8Array): Uint8Array {
  const message = new Uint8Array(1 + address.length + frame.length);
  message[0] = address.length;
  message.set(encodeUtf8(address), 1);
  message.set(frame, 1 + address.length);
  return message;
}

/** Nothing, if the message starts with no address. */
export function splitAddress(
  message: Uint8Array,
): [address: string, frame: Uint8Array] | undefined {
  const end = 1 + (message[0] ?? 0);
  const characters = message.subarray(1, end);
  if (characters.some((byte) => byte > 127)) return undefined;
  const address = decodeUtf8(characters);
  if (address !== NO_ADDRESS && !ADDRESS_PATTERN.test(address)) return undefined;
  return [address, message.subarray(end)];
}
