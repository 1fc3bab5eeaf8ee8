import { commitPlan, nameOfTerms } from '@parley/domain/kinds/crew/commands/planning.ts';
import { committedPlan, rotaOf } from '@parley/domain/kinds/crew/plan/rota.ts';
import type { CrewTypes } from '@parley/domain/kinds/crew/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';
import { Changes } from './changes.tsx';

interface Props {
  readonly proposal: ProposalView<CrewTypes>;
}

/** What approving a plan would change, and whether a better one can exist. */
export function PlanSummary(props: Props): JSX.Element {
  const { crew, scene, decision } = useCrew();
  const plan = () => props.proposal.content;
  const isProposed = (): boolean => !decision().agreement;
  return (
    <>
      <Show when={plan().signUp}>
        <p>{t('Anyone with the room’s link can take an open place that fits them.')}</p>
      </Show>
      <Show when={isProposed() && (crew().inForce.length > 0 || committedPlan(decision()))}>
        <Changes rota={rotaOf(crew().brief, plan())} />
      </Show>
      <Show when={isProposed() && plan().provenFor === nameOfTerms(scene())}>
        <p class="hint">
          {crew().review.gaps.length > 0
            ? t('Best possible: no open place can be filled without opening another.')
            : t('Best possible: every place is filled.')}
        </p>
      </Show>
    </>
  );
}

export function CommitButton(props: Props): JSX.Element {
  const { run } = useCrew();
  return (
    <Button
      class="grow"
      look="primary"
      onClick={() => run(commitPlan, { digest: props.proposal.digest })}
    >
      {t('Settle on it')}
    </Button>
  );
}
