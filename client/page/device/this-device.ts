import type { Device } from '../../replica/device.ts';
import { createBrowserHost } from '../../storage/browser-host.ts';
import type { SyncedHost } from '../../sync/synced-host.ts';
import { systemChance } from '../../session/system.ts';

// Each names those after it too, so the order matters.
const BROWSERS = ['Edg', 'Firefox', 'Chrome', 'Safari'];
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];

const firstOf = (names: string[]): string | undefined =>
  names.find((name) => navigator.userAgent.includes(name));

export const device: Device & { readonly host: SyncedHost } = {
  host: createBrowserHost(),
  chance: systemChance,
  label: [firstOf(BROWSERS)?.replace('Edg', 'Edge'), firstOf(SYSTEMS)].filter(Boolean).join(', '),
};
