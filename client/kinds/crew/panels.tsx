import { Show, type JSX } from 'solid-js';
import { Confirmations } from './people/confirmations.tsx';
import { Exports } from './plan/exports.tsx';
import { useCrew } from './use-crew.ts';

export function CrewPanels(): JSX.Element {
  const { crew, isOrganiser } = useCrew();
  return (
    <Show when={isOrganiser() && crew().inForce.length + crew().news.size > 0}>
      <Confirmations />
      <Exports />
    </Show>
  );
}
