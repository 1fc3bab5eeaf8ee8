import { describe, expect, it } from 'vitest';
import { tally } from '@parley/domain/eligibility/tally.ts';
import { verdictsFrom } from '@parley/domain/eligibility/verdicts.ts';
import { LOOK, looksOf } from './looks.ts';

const ANSWERS = { '+': 'works', '-': 'out', '?': 'unverified', '.': 'unscreened' };
const verdictsOf = (marks) => verdictsFrom(marks.length, (option) => ANSWERS[marks[option]]);

function need(id, marks, rest = {}) {
  const verdicts = verdictsOf(marks);
  return {
    id,
    verdicts,
    rung: 'shared',
    required: true,
    aside: false,
    mine: false,
    ...rest,
  };
}

function drawn(needs, { held } = {}) {
  const counted = needs.filter(({ id, required }) => required && id !== held);
  const { verdicts } = tally(
    4,
    counted.map((each) => each.verdicts),
  );
  return [...looksOf({ needs }, verdicts, held)].map((look) => Object.keys(LOOK)[look]);
}

describe('how places are drawn', () => {
  const vegan = need('vegan', '-+?+');

  it('marks for Ada only what her private need alone rules out', () => {
    const hers = need('hers', '--++', { rung: 'quiet', mine: true });
    expect(drawn([vegan, hers])).toEqual(['out', 'yours', 'unverified', 'works']);
    expect(drawn([vegan, hers], { held: 'vegan' })).toEqual(['yours', 'yours', 'works', 'works']);
  });

  it('tells a place that may work from one that does', () => {
    expect(drawn([vegan, need('near', '+.++')])).toEqual([
      'out',
      'unscreened',
      'unverified',
      'works',
    ]);
  });
});
