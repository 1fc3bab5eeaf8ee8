/// <reference types="webmcp-types" />
import { onCleanup } from 'solid-js';
import type { LiveTools } from '../../tools/live-tools.ts';

/**
 * Offers these tools to the browser's agent for as long as the calling component is shown.
 * Without WebMCP, none of their code is loaded.
 */
export function offerTools(open: () => Promise<LiveTools>): void {
  const browser = document.modelContext;
  if (!browser) return;
  let withdraw: (() => void) | undefined;
  let isShown = true;
  onCleanup(() => {
    isShown = false;
    withdraw?.();
  });
  void Promise.all([import('../../tools/webmcp.ts'), open()]).then(([{ publishOn }, liveTools]) => {
    if (isShown) withdraw = publishOn(browser, liveTools);
  });
}
