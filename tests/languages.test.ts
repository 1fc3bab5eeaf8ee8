import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '@parley/domain/words/language.ts';
import { LANGUAGES } from '@parley/domain/words/languages.ts';
import { describe, expect, test } from 'vitest';
import { ROOT, sourceFiles, wordingsIn } from './support/wordings.ts';

const found = sourceFiles().map((path) => wordingsIn(path));
const uses = found.flatMap(({ wordings }) => wordings);
const wordings = new Map(uses.map((wording) => [wording.key, wording]));
const translated = LANGUAGES.filter((language) => language !== ENGLISH);

const placeholdersIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(' ');

/** Fails with every line in full, ready to copy. */
function expectNone(heading, lines) {
  if (lines.length > 0) expect.fail([heading, ...lines].join('\n'));
}

test('the extractor finds wordings, and words that bypass them', () => {
  const { wordings: all, untranslatable } = wordingsIn(
    'example.tsx',
    `// say('A comment')
    const no = 'no, without';
    const page = <p class="hint" title={t('Hello {name}', { name: say(\`you\`) })}>· Parley</p>;
    say(wording);
    t('Glued ' + 'together');
    <p>Bare text</p>;
    <input aria-label="Bare label" placeholder={isNew ? t('New') : 'Old'} />;`,
  );
  expect(all.map(({ key }) => key)).toEqual(['Hello {name}', 'you', 'New']);
  expect(untranslatable).toEqual([
    'example.tsx:4 say(wording)',
    "example.tsx:5 t('Glued ' + 'together')",
    'example.tsx:6 Bare text',
    'example.tsx:7 "Bare label"',
    "example.tsx:7 {isNew ? t('New') : 'Old'}",
  ]);
});

test('every word that a person sees can be translated', () => {
  expectNone(
    'Pass each of these to say() or t() as one literal:',
    found.flatMap(({ untranslatable }) => untranslatable),
  );
});

test('every language file is listed', () => {
  expect(translated.map(({ locale }) => `${locale}.json`).sort()).toEqual(
    readdirSync(join(ROOT, 'domain/words/languages')).sort(),
  );
});

describe.each(translated)('$locale', ({ locale, translations }) => {
  const keys = Object.keys(translations);

  test('lacks nothing', () => {
    expectNone(
      `Translate these, and add them to ${locale}.json:`,
      [...wordings.values()]
        .filter(({ key }) => !Object.hasOwn(translations, key) || !translations[key])
        .map(
          ({ key, english, place }) =>
            `${JSON.stringify(key)}: ${JSON.stringify(english)}, (${place})`,
        ),
    );
  });

  test('has nothing unused', () => {
    expectNone(
      `Remove these from ${locale}.json:`,
      keys.filter((key) => !wordings.has(key)),
    );
  });

  test('keeps the placeholders in every form', () => {
    expectNone(
      'These need the same placeholders as their English:',
      keys.filter((key) => {
        // A form may spell out its count, as in “one place”.
        const counted = key.includes('|') ? '{count}' : '';
        const wanted = placeholdersIn(key + counted);
        return translations[key]
          .split('|')
          .some((form) => placeholdersIn(form + counted) !== wanted);
      }),
    );
  });

  test('has as many forms as the language has plurals', () => {
    const plurals = new Intl.PluralRules(locale).resolvedOptions().pluralCategories.length;
    expectNone(
      `These need ${plurals} forms if their English has two, and otherwise one:`,
      keys.filter(
        (key) => translations[key].split('|').length !== (key.includes('|') ? plurals : 1),
      ),
    );
  });

  test('is sorted', () => {
    expect(keys).toEqual(keys.toSorted());
  });
});
