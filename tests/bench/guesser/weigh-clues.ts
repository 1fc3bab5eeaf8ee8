/** The clues about each suspect, and which of them it was. */
export interface Lineup {
  readonly clues: readonly (readonly number[])[];
  readonly truth: number;
}

const scoresOf = ({ clues }: Lineup, weights: number[]) =>
  clues.map((each) => each.reduce((sum, clue, at) => sum + clue * weights[at], 0));

/** Learns a weight for each clue by softmax regression, then tries them on other rooms. Ties count as a share. */
export function shareNamed(learning: readonly Lineup[], trying: readonly Lineup[]) {
  let weights = learning[0].clues[0].map(() => 0);
  for (let round = 0; round < 500; round++) {
    const slope = weights.map((weight) => -weight);
    for (const lineup of learning) {
      const odds = scoresOf(lineup, weights).map(Math.exp);
      const total = odds.reduce((sum, each) => sum + each);
      lineup.clues.forEach((clues, suspect) => {
        const error = Number(suspect === lineup.truth) - odds[suspect] / total;
        clues.forEach((clue, at) => (slope[at] += error * clue));
      });
    }
    weights = weights.map((weight, at) => weight + slope[at] / learning.length);
  }
  const credits = trying.map((lineup) => {
    const scores = scoresOf(lineup, weights);
    const best = scores.filter((score) => score === Math.max(...scores));
    return scores[lineup.truth] === best[0] ? 1 / best.length : 0;
  });
  return credits.reduce((sum, credit) => sum + credit, 0) / trying.length;
}
