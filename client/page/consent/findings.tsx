import type { Answer } from '@parley/domain/eligibility/verdicts.ts';
import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { Mark } from '../kit/mark.tsx';
import { t, tell } from '../language.ts';

/** What needs and checks say against a proposal, or leave open. Those it passes are folded away. */
export function Findings(props: { proposal: ProposalView }): JSX.Element {
  const passed = createMemo(() =>
    props.proposal.checks.filter(({ verdict }) => verdict === 'works'),
  );
  const open = createMemo((): { answer: Answer; words: string; isSecret?: boolean }[] => [
    ...props.proposal.checks
      .filter(({ verdict }) => verdict !== 'works')
      .map(({ verdict, message }) => ({ answer: verdict, words: tell(message) })),
    ...props.proposal.answers
      .filter(({ answer }) => answer !== 'works')
      .map(({ answer, need: { label: need, mine, rung } }) => ({
        answer,
        isSecret: mine && rung === 'quiet',
        words:
          answer === 'out'
            ? t('Ruled out by: {need}', { need })
            : answer === 'unverified'
              ? t('Still to check: {need}', { need })
              : t('May work: {need}', { need }),
      })),
  ]);

  return (
    <>
      <Show when={open().length > 0}>
        <ul class="findings" aria-label={t('Open questions')}>
          <Index each={open()}>
            {(finding) => (
              <li>
                <Mark answer={finding().answer} />
                <span>
                  {finding().words}
                  <Show when={finding().isSecret}>
                    {' · '}
                    <span class="yours">{t('Only you see this')}</span>
                  </Show>
                </span>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Show when={passed().length > 0}>
        <details>
          <summary>
            {t('Passes {count} check|Passes {count} checks', { count: passed().length })}
          </summary>
          <ul class="findings">
            <Index each={passed()}>
              {(check) => (
                <li>
                  <Mark answer="works" />
                  {tell(check().message)}
                </li>
              )}
            </Index>
          </ul>
        </details>
      </Show>
    </>
  );
}
