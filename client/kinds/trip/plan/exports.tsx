import { ICS_MEDIA_TYPE, writeIcs } from '@parley/domain/calendar/write-ics.ts';
import type { Column } from '@parley/domain/kinds/trip/catalogue/write-catalogue.ts';
import type { Person } from '@parley/domain/kinds/trip/plan/brief.ts';
import { eventsOf } from '@parley/domain/kinds/trip/plan/events.ts';
import type { SharedPlan } from '@parley/domain/kinds/trip/plan/plan-link.ts';
import { writePlan } from '@parley/domain/kinds/trip/plan/write-plan.ts';
import type { JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { t } from '../../../page/language.ts';

export function Exports(props: {
  plan: SharedPlan;
  travellers?: readonly Person[];
  further?: readonly Column[];
}): JSX.Element {
  const calendar = (): string => writeIcs(eventsOf(props.plan), Date.now());
  const table = (): string => writePlan(props.plan, props.travellers, props.further);
  return (
    <>
      <Button
        small
        icon="download"
        onClick={() => download('trip.ics', ICS_MEDIA_TYPE, calendar())}
      >
        {t('Calendar')}
      </Button>
      <Button small icon="download" onClick={() => download('trip.csv', 'text/csv', table())}>
        {t('Spreadsheet')}
      </Button>
    </>
  );
}
