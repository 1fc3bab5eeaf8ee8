// People who come one after another, and close the tab when they are through.
import type { Page } from '@playwright/test';
import { kept } from './room.ts';

/** Opens a tab in a person's browser, acts there, and closes it once the server has everything. */
export async function visit<Outcome>(
  person: Page,
  link: string,
  act: (tab: Page) => Promise<Outcome>,
) {
  const tab = await person.context().newPage();
  await tab.goto(link);
  const outcome = await act(tab);
  await kept(tab);
  await tab.close();
  return outcome;
}

/** Counts what a person's finger does. Opening the link is a tap too, and typing is not. */
export async function countTaps(person: Page) {
  const effort = { taps: 0, visits: 0 };
  const context = person.context();
  await context.exposeFunction('tapped', () => effort.taps++);
  await context.addInitScript(() =>
    addEventListener('pointerdown', () => (window as any).tapped(), true),
  );
  context.on('page', () => (effort.visits++, effort.taps++));
  return effort;
}
