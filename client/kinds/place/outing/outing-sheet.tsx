import { setOuting } from '@parley/domain/kinds/place/commands/area.ts';
import type { Outing } from '@parley/domain/kinds/place/outing.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import type { JSX } from 'solid-js';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { OutingChoice } from './outing-choice.tsx';

export function OutingSheet(props: { onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<PlaceTypes>();

  async function choose(outing: Outing): Promise<void> {
    if ((await run(setOuting, { outing })).ok) props.onClose();
  }

  return (
    <Sheet title={t('The outing')} onClose={props.onClose}>
      <OutingChoice value={decision().scene.terms.outing} onChange={choose} />
      <p class="hint">{t('Places that suit it come first. None is ruled out.')}</p>
    </Sheet>
  );
}
