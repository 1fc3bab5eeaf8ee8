import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sourceFiles, wordingsIn } from './support/wordings.ts';

const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const GUIDE = filesIn('docs/guide');
const PAGES = ['README.md', 'CHANGELOG.md', 'NOTICE.md', ...GUIDE, ...filesIn('docs/reference')];

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```[^]*?^```/gm, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  found(proseOf(page).replace(/`.*?`/g, ''), /(?:\]\(|(?:src|href)=")([^)"]+)/g)
    .filter((link) => !/^\w+:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split('#');
      return { file: path ? join(dirname(page), path) : page, anchor };
    });

test.each(PAGES)('every link and picture in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page of the manual is in its index', () => {
  for (const folder of ['docs/guide', 'docs/reference']) {
    const index = `${folder}/README.md`;
    const listed = [index, ...linksOf(index).map(({ file }) => file)];
    expect(filesIn(folder).filter((page) => !listed.includes(page))).toEqual([]);
  }
});

test('what the guide sets in bold is in the page’s own words', () => {
  const labels = new Set(
    sourceFiles()
      .flatMap((path) => wordingsIn(path).wordings)
      // The guide gives "I paid {amount}" as "I paid".
      .map(({ english }) => english.split(' {')[0]),
  );
  const unknown = GUIDE.flatMap((page) =>
    found(proseOf(page), /\*\*(.+?)\*\*/g)
      .filter((label) => !labels.has(label))
      .map((label) => `${page}: ${label}`),
  );
  expect(unknown).toEqual([]);
});
