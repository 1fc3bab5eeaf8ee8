import { ICS_MEDIA_TYPE } from '@parley/domain/calendar/write-ics.ts';
import { calendarFileOf } from '@parley/domain/kinds/time/grid/calendar-file.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import type { JSX } from 'solid-js';
import { Button } from '../../page/kit/button.tsx';
import { download } from '../../page/kit/hand-over.ts';
import { t } from '../../page/language.ts';
import { useDecision } from '../../page/decision/decision-context.ts';

export function TimeArrival(): JSX.Element {
  const { decision } = useDecision<TimeTypes>();
  const save = (): void =>
    download(`${decision().title}.ics`, ICS_MEDIA_TYPE, calendarFileOf(decision(), Date.now()));
  return (
    <Button look="primary" icon="download" onClick={save}>
      {t('Add to my calendar')}
    </Button>
  );
}
