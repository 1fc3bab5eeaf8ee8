import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { OpenFacts } from './open-facts.tsx';

/** Folded away for as long as some place is known to work. */
export function WorthChecking(): JSX.Element {
  const { decision } = useDecision();
  const isNeeded = createMemo(() => decision().situation === 'impasse');
  const [isOpen, setOpen] = createSignal(false);
  return (
    <details
      class="worth-checking"
      open={isNeeded()}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t('Facts that would help most')}</summary>
      <Show when={isOpen()}>
        <OpenFacts />
      </Show>
    </details>
  );
}
