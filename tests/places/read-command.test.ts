import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const parley = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'client/cli/main.ts', ...args], {
    cwd: root,
    encoding: 'utf8',
  });

test('parley read prints one JSON object, whose counts add up', () => {
  const { status, stdout } = parley(
    'read',
    'fixtures/helsinki.pack',
    '--json',
    '--need',
    'no pizza',
    '--need',
    'ideally vegan',
  );
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report).toMatchObject({
    kind: 'places',
    total: 428,
    skipped: [],
    needs: [{ understood: 'No pizza' }, { required: false }],
  });
  expect(report.out).toBeGreaterThan(0);
  expect(report.works + report.unverified + report.out).toBe(428);
  expect(report.facets).toContainEqual(
    expect.objectContaining({ name: 'Cuisine', unknown: report.unverified }),
  );
});

test('a need that is not applied has suggestions, and rules nothing out', () => {
  const needs = ['vegatarian', 'nut allergy', "I'm easy"].flatMap((text) => ['--need', text]);
  expect(
    JSON.parse(parley('read', 'fixtures/helsinki.pack', '--json', ...needs).stdout),
  ).toMatchObject({
    works: 428,
    unscreened: 428,
    needs: [
      { understood: null, suggestions: ['Vegetarian food'] },
      { understood: null, suggestions: [] },
    ],
    setAside: ["I'm easy"],
  });
});

test('a rule that no place has data for is a thing to ask, so places only may work', () => {
  const { stdout } = parley('read', 'fixtures/helsinki.pack', '--need', 'under 20 euros');
  expect(stdout).toContain('No place has data on this, so it is a thing to ask');
  expect(stdout).toContain('May work: 428 · unverified: 0 · out: 0');
});

test('a refusal exits non-zero, with its cause on standard error only', () => {
  expect(parley('read', 'package.json', '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('none of them'),
  });
  expect(parley('read', 'package.json', '--jsno')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--jsno'),
  });
});
