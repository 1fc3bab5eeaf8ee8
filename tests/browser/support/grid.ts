// Painting a grid of times or dates.
import type { Page } from '@playwright/test';

export const cell = (page: Page, name: RegExp) => page.getByRole('gridcell', { name });

export async function centreOf(page: Page, name: RegExp) {
  const { x, y, width, height } = (await cell(page, name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: RegExp, to: RegExp) {
  await cell(page, from).hover();
  await page.mouse.down();
  const { x, y } = await centreOf(page, to);
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

export async function swipe(page: Page, from: RegExp, to: RegExp) {
  await cell(page, from).evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
