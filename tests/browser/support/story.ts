import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { startRelay, type TestRelay } from '../../support/relay.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

interface Story {
  /** Set with `test.use`. An object, because Playwright gives an array a meaning of its own. */
  server: { flags?: string[]; env?: Record<string, string> };
  relay: TestRelay;
  /** A blank tab in a browser of its own, on a phone unless `options` has a viewport. */
  person(options?: BrowserContextOptions): Promise<Page>;
}

/**
 * A story against a real relay that serves the built app. It fails if any page throws, breaks the
 * content security policy, or asks anything of a host other than loopback.
 */
export const test = base.extend<Story>({
  server: [{}, { option: true }],

  async relay({ server }, use) {
    const relay = await startRelay(server.flags, { env: server.env });
    await use(relay);
    await relay.stop();
  },

  async person({ browser, relay }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: relay.url,
        permissions: ['clipboard-read', 'clipboard-write'],
        reducedMotion: 'reduce',
        // It would fetch the whole app for each person. Stories about being offline allow it.
        serviceWorkers: 'block',
        ...(options.viewport ? {} : PHONE),
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (thrown) =>
        faults.push(thrown.error().stack || thrown.error().message),
      );
      context.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname))
          faults.push(`A request to ${request.url()}`);
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
