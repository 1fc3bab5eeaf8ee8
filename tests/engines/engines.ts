import { test as base } from '../browser/support/story.ts';
import { lacks } from '../support/shared-data.ts';
import { hasEngines, startEngine, type Engine } from './webdriver.ts';

export const lacksEngines = (suite: string) =>
  lacks(suite, 'Firefox, geckodriver, WebKitWebDriver or xvfb-run', hasEngines);

/** Each in a zone of its own, so that nothing can agree by sharing one. */
export const test = base.extend<object, { firefox: Engine; webkit: Engine }>({
  firefox: [running('Firefox', 'Asia/Kathmandu'), { scope: 'worker' }],
  webkit: [running('WebKit', 'Pacific/Chatham'), { scope: 'worker' }],
});

function running(...which: Parameters<typeof startEngine>) {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  return async ({}, use: (engine: Engine) => Promise<void>) => {
    const engine = await startEngine(...which);
    await use(engine);
    await engine.close();
  };
}
