/** WebCrypto's types ask for proof that the memory is not shared. Ours never is. */
export const unshared = (bytes: Uint8Array): Uint8Array<ArrayBuffer> =>
  bytes as Uint8Array<ArrayBuffer>;
