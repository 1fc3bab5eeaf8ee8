import { countOf } from '@parley/domain/room/ledger.ts';
import { ICS_MEDIA_TYPE, writeIcs } from '@parley/domain/calendar/write-ics.ts';
import { scheduleOf } from '@parley/domain/kinds/crew/plan/exports.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { useCrew } from '../use-crew.ts';

/** One volunteer's own schedule. Importing it again moves the shifts that have moved. */
export function CalendarButton(props: {
  resource: string;
  small?: boolean;
  children: JSX.Element;
}): JSX.Element {
  const { crew, decision, scene } = useCrew();
  const events = createMemo(() => {
    const { id, title } = decision();
    return scheduleOf(crew().brief, crew().inForce, props.resource, {
      id,
      title,
      sequence: countOf(scene().ledger),
    });
  });
  return (
    <Show when={events().length > 0}>
      <Button
        small={props.small}
        icon="download"
        onClick={() => download('shifts.ics', ICS_MEDIA_TYPE, writeIcs(events(), Date.now()))}
      >
        {props.children}
      </Button>
    </Show>
  );
}
