import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionsNamed } from '../decision/named-options.ts';
import { answerAt, verdictsFrom } from '../eligibility/verdicts.ts';
import { coverEverything } from './cover-everything.ts';
import { verdictsCovered } from './coverage.ts';
import { fingerprintsOf } from './fingerprints.ts';

const listOf = (size, amended, stamp) => ({
  size,
  amended,
  edition: 'first',
  idAt: String,
  positionOf: Number,
  stampAt: (option) => (amended.includes(option) ? stamp : 'as published'),
});

test('verdicts travel unchanged, but for options whose facts have changed since', () => {
  const answer = fc.constantFrom('works', 'unverified', 'out', 'unscreened');
  const travels = fc.property(fc.array(answer, { maxLength: 100, size: 'max' }), (answers) => {
    const size = answers.length;
    const amended = [...answers.keys()].filter((option) => option % 7 === 3);
    const coverage = coverEverything(
      listOf(size, amended, 'once'),
      verdictsFrom(size, (option) => answers[option]),
    );
    const readBy = (list) => answers.map((_, at) => answerAt(verdictsCovered(list, coverage), at));
    expect(readBy(listOf(size, amended, 'once'))).toEqual(answers);
    expect(readBy(listOf(size, amended, 'twice'))).toEqual(
      answers.map((each, at) => (amended.includes(at) ? 'unscreened' : each)),
    );
  });
  fc.assert(travels, { seed: 1 });
});

test('a map of the wrong length speaks of no option that is not there', () => {
  const read = (length) => {
    const bytes = new Uint8Array(length).fill(255);
    const map = { edition: 'first', low: bytes, high: bytes };
    return verdictsCovered(listOf(40, [], ''), { answers: [], map });
  };
  expect(read(99)).toEqual(verdictsFrom(40, () => 'out'));
  expect(read(1)).toEqual(verdictsFrom(40, (option) => (option < 8 ? 'out' : 'unscreened')));
});

test('with fingerprints, verdicts follow their options through an edit of the list', () => {
  const listed = (...items) =>
    optionsNamed(
      items.map(([id, name]) => ({ id, name })),
      items.join(),
    );
  const before = listed(['a', 'Alien'], ['h', 'Heat'], ['j', 'Jaws'], ['u', 'Up']);
  const answers = ['out', 'works', 'unverified', 'out'];
  const coverage = {
    ...coverEverything(
      before,
      verdictsFrom(4, (option) => answers[option]),
    ),
    fingerprints: fingerprintsOf(before),
  };
  const after = listed(['r', 'Rocky'], ['u', 'Up'], ['h', 'Heat'], ['j', 'Jaws 2']);
  const verdicts = verdictsCovered(after, coverage);
  expect([0, 1, 2, 3].map((at) => answerAt(verdicts, at))).toEqual([
    'unscreened',
    'out',
    'works',
    'unscreened',
  ]);
});
