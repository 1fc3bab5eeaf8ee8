import { setNeighbourhood } from '@parley/domain/kinds/report/commands/neighbourhood.ts';
import { BUNDLED_AREA, type Area } from '@parley/domain/kinds/report/entries.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { AREA_ICON } from '../../../map/icons.ts';
import { useReports } from '../report-page.ts';
import { Locator } from './locator.tsx';

export function AreaButton(): JSX.Element {
  const { room } = useRoom();
  const [isOpen, setOpen] = createSignal(false);
  return (
    <Show when={room().isOrganiser}>
      <Button small icon={AREA_ICON} onClick={() => setOpen(true)}>
        {t('Set the neighbourhood')}
      </Button>
      <Show when={isOpen()}>
        <AreaSheet onClose={() => setOpen(false)} />
      </Show>
    </Show>
  );
}

function AreaSheet(props: { onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { scene } = useReports();
  const [centre, setCentre] = createSignal(scene().terms.area?.centre);
  const use = async (area: Area): Promise<unknown> =>
    (await run(setNeighbourhood, { area })).ok && props.onClose();
  return (
    <Sheet title={t('Set the neighbourhood')} onClose={props.onClose}>
      <p class="hint">
        {t('The map opens here for everyone in the room, so choose a corner and not your home.')}
      </p>
      <Locator value={centre()} region={undefined} onPick={(point) => setCentre(point)}>
        <Button look="chip" onClick={() => use(BUNDLED_AREA)}>
          {t('Central Helsinki, which comes with Parley')}
        </Button>
      </Locator>
      <Button look="primary" disabled={!centre()} onClick={() => use({ centre: centre()! })}>
        {t('Save')}
      </Button>
    </Sheet>
  );
}
