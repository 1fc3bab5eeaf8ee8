import { likeOption } from '@parley/domain/commands/marks.ts';
import { withdrawNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';
import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Checkbox } from '../kit/fields.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { showingWarning } from '@parley/domain/privacy/exposure.ts';
import { naming, setNaming } from '../device/manner.ts';
import { WaysToRuleOut } from './rule-out.tsx';

/** Like, rule out or propose one option, with one's name or without. */
export function OptionActions(props: { option: number }): JSX.Element {
  const { run, state, nameOf } = useRoom();
  const { decision, select } = useDecision();
  const [isRulingOut, setRulingOut] = createSignal(false);
  const option = (): string => decision().options.idAt(props.option);
  const liking = () => decision().likes.get(option());
  const ownVeto = () =>
    decision().needs.find(
      ({ mine, aside, test }) => mine && !aside && test?.by === 'veto' && test.option === option(),
    );
  const isProposed = (): boolean =>
    decision().proposals.some((each) => each.option === props.option);

  const like = () =>
    run(likeOption, { option: option(), liked: !liking()?.mine, visibility: naming() });
  const ruleOut = () =>
    ownVeto() ? run(withdrawNeed, { need: ownVeto()!.id }) : setRulingOut(true);
  async function propose(): Promise<void> {
    const anonymous = naming() === 'private';
    if ((await run(proposeOption, { option: option(), anonymous })).ok) select(undefined);
  }
  const likers = () => {
    const { by = [], anonymous = 0 } = liking() ?? {};
    const unnamed = anonymous > 0 ? [t('{count} without a name', { count: anonymous })] : [];
    return [...by.map(nameOf), ...unnamed];
  };

  return (
    <Show
      when={state().standing === 'member' && decision().kind.process.picks && !decision().agreement}
    >
      <div class="stack tight">
        <div class="row wrap">
          <Button icon="heart" aria-pressed={liking()?.mine !== undefined} onClick={like}>
            {t('Like')}
          </Button>
          <Button aria-pressed={ownVeto() !== undefined} onClick={ruleOut}>
            {t('Rule out')}
          </Button>
          <Show when={verdictAt(decision().verdicts, props.option) !== 'out'}>
            <Button
              look="primary"
              class="grow"
              onClick={() => (isProposed() ? select(undefined) : propose())}
            >
              {isProposed() ? t('See the proposal') : t('Propose')}
            </Button>
          </Show>
        </div>
        <Checkbox
          checked={naming() === 'private'}
          onChange={(isNameless) => setNaming(isNameless ? 'private' : 'shared')}
        >
          {t('Like and propose without my name')}
        </Checkbox>
        <Show when={naming() === 'private'}>
          <p class="hint">{tell(showingWarning(decision()))}</p>
        </Show>
        <Show when={isRulingOut()}>
          <Sheet
            title={tell(decision().options.labelAt(props.option))}
            onClose={() => setRulingOut(false)}
          >
            <ul class="list">
              <WaysToRuleOut option={option()} onDone={() => setRulingOut(false)} />
            </ul>
          </Sheet>
        </Show>
        <Show when={decision().privatelyOut.has(props.option)}>
          <p class="hint">{t('A private need said no')}</p>
        </Show>
        <Show when={likers().length > 0}>
          <p class="hint">{t('Liked by {people}', { people: likers() })}</p>
        </Show>
      </div>
    </Show>
  );
}
