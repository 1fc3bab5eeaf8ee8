import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { PIN_ICON } from '../../../map/icons.ts';
import { OriginSheet } from './origin-sheet.tsx';

export { OriginSheet };

export function OriginButton(): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const [isOpen, setOpen] = createSignal(false);
  const origin = () => decision().scene.own?.origin;
  return (
    <>
      <Button
        look="chip"
        class={origin() ? 'has-origin' : ''}
        icon={origin()?.privacy === 'private' ? 'lock' : PIN_ICON}
        onClick={() => setOpen(true)}
      >
        <span class="clip">
          {origin()?.name ? t('From {name}', { name: origin()!.name! }) : t('Your start')}
        </span>
      </Button>
      <Show when={isOpen()}>
        <OriginSheet onClose={() => setOpen(false)} />
      </Show>
    </>
  );
}
