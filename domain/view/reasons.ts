import { answerAt, type Answer } from '../eligibility/verdicts.ts';
import { say, type Phrase } from '../words/phrase.ts';
import type { NeedView } from './decision-state.ts';
import { isBinding } from './situation.ts';

/** Why an option is on the shortlist. It never says “everyone”: only the ballots can tell that. */
export function reasonFor(
  option: number,
  needs: readonly NeedView[],
  likes: number,
  merit: Phrase | undefined,
): Phrase {
  const binding = needs.filter(isBinding);
  const wishes = needs.filter((need) => !need.required && !need.aside);
  const labels = (among: readonly NeedView[], ...answers: Answer[]): Phrase[] =>
    among
      .filter((need) => answers.includes(answerAt(need.verdicts, option)))
      .map((need) => need.label);
  const against = labels(binding, 'out');
  const open = labels(binding, 'unverified', 'unscreened');
  const met = labels(wishes, 'works');

  const parts = [
    against.length > 0
      ? say('Ruled out by: {need}', { need: against })
      : open.length > 0
        ? say('Still to check: {open}', { open })
        : binding.some((need) => need.source.from === 'member')
          ? say('Meets the shared needs')
          : undefined,
    met.length > 0 ? say('Also meets: {met}', { met }) : undefined,
    likes > 0 ? say('{count} like|{count} likes', { count: likes }) : undefined,
    merit,
  ];
  const [first = say('Nothing rules it out'), ...rest] = parts.filter((part) => part !== undefined);
  return rest.reduce((start, end) => say('{start} · {end}', { start, end }), first);
}
