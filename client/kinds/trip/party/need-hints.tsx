import type { Visibility } from '@parley/domain/decision/needs.ts';
import { For, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';

/** How each sort of need begins. */
export function NeedHints(props: {
  visibility: Visibility;
  write(words: string): void;
}): JSX.Element {
  const openings = (): string[] => [
    t('I’d love'),
    t('Must have'),
    t('We want'),
    t('Without'),
    t('At most'),
  ];
  return (
    <For each={openings()}>
      {(words) => (
        <Button look="chip" onClick={() => props.write(`${words} `)}>
          {words}…
        </Button>
      )}
    </For>
  );
}
