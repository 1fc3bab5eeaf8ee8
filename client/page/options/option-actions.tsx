import { likeOption, ruleOutOption } from '@parley/domain/commands/marks.ts';
import { withdrawNeed } from '@parley/domain/commands/needs/need-changes.ts';
import { proposeOption } from '@parley/domain/commands/consent/proposals.ts';
import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Choice } from '../kit/fields.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { pairWarning } from '@parley/domain/privacy/exposure.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { naming, setNaming } from '../device/manner.ts';

/** Like, rule out or propose one option, with one's name or without. */
export function OptionActions(props: { option: number }): JSX.Element {
  const { run, nameOf } = useRoom();
  const { decision, select } = useDecision();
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
    ownVeto()
      ? run(withdrawNeed, { need: ownVeto()!.id })
      : run(ruleOutOption, { option: option(), visibility: naming() });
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
    <Show when={decision().kind.process.picks && !decision().agreement}>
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
        <Choice
          label={t('Whether the others see who did it')}
          value={naming()}
          onChange={setNaming}
          choices={[
            { value: 'shared', label: t('With my name'), icon: 'person' },
            { value: 'private', label: t('Without my name'), icon: 'lock' },
          ]}
        />
        <Show when={naming() === 'private'}>
          <p class="hint">
            {tell(
              pairWarning(decision()) ??
                say('A like or a proposal shows at once. Ruling out shows with the next draw.'),
            )}
          </p>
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
