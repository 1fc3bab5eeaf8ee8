import type { MemberId } from '@parley/domain/records/ids.ts';
import { Show, type JSX } from 'solid-js';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useReports } from '../report-page.ts';

/** Who backs a report, and who did until it was rewritten. */
export function Backing(props: { report: string }): JSX.Element {
  const { namesOf } = useRoom();
  const { scene } = useReports();
  const those = (which: 'backers' | 'formerBackers'): MemberId[] => [
    ...(scene().terms[which].get(props.report) ?? []),
  ];
  return (
    <>
      <Show when={those('backers').length > 0}>
        <p class="hint">
          {scene().terms.reports.get(props.report)?.stage === 'draft'
            ? t('Backed by {people}. Other words or another place would end that.', {
                people: namesOf(those('backers')),
              })
            : t('Backed by {people}. Only this room sees that.', {
                people: namesOf(those('backers')),
              })}
        </p>
      </Show>
      <Show when={those('formerBackers').length > 0}>
        <p class="hint">
          {t('{people} backed it before it was rewritten, which no longer counts.', {
            people: namesOf(those('formerBackers')),
          })}
        </p>
      </Show>
    </>
  );
}
