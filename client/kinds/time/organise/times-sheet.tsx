import { organise } from '@parley/domain/kinds/time/commands/organising.ts';
import { timesEntries } from '@parley/domain/kinds/time/grid/writes.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createSignal, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { TimesForm } from './times-form.tsx';

export function TimesSheet(props: { onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const seen = decision().scene.terms.times;
  const [times, setTimes] = createSignal(seen);

  async function save(): Promise<void> {
    if ((await run(organise, { entries: timesEntries(times(), seen) })).ok) props.onClose();
  }

  function effect(): string {
    if (times().unit !== seen.unit) return t('Everyone will have to answer again.');
    return times().zone === seen.zone
      ? t('Answers are kept. New times count as unanswered.')
      : t(
          'The hours move with the zone, but what people marked does not. New times count as unanswered.',
        );
  }

  return (
    <Sheet title={t('Dates')} onClose={props.onClose}>
      <TimesForm times={times()} onChange={setTimes} />
      <p class="hint">{effect()}</p>
      <Button look="primary" onClick={save}>
        {t('Save')}
      </Button>
    </Sheet>
  );
}
