import * as v from 'valibot';
import { allAnswering, answerAt, setAnswer, VerdictSchema } from '../eligibility/verdicts.ts';
import type { Answer, Verdicts } from '../eligibility/verdicts.ts';
import type { OptionList } from '../decision/options.ts';
import { IdSchema } from '../room/decisions/bodies.ts';
import { earlierPositions } from './fingerprints.ts';

const BytesSchema = v.custom<Uint8Array>((value) => value instanceof Uint8Array);

/** An option's id and stamp, or a proposal's digest and no stamp. */
export const TargetSchema = v.tuple([IdSchema, v.string()]);
export type Target = v.InferOutput<typeof TargetSchema>;

/** Verdicts in a form that can travel, and that goes stale when the facts change. */
export const CoverageSchema = v.object({
  answers: v.array(v.tuple([IdSchema, v.string(), VerdictSchema])),
  /** Two bits for each option of an edition: 0 is unscreened, then works, unverified, out. */
  map: v.optional(v.object({ edition: v.string(), low: BytesSchema, high: BytesSchema })),
  /** Of the options that the map was made for. Kept with an agent's verdicts, and never shown. */
  fingerprints: v.optional(BytesSchema),
  /** It rules out this one option whatever its facts, and nothing else. */
  veto: v.optional(IdSchema),
});
export type Coverage = v.InferOutput<typeof CoverageSchema>;

export function targetAt(options: OptionList, option: number): Target {
  return [options.idAt(option), options.stampAt(option)];
}

/** Where a target stands in the list, or -1 if it is gone or its facts have changed. */
export function positionOfTarget(
  options: OptionList,
  [id, stamp]: readonly [string, string, ...unknown[]],
): number {
  const option = options.positionOf(id);
  return option >= 0 && options.stampAt(option) === stamp ? option : -1;
}

export function vetoVerdicts(options: OptionList, id: string): Verdicts {
  const verdicts = allAnswering(options.size, 'works');
  setAnswer(verdicts, options.positionOf(id), 'out');
  return verdicts;
}

export function verdictsCovered(options: OptionList, coverage: Coverage): Verdicts {
  const { veto, map, fingerprints, answers } = coverage;
  if (veto !== undefined) return vetoVerdicts(options, veto);
  const isOfThisList = map?.edition === options.edition;
  const verdicts = isOfThisList
    ? verdictsIn(map, options.size)
    : allAnswering(options.size, 'unscreened');
  if (isOfThisList) {
    for (const option of options.amended) setAnswer(verdicts, option, 'unscreened');
  } else if (map && fingerprints) {
    const earlier = verdictsIn(map, map.low.length * 8);
    for (const [option, then] of earlierPositions(options, fingerprints).entries())
      if (then !== undefined && then < earlier.size)
        setAnswer(verdicts, option, answerAt(earlier, then));
  }
  for (const answer of answers) setAnswer(verdicts, positionOfTarget(options, answer), answer[2]);
  return verdicts;
}

function verdictsIn(map: NonNullable<Coverage['map']>, size: number): Verdicts {
  const verdicts = allAnswering(size, 'unscreened');
  verdicts.unscreened.forEach((listed, at) => {
    const [low, high] = [wordAt(map.low, at) & listed, wordAt(map.high, at) & listed];
    verdicts.out[at] = low & high;
    verdicts.unverified[at] = high & ~low;
    verdicts.unscreened[at] = listed & ~(low | high);
  });
  return verdicts;
}

/** Bytes that are missing count as 0. */
function wordAt(bytes: Uint8Array, word: number): number {
  const at = word * 4;
  return bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
}

export function answerForDigest(coverage: Coverage, digest: string): Answer {
  return coverage.answers.find(([target]) => target === digest)?.[2] ?? 'unscreened';
}
