import type { Answer } from '@parley/domain/eligibility/verdicts.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { JSX } from 'solid-js';
import { tell } from '../language.ts';

export const ANSWER_NAMES = {
  works: say('Works'),
  unverified: say('Unverified'),
  out: say('Ruled out'),
  unscreened: say('May work'),
};

/** A verdict in colour and shape: a disc, a ring, a cross, or a dotted ring. */
export function Mark(props: { answer: Answer }): JSX.Element {
  return (
    <span class={`mark ${props.answer}`} role="img" aria-label={tell(ANSWER_NAMES[props.answer])} />
  );
}
