import { expect, test } from 'vitest';
import { spell } from './language.ts';
import { localeFor } from './locale.ts';

const evening = {
  instant: Date.UTC(2027, 2, 5, 19, 30),
  format: { day: 'numeric', month: 'long', hour: 'numeric', minute: 'numeric', timeZone: 'UTC' },
} as const;

test.each([
  ['en', 'de-DE', /^5 March.* 19:30$/],
  ['en', 'de', /^5 March.* 19:30$/],
  ['en', 'pl-PL', /^5 March.* 19:30$/],
  ['en', 'tr', /^5 March.* 19:30$/],
  ['en', 'en-US', /^March 5.* 7:30\sPM$/],
  ['en', 'es-US', /^March 5.* 7:30\sPM$/],
  ['de', 'en-US', /^5\. März.* 19:30$/],
])('%s in a browser set to %s writes dates as its region does', (language, home, written) => {
  expect(spell(evening, { locale: localeFor(language, home), translations: {} })).toMatch(written);
});
