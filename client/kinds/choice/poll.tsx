import { likeOption } from '@parley/domain/commands/marks.ts';
import { labelOf } from '@parley/domain/kinds/choice/choice.ts';
import type { ChoiceTypes, Listed } from '@parley/domain/kinds/choice/terms.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { naming } from '../../page/device/manner.ts';
import { Button } from '../../page/kit/button.tsx';
import { Each } from '../../page/kit/each.tsx';
import { Icon } from '../../page/kit/icon.tsx';
import { onDemand } from '../../page/kit/on-demand.ts';
import { t, tell } from '../../page/language.ts';
import { ProposeButton } from '../../page/options/propose-button.tsx';
import { useRoom } from '../../page/room/room-context.ts';
import { ChoiceLink } from './choice-link.tsx';
import { ChoiceSheet } from './choice-sheet.tsx';
import { standingOf } from './standing.ts';

const ImportChoices = onDemand(() => import('./import-choices.tsx'), 'ImportChoices');

/** The rows keep their order, so that nothing moves under a thumb when a like arrives. */
export function Poll(): JSX.Element {
  const { decision, selected, select } = useDecision<ChoiceTypes>();
  const { state } = useRoom();
  const isOpen = createMemo(() => !decision().agreement && state().standing === 'member');
  const list = (): readonly Listed[] => decision().scene.world.list;
  const [isImporting, setImporting] = createSignal(false);
  return (
    <section class="poll stack" aria-label={t('The choices')}>
      <Favourite />
      <ul class="stack tight long">
        <Each of={list()}>{(listed) => <Row listed={listed()} isOpen={isOpen()} />}</Each>
      </ul>
      <Show when={list().length > 0 && isOpen()}>
        <p class="hint">
          {t('Against one? Rule it out under its three dots, privately if you like.')}
        </p>
      </Show>
      <Show when={list().length === 0}>
        <p class="empty">{t('Nothing to pick from yet. Type a choice, or paste a list.')}</p>
      </Show>
      <Show when={isOpen()}>
        <div class="row">
          <Button small look="quiet" icon="upload" onClick={() => setImporting(true)}>
            {t('Import a table')}
          </Button>
        </div>
      </Show>
      <Show when={isImporting()}>
        <ImportChoices onClose={() => setImporting(false)} />
      </Show>
      <Show when={list()[selected() ?? -1]}>
        {(listed) => <ChoiceSheet listed={listed()} onClose={() => select(undefined)} />}
      </Show>
    </section>
  );
}

/** Once this person is done, the best liked of those that are not out is one tap from a proposal. */
function Favourite(): JSX.Element {
  const { decision } = useDecision<ChoiceTypes>();
  function favourite(): { option: number; isTied: boolean } | undefined {
    const view = decision();
    if (view.kind.process.nextStep(view).step !== 'propose') return undefined;
    const [first, second] = view
      .shortlist()
      .map(({ option }) => standingOf(view, view.options.idAt(option)));
    return first?.likes
      ? { option: first.option, isTied: first.likes === second?.likes }
      : undefined;
  }
  return (
    <Show when={favourite()}>
      {(best) => (
        <div class="poll-favourite row">
          <p class="grow">
            <span class="hint">{best().isTied ? t('Tied for the lead') : t('In the lead')}</span>
            <strong>{tell(decision().options.labelAt(best().option))}</strong>
          </p>
          <ProposeButton option={best().option} />
        </div>
      )}
    </Show>
  );
}

function Row(props: { listed: Listed; isOpen: boolean }): JSX.Element {
  const { run, namesOf } = useRoom();
  const { decision, select } = useDecision<ChoiceTypes>();
  const standing = createMemo(() => standingOf(decision(), props.listed.id));
  const label = (): string => labelOf(props.listed.choice);

  function likers(): string {
    const { by = [], anonymous = 0 } = standing().liking ?? {};
    const unnamed = anonymous > 0 ? [t('{count} without a name', { count: anonymous })] : [];
    return [...namesOf(by), ...unnamed].join(', ');
  }

  function like(): void {
    const liked = !standing().liking?.mine;
    void run(likeOption, { option: props.listed.id, liked, visibility: naming() });
  }

  return (
    <li
      class="poll-row"
      classList={{
        out: !!standing().whyOut,
        agreed: decision().agreement?.proposed.option === standing().option,
      }}
      style={{ '--share': Math.min(1, standing().likes / decision().scene.takingPart.length) }}
    >
      <button
        type="button"
        class="item"
        classList={{ yours: standing().liking?.mine === 'private' }}
        aria-pressed={!!standing().liking?.mine}
        disabled={!props.isOpen}
        onClick={like}
      >
        <Icon shape="heart" />
        <span class="grow">
          <strong>{label()}</strong> <span class="hint">{likers()}</span>{' '}
          <Show when={standing().whyOut}>
            {(why) => (
              <span class={`tag ${standing().isOwnSecret ? 'yours' : 'out'}`}>{tell(why())}</span>
            )}
          </Show>
        </span>
        <Show when={standing().likes}>
          <b aria-label={t('{count} like|{count} likes', { count: standing().likes })}>
            {standing().likes}
          </b>
        </Show>
      </button>
      <Show when={props.isOpen}>
        <Button
          look="quiet"
          icon="more"
          label={t('More about {item}', { item: label() })}
          onClick={() => select(standing().option)}
        />
      </Show>
      <ChoiceLink link={props.listed.choice.link} />
    </li>
  );
}
