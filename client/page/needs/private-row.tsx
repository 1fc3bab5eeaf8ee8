import { awaitedForDraw } from '@parley/domain/privacy/draw.ts';
import { isDrawToCome } from '@parley/domain/privacy/exposure.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { PRIVATE_ROW, useDecision } from '../decision/decision-context.ts';
import { Icon } from '../kit/icon.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { pressAndHold } from './press-and-hold.ts';

const BANDS = {
  few: say('rule out under a third, if any'),
  half: say('rule out about half'),
  most: say('rule out most'),
};

/** The one row for all quiet needs. Every room has it, so it says nothing of whether there are any. */
export function PrivateRow(): JSX.Element {
  const { decision, kindView, hold, isDrawHeld } = useDecision();
  const [isExplaining, setExplaining] = createSignal(false);
  const { picks, hasBallots } = decision().kind.process;
  const isDrawnInSight = (): boolean => !!kindView.options && !!decision().draw;

  function effect(): string {
    const { draw, folded, agreement } = decision();
    if (draw) return tell(BANDS[draw.record.band]);
    if (!hasBallots) return t('count unread, if there are any');
    return picks && !agreement && isDrawToCome(decision())
      ? t('count once {count} more person is done|count once {count} more people are done', {
          count: awaitedForDraw(folded),
        })
      : t('count when you all answer a proposal');
  }

  return (
    <li>
      <button
        type="button"
        class="item need"
        classList={{ held: isDrawHeld() }}
        aria-description={
          isDrawnInSight() ? t('Hold the space bar to see the shortlist without them.') : undefined
        }
        {...pressAndHold({
          hold: (isHeld) => hold(isHeld && isDrawnInSight() ? PRIVATE_ROW : undefined),
          tap: () => setExplaining(true),
        })}
      >
        <span class="avatar">
          <Icon shape="lock" />
        </span>
        <span class="grow">
          <strong>{t('Private needs')}</strong> <span class="hint">{effect()}</span>
        </span>
      </button>
      <Show when={isExplaining()}>
        <Sheet title={t('Private needs')} onClose={() => setExplaining(false)}>
          <p>
            {t(
              'Anyone can keep a need private. This row is always here, whether or not somebody has.',
            )}
          </p>
          <Show when={picks}>
            <p>
              {t(
                'What they rule out shows once three people are done, and again at every two more, so that nobody’s visit gives them away.',
              )}
            </p>
          </Show>
          <Show when={hasBallots}>
            <p>
              {t(
                'Every answer to a proposal goes with a nameless ballot. If one is a no, that shows with the last answer.',
              )}
            </p>
          </Show>
        </Sheet>
      </Show>
    </li>
  );
}
