import { onlyChanged } from '@parley/domain/decision/edits.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { LONGEST_ADDRESS } from '@parley/domain/kinds/report/draft.ts';
import { coordinatesOf } from '@parley/domain/kinds/report/read-back.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useReports } from '../report-page.ts';
import { Locator } from './locator.tsx';

export function PlaceSheet(props: { report: Report; onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { scene } = useReports();
  const { id, draft } = props.report;
  const [point, setPoint] = createSignal(draft.point);
  const [address, setAddress] = createSignal(draft.address);

  function pick(picked: Point, name = address()): void {
    setPoint(picked);
    setAddress(name.slice(0, LONGEST_ADDRESS));
  }

  return (
    <Sheet title={t('Where is it?')} onClose={props.onClose}>
      <Locator value={point()} region={scene().world.region} onPick={pick}>
        <Show when={point()}>
          <Button look="chip" icon="close" onClick={() => setPoint(undefined)}>
            {t('Remove the pin')}
          </Button>
        </Show>
      </Locator>
      <p class="unseen" role="status">
        {point() && t('Position: {position}.', { position: coordinatesOf(point()!) })}
      </p>
      <Form
        action={t('Save')}
        save={() =>
          session.run(reportCivicIssue, {
            draft: id,
            ...onlyChanged(draft, { address: address() }),
            ...(point() !== draft.point && (point() ?? { lat: null, lon: null })),
          })
        }
        onSaved={props.onClose}
      >
        <TextField
          label={t('Address or landmark')}
          hint={t('Words or a pin are enough. Both are best.')}
          maxLength={LONGEST_ADDRESS}
          required={!point()}
          value={address()}
          onInput={setAddress}
        />
      </Form>
    </Sheet>
  );
}
