import { dismissFalseAlarm } from '@parley/domain/kinds/report/commands/consent.ts';
import { dismissalOf } from '@parley/domain/kinds/report/guidance.ts';
import type { Hazard } from '@parley/domain/kinds/report/wording/hazards.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';

/** It takes a second tap, beside what it means, so that no slip of the thumb lifts a warning. */
export function FalseAlarm(props: { hazards: readonly Hazard[] }): JSX.Element {
  const { session } = useRoom();
  const [isAsking, setAsking] = createSignal(false);
  const close = (): void => void setAsking(false);
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('False alarm?')}
      </Button>
      <Show when={isAsking()}>
        <Sheet title={t('Is this a false alarm?')} onClose={close}>
          <Form
            action={t('Dismiss the warning')}
            save={() => session.run(dismissFalseAlarm, {})}
            onSaved={close}
          >
            <p>{tell(dismissalOf(props.hazards))}</p>
          </Form>
        </Sheet>
      </Show>
    </>
  );
}
