import { answerAt, type Verdicts } from '../eligibility/verdicts.ts';
import type { OptionList } from '../decision/options.ts';
import { targetAt, type Coverage } from './coverage.ts';

const CODES = ['unscreened', 'works', 'unverified', 'out'] as const;

export function coverEverything(options: OptionList, verdicts: Verdicts): Coverage {
  const amended = new Set(options.amended);
  const low = new Uint8Array((options.size + 7) >>> 3);
  const high = low.slice();
  const answers: Coverage['answers'] = [];
  for (let option = 0; option < options.size; option++) {
    const answer = answerAt(verdicts, option);
    if (answer === 'unscreened') continue;
    if (amended.has(option)) {
      answers.push([...targetAt(options, option), answer]);
    } else {
      const code = CODES.indexOf(answer);
      low[option >>> 3]! |= (code & 1) << (option & 7);
      high[option >>> 3]! |= (code >> 1) << (option & 7);
    }
  }
  return { answers, map: { edition: options.edition, low, high } };
}
