import type { Host } from '@parley/client/sync/channel.ts';
import { expect, onTestFinished, vi } from 'vitest';

export const ROOM = 'an-address-for-a-room';

/** A stand-in for a sealed record: its label, padded. The gate turns away those called forged. */
export const record = (label: string, size = 512) => new TextEncoder().encode(label.padEnd(size));
export const labelOf = (sealed: Uint8Array) =>
  new TextDecoder().decode(sealed.subarray(0, 64)).trim();
export const numbered = (count: number, prefix = 'record', size = 512) =>
  Array.from({ length: count }, (_, at) => record(`${prefix} ${at}`, size));

export const eventually = <Value>(check: () => Value) =>
  vi.waitFor(check, { timeout: 40_000, interval: 10 });

export type Member = Awaited<ReturnType<typeof enter>>;

/** Opens a channel and notes all that it reports. */
export async function enter(
  host: Host,
  { address = ROOM, connect = true, sharesSocket = false } = {},
) {
  const gated: string[] = [];
  const seen: string[] = [];
  const opened = await host.openChannel({
    address,
    sharesSocket,
    async gate(sealed) {
      const labels = sealed.map(labelOf);
      gated.push(...labels);
      return labels.map((label) => !label.startsWith('forged'));
    },
    onRecords: (sealed) => void seen.push(...sealed.map(labelOf)),
    onStatus() {},
  });
  if (!opened.ok) throw new Error(opened.code);
  const channel = opened.value;
  onTestFinished(() => channel.close());
  if (connect) channel.connect();

  return {
    ...channel,
    gated,
    seen,
    write: async (...labels: string[]) =>
      expect(await channel.add(labels.map((label) => record(label)))).toMatchObject({ ok: true }),
    sees: (...labels: string[]) =>
      eventually(() => expect(seen.toSorted()).toEqual(labels.toSorted())),
    seesAll: (count: number) => eventually(() => expect(seen.length).toBe(count)),
    isInSync: () =>
      eventually(() => expect(channel.status()).toMatchObject({ link: 'live', unkept: 0 })),
  };
}
