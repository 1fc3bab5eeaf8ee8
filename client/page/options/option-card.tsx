import { onCleanup, onMount, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { closeOnBack } from '../kit/back-button.ts';
import { Button } from '../kit/button.tsx';
import { ANSWER_NAMES } from '../kit/mark.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { OptionActions } from './option-actions.tsx';
import { OptionVerdicts } from './option-verdicts.tsx';
import { markOf } from './mark-of.ts';

/** The selected option's card. It takes the place of the lists, so the picture stays in sight. */
export function OptionCard(): JSX.Element {
  const { selected, select } = useDecision();
  closeOnBack(() => select(undefined));
  const opener = document.activeElement as HTMLElement | null;
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus()),
  );
  return (
    <Show keyed when={selected() !== undefined && { option: selected()! }}>
      {({ option }) => <Card option={option} />}
    </Show>
  );
}

function Card(props: { option: number }): JSX.Element {
  const { decision, kindView, select } = useDecision();
  const label = (): string => tell(decision().options.labelAt(props.option));
  const answer = () => markOf(decision(), decision().verdicts, props.option);
  let card!: HTMLElement;
  onMount(() => {
    // Focus stays with someone who is typing, or moving through the picture.
    if (!document.activeElement?.closest('input, .picture, dialog'))
      card.focus({ preventScroll: true });
    card.scrollIntoView({ block: kindView.picture === 'pinned' ? 'start' : 'nearest' });
  });

  return (
    <section
      ref={card}
      class="option-card stack"
      tabindex="-1"
      aria-label={label()}
      onKeyDown={(event) =>
        event.key === 'Escape' && !event.target.closest('dialog') && select(undefined)
      }
    >
      <header class="row">
        <h2 class="grow">{label()}</h2>
        <span class={`tag ${answer()}`}>
          <i class={`mark ${answer()}`} />
          {tell(ANSWER_NAMES[answer()])}
        </span>
        <Button look="quiet" icon="close" label={t('Close')} onClick={() => select(undefined)} />
      </header>
      <Dynamic component={kindView.options?.Card ?? PlainCard} option={props.option} />
    </section>
  );
}

function PlainCard(props: { option: number }): JSX.Element {
  return (
    <>
      <OptionActions option={props.option} />
      <OptionVerdicts option={props.option} />
    </>
  );
}
