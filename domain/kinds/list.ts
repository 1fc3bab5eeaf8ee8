import type { Kind } from '../decision/kind.ts';

/** Every kind of decision. Each loads only when a room holds one. */
export const KINDS: ReadonlyMap<string, () => Promise<Kind>> = new Map<string, () => Promise<Kind>>(
  [
    ['place', async () => (await import('./place/kind.ts')).placeKind as Kind],
    ['trip', async () => (await import('./trip/kind.ts')).tripKind as Kind],
    ['crew', async () => (await import('./crew/kind.ts')).crewKind as unknown as Kind],
    ['cart', async () => (await import('./cart/kind.ts')).cartKind as unknown as Kind],
    ['time', async () => (await import('./time/kind.ts')).timeKind as Kind],
    ['report', async () => (await import('./report/kind.ts')).reportKind as Kind],
  ],
);
