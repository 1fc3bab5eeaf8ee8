// A member in any engine. They tap and type, and an agent of theirs does the long parts.
import { expect, type Page } from '@playwright/test';
import type { Engine } from './webdriver.ts';

type Browser = Pick<Engine, 'name' | 'goto' | 'reload' | 'evaluate' | 'click' | 'type'>;

export const browserOf = (name: string, page: Page): Browser => ({
  name: name as Browser['name'],
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  evaluate: (code, input) => page.evaluate(`(${code})(${JSON.stringify(input)})`),
  click: (xpath) => page.locator(xpath).first().click(),
  type: (xpath, text) => page.locator(xpath).first().fill(text),
});

/** Stands in for WebMCP, which only Chromium has. The next screen offers its tools to it. */
function listen() {
  const page = window as any;
  Object.assign(page, { tools: new Map(), faults: [] });
  const registerTool = async (tool, { signal }) => {
    page.tools.set(tool.name, tool);
    signal.addEventListener('abort', () => {
      if (page.tools.get(tool.name) === tool) page.tools.delete(tool.name);
    });
  };
  Object.defineProperty(document, 'modelContext', { value: { registerTool } });
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (it: any) =>
      page.faults.push(`${it.message ?? it.reason ?? it.blockedURI}`),
    );
}

export function memberIn(browser: Browser) {
  const text = (): Promise<string> => browser.evaluate(() => document.body.innerText);

  async function call(tool: string, input: object = {}): Promise<any> {
    await expect
      .poll(() => browser.evaluate(() => [...(window as any).tools.keys()]), browser.name)
      .toContain(tool);
    const answer = await browser.evaluate(
      ([name, json]) =>
        (window as any).tools.get(name).execute(JSON.parse(json)).then(JSON.stringify),
      [tool, JSON.stringify(input)],
    );
    return JSON.parse(answer);
  }

  return {
    ...browser,
    text,
    call,
    listen: () => browser.evaluate(listen),
    faults: () => browser.evaluate(() => (window as any).faults),
    sees: (words: string) => expect.poll(text, browser.name).toContain(words),
    tap: (words: string) =>
      browser.click(
        `//*[self::button or self::a][normalize-space()="${words}" or @aria-label="${words}" or .//strong="${words}"]`,
      ),
    fill: (label: string, words: string) =>
      browser.type(`//label[contains(., "${label}")]//input`, words),
    /** Another's change may come between reading the revision and writing. */
    async write(tool: string, input: object = {}) {
      let result;
      await expect(async () => {
        result = await call(tool, { revision: (await call('sync_session')).revision, ...input });
        expect(result, `${browser.name}: ${JSON.stringify(result)}`).toMatchObject({ ok: true });
      }).toPass({ timeout: 20_000 });
      return result as any;
    },
  };
}
