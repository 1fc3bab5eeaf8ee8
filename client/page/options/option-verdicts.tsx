import { answerNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { answerAt, type Verdict } from '@parley/domain/eligibility/verdicts.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { createResource, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { ANSWER_NAMES, Mark } from '../kit/mark.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

interface OptionVerdictsProps {
  readonly option: number;
  /** More to show under a need's fact, such as a way to correct it. */
  extra?(need: NeedView): JSX.Element;
}

/** What each need says of one option, with the fact behind it. */
export function OptionVerdicts(props: OptionVerdictsProps): JSX.Element {
  const { decision } = useDecision();
  const bears = ({ aside, test, source, verdicts }: NeedView): boolean => {
    const isVeto =
      test?.by === 'veto' ||
      (source.from === 'effect' && source.effect.coverage.veto !== undefined);
    return (
      !aside &&
      (answerAt(verdicts, props.option) !== 'works' || (!isVeto && source.from !== 'terms'))
    );
  };
  return (
    <ul class="list long" aria-label={t('What each need says')}>
      <Index each={decision().needs.filter(bears)}>
        {(need) => <NeedVerdict need={need()} option={props.option} extra={props.extra} />}
      </Index>
    </ul>
  );
}

function NeedVerdict(props: OptionVerdictsProps & { need: NeedView }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const answer = () => answerAt(props.need.verdicts, props.option);
  const [fact] = createResource(
    () => ({ need: props.need, option: props.option, view: decision() }),
    async ({ need: { test }, option, view }): Promise<Phrase> => {
      if (test?.by === 'rule') return view.kind.needs!.explain(test.rule, option, view.scene);
      if (answer() === 'unscreened') return say('Its owner’s ballot will tell.');
      if (test?.by !== 'people') return ANSWER_NAMES[answer()];
      return answer() === 'unverified'
        ? say('The data cannot tell. Do you know?')
        : say('Answered by a person.');
    },
  );
  const reply = (verdict: Verdict): Promise<unknown> =>
    run(answerNeed, {
      need: props.need.id,
      option: decision().options.idAt(props.option),
      verdict: verdict === answer() ? 'unverified' : verdict,
    });

  return (
    <li class="item">
      <Mark answer={answer()} />
      <div class="grow">
        <span>
          {tell(props.need.label)}{' '}
          <Show when={!props.need.required}>
            <span class="tag">{t('Nice to have')}</span>
          </Show>{' '}
          <Show when={props.need.mine && props.need.rung !== 'shared'}>
            <span class="tag yours">
              <Icon shape="lock" />
              {t('Only you')}
            </span>
          </Show>
        </span>
        <span class="hint">{fact.latest && tell(fact.latest)}</span>
        {props.extra?.(props.need)}
      </div>
      <Show when={props.need.test?.by === 'people'}>
        <div class="row" role="group" aria-label={tell(props.need.label)}>
          <Button small aria-pressed={answer() === 'works'} onClick={() => reply('works')}>
            {t('Yes')}
          </Button>
          <Button small aria-pressed={answer() === 'out'} onClick={() => reply('out')}>
            {t('No')}
          </Button>
        </div>
      </Show>
    </li>
  );
}
