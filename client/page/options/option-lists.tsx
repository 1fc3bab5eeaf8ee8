import { ruledOutIn } from '@parley/domain/view/ruled-out.ts';
import { plain } from '@parley/domain/words/plain.ts';
import { createMemo, createSignal, For, Index, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Button } from '../kit/button.tsx';
import { Mark } from '../kit/mark.tsx';
import { Section } from '../kit/section.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { markOf } from './mark-of.ts';
import { ProposeButton } from './propose-button.tsx';

const FIRST_PAGE = 8;
const PAGE = 40;

export function Shortlist(): JSX.Element {
  const { decision, isDrawHeld } = useDecision();
  const entries = createMemo(() => decision().shortlist({ withoutDraw: isDrawHeld() }));
  return (
    <Show when={entries().length > 0}>
      <Section
        class="shortlist"
        title={decision().counts.works > 0 ? t('Shortlist') : t('Worth checking')}
        aside={
          <Show when={decision().draw && !isDrawHeld()}>
            <span class="hint">{t('Drawn with private needs in mind')}</span>
          </Show>
        }
      >
        <ol class="sideways">
          <Index each={entries()}>
            {(entry) => (
              <OptionRow option={entry().option} action={<ProposeButton option={entry().option} />}>
                <span class="reason">{tell(entry().reason)}</span>
              </OptionRow>
            )}
          </Index>
        </ol>
      </Section>
    </Show>
  );
}

/** Best first, and those that are out last. */
export function AllOptions(): JSX.Element {
  const { decision, kindView } = useDecision();
  const [shown, setShown] = createSignal(FIRST_PAGE);
  const [sought, setSought] = createSignal('');
  const options = createMemo(() => decision().options);
  const labels = createMemo(() => {
    const list = options();
    const known: string[] = [];
    return (option: number): string => (known[option] ??= plain(tell(list.labelAt(option))));
  });
  const found = createMemo(() => {
    const all = decision().ranked().concat(ruledOutIn(decision()));
    const words = plain(sought());
    return words ? all.filter((option) => labels()(option).includes(words)) : all;
  });

  return (
    <Section
      class="all-options"
      title={t('All options')}
      aside={<span class="hint">{tell(decision().kind.options!.count(found().length))}</span>}
    >
      <Show when={options().size > FIRST_PAGE}>
        <input
          type="search"
          aria-label={t('Find by name')}
          placeholder={t('Find by name')}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </Show>
      <ol class="list">
        <For each={found().slice(0, shown())}>{(option) => <OptionRow option={option} />}</For>
      </ol>
      <Show when={sought() && found().length === 0}>
        <p class="empty">{t('Nothing has that name. Try a part of it.')}</p>
      </Show>
      <Show when={found().length > shown()}>
        <Button onClick={() => setShown(shown() + PAGE)}>{t('Show more')}</Button>
      </Show>
      <Dynamic component={kindView.options?.ListEnd} />
    </Section>
  );
}

function OptionRow(props: {
  option: number;
  action?: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  const { decision, kindView, verdicts, select } = useDecision();
  return (
    <Show when={props.option < decision().options.size}>
      <li>
        <button type="button" class="item" onClick={() => select(props.option, { reveal: true })}>
          <Mark answer={markOf(decision(), verdicts(), props.option)} />
          <span class="grow">
            <strong class="clip">{tell(decision().options.labelAt(props.option))}</strong>
            <span class="hint clip">
              <Dynamic component={kindView.options?.Detail} option={props.option} />
            </span>
            <Show when={decision().privatelyOut.has(props.option)}>
              <span class="hint">{t('A private need said no')}</span>
            </Show>
            {props.children}
          </span>
        </button>
        {props.action}
      </li>
    </Show>
  );
}
