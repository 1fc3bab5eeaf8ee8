import { commitPlan, nameOfTerms } from '@parley/domain/kinds/crew/commands/planning.ts';
import { changesBetween, rotaOf } from '@parley/domain/kinds/crew/plan/rota.ts';
import type { Assignment } from '@parley/domain/kinds/crew/shapes.ts';
import type { CrewTypes } from '@parley/domain/kinds/crew/types.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t, tell } from '../../../page/language.ts';
import { useCrew } from '../use-crew.ts';

interface Props {
  readonly proposal: ProposalView<CrewTypes>;
}

const MOST_TOLD = 8;

/** What approving a plan would change, and whether a better one can exist. */
export function PlanSummary(props: Props): JSX.Element {
  const { crew, scene, decision } = useCrew();
  const changes = createMemo((): Phrase[] => {
    const { brief, inForce } = crew();
    if (decision().agreement || inForce.length === 0) return [];
    const { added, removed } = changesBetween(inForce, rotaOf(brief, props.proposal.content));
    const names = ({ job, resource }: Assignment) => ({
      job: brief.jobs.get(job)?.name ?? '?',
      name: brief.resources.get(resource)?.name ?? '?',
    });
    return [
      ...removed.map((each) => say('{name} comes off {job}.', names(each))),
      ...added.map((each) => say('{name} goes on {job}.', names(each))),
    ];
  });
  return (
    <>
      <Show when={changes().length > 0}>
        <p>{tell(inTurn(changes(), MOST_TOLD))}</p>
      </Show>
      <Show when={props.proposal.content.provenFor === nameOfTerms(scene())}>
        <p class="hint">{t('Best possible: no plan fills more places.')}</p>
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
