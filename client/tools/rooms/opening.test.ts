import { expect, it } from 'vitest';
import { openingLink, readOpening } from './opening.ts';

const opening = {
  kind: 'trip',
  title: 'Zoë’s (big) #1 trip & more + 50%',
  name: 'Ann',
  sample: false,
  isConnector: true,
  to: `${'A'.repeat(42)}Q`,
};
const link = openingLink('https://parley.example', opening);

it('reads an opening link back, with any punctuation that a chat left after it', () => {
  for (const after of ['', '.', ').']) expect(readOpening(link + after).value).toEqual(opening);
});

it('refuses one that is cut off anywhere, or newer', () => {
  for (let end = 0; end < link.length; end++)
    expect(readOpening(link.slice(0, end)).code).toBe('link_broken');
  expect(readOpening(link.replace(/1$/, '2')).code).toBe('link_too_new');
});
