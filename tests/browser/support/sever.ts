// What Safari does to a tab in the background: it ends all of its IndexedDB connections.
import type { BrowserContext, Page } from '@playwright/test';

/** Before the page loads. */
export const allowSevering = (target: Page | BrowserContext) =>
  target.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const connections: IDBDatabase[] = [];
    IDBFactory.prototype.open = function (...input) {
      const request = open.apply(this, input);
      request.addEventListener('success', () => connections.push(request.result));
      return request;
    };
    (window as any).severStore = () => connections.splice(0).forEach((each) => each.close());
  });

export const severStore = (page: Page) => page.evaluate(() => (window as any).severStore());
