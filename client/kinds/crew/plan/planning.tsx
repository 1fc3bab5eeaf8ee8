import { withdrawProposal } from '@parley/domain/commands/consent/proposals.ts';
import { nameOfTerms, stagePlan } from '@parley/domain/kinds/crew/commands/planning.ts';
import { lacksLinks } from '@parley/domain/kinds/crew/next-step.ts';
import { failuresIn } from '@parley/domain/kinds/crew/plan/checks.ts';
import { committedPlan, planInView } from '@parley/domain/kinds/crew/plan/rota.ts';
import { CANCELLED } from '@parley/domain/solving/solve.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';
import { createMemo, Show, type JSX, createSignal } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { reported, toast } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { SearchProgress } from '../../../solver/search-progress.tsx';
import { AllLinks } from '../people/all-links.tsx';
import { Confirmations } from '../people/confirmations.tsx';
import { useCrew } from '../use-crew.ts';

const MOST_TOLD = 3;

/** What is flagged, and the ways to make or mend a plan. */
export function Planning(): JSX.Element {
  const { crew, scene, session, decision, run, showSheet } = useCrew();
  const flagged = createMemo(() => failuresIn(crew().review).map(({ message }) => message));
  const [isSending, setSending] = createSignal(false);
  const plan = () => planInView(decision());
  const isBroken = (): boolean => flagged().length > 0;
  const isSettled = (): boolean => !!committedPlan(decision()) && !crew().staged && !isBroken();
  const hasGaps = (): boolean => crew().review.gaps.length > 0;
  const canSearch = (): boolean => crew().brief.resources.size > 0;
  const couldBeFuller = createMemo(() => hasGaps() && plan()?.provenFor !== nameOfTerms(scene()));
  const signUp = (): Promise<unknown> => run(stagePlan, { signUp: true });

  async function search(solve: 'repair' | 'afresh'): Promise<void> {
    const result = await session.run(stagePlan, { solve });
    if (!result.ok && result.code !== CANCELLED.code) reported(result);
    if (result.ok && result.value.unchanged) toast(t('The search found this same plan.'));
  }

  return (
    <Show when={crew().brief.jobs.size > 0}>
      <Show when={isBroken()}>
        <Notice tone="out" icon="alert" role="alert">
          {tell(inTurn(flagged(), MOST_TOLD))}
        </Notice>
      </Show>
      <div class="row wrap">
        <Show when={isBroken() && plan()?.signUp}>
          <Button small look="primary" onClick={signUp}>
            {t('Open those places to others')}
          </Button>
        </Show>
        <Show when={isSettled() && plan()?.signUp && hasGaps()}>
          <Button small look="primary" icon="share" onClick={() => showSheet('share')}>
            {t('Share the sheet')}
          </Button>
        </Show>
        <Show when={canSearch() && (isBroken() || !plan() || couldBeFuller())}>
          <Button
            small
            look={!plan() || (isBroken() && !plan()!.signUp) ? 'primary' : undefined}
            icon="search"
            onClick={() => search('repair')}
          >
            {isBroken()
              ? t('Repair the plan')
              : plan()
                ? t('Fill the open places')
                : t('Find a plan')}
          </Button>
        </Show>
        <Show when={!plan()}>
          <Button small icon="people" onClick={signUp}>
            {t('Let people sign up')}
          </Button>
        </Show>
        <Show when={isSettled() && crew().inForce.length + crew().news.size > 0}>
          <Button
            small
            look={lacksLinks(crew(), scene()) ? 'primary' : undefined}
            icon="share"
            onClick={() => setSending(true)}
          >
            {t('Links and answers')}
          </Button>
        </Show>
        <Show when={plan() && !plan()!.signUp}>
          <Button small onClick={() => search('afresh')}>
            {t('Plan afresh')}
          </Button>
        </Show>
        <Show when={committedPlan(decision()) && crew().staged}>
          {(staged) => (
            <Button small onClick={() => run(withdrawProposal, { proposal: staged().id })}>
              {t('Keep the settled plan')}
            </Button>
          )}
        </Show>
      </div>
      <SearchProgress />
      <Show when={isSending()}>
        <Sheet title={t('Links and answers')} onClose={() => setSending(false)}>
          <p class="hint">
            {t('Each volunteer has a link of their own, which opens on their shifts.')}
          </p>
          <Confirmations />
          <AllLinks />
        </Sheet>
      </Show>
    </Show>
  );
}
