import type { Locator, Page } from '@playwright/test';
import type { Build } from '../joining/builds.ts';
import { cached, cartAfter, poll, type Room } from '../joining/rooms.ts';
import { choice, crew, place, report, trip } from './rooms.ts';

export interface TappedKind {
  readonly name: string;
  readonly tap: string;
  /** In words: the usual size, and ten times that. */
  readonly sizes: [string, string];
  write(build: Build, scale: number): Promise<Room>;
  /** Finds what to tap in this turn, first opening whatever holds it. */
  reach(page: Page, turn: number): Promise<Locator> | Locator;
  /** Why the released main is not measured. */
  readonly notReleased?: string;
}

export const roomOf = (build: Build, kind: TappedKind, scale: number) =>
  cached(build, `${kind.name} × ${scale}`, () => kind.write(build, scale));

export const KINDS: TappedKind[] = [
  {
    name: 'place',
    tap: 'liking a place',
    sizes: ['5 people in Helsinki', '50 people in all of Berlin'],
    write: place,
    async reach(page, turn) {
      if (turn === 0) await page.locator('.shortlist .item').first().click();
      return page.locator('.option-card button', { hasText: 'Like' });
    },
  },
  {
    name: 'time',
    tap: 'marking a time',
    sizes: ['10 people', '100 people'],
    write: (build, scale) => poll(build, 10 * scale),
    reach: (page, turn) => page.locator('[role=grid] td').nth(8 + turn),
    notReleased: 'a mark did not save itself',
  },
  {
    name: 'trip',
    tap: 'wishing for an item',
    sizes: ['4 people and 30 items', '40 people and 300 items'],
    write: trip,
    async reach(page, turn) {
      await page.locator('.trip .choice label', { hasText: 'Catalogue' }).click();
      await page.locator('.trip [aria-label=Catalogue] .list .item').nth(turn).click();
      return page.locator('dialog .item', { hasText: 'I’d like it' });
    },
  },
  {
    name: 'crew',
    tap: 'answering for a shift',
    sizes: ['20 people and 10 jobs', '200 people and 100 jobs'],
    write: crew,
    reach: (page, turn) => page.locator(turn % 2 ? '.crew-no' : '.crew-yes').first(),
  },
  {
    name: 'cart',
    tap: 'ticking an item',
    sizes: ['20 weekly lists', '200 weekly lists'],
    write: (build, scale) => cartAfter(build, 20 * scale),
    reach: (page) => page.locator('.cart-line input:not(:checked)').first(),
  },
  {
    name: 'choice',
    tap: 'liking a choice',
    sizes: ['8 people and 10 choices', '80 people and 100 choices'],
    write: choice,
    reach: (page, turn) => page.locator('.poll-row .item').nth(turn),
    notReleased: 'there was no such kind',
  },
  {
    name: 'report',
    tap: 'backing a report',
    sizes: ['8 people and 10 reports', '80 people and 100 reports'],
    write: report,
    async reach(page, turn) {
      if (turn === 0) await page.locator('.item:has(.report-clamped)').first().click();
      return page.locator('dialog .checkbox', { hasText: 'I back this report' }).locator('input');
    },
  },
];
