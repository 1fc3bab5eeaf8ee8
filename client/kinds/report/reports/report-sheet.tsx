import {
  backReport,
  editExample,
  markReport,
} from '@parley/domain/kinds/report/commands/neighbourhood.ts';
import { LONGEST_ADDRESS } from '@parley/domain/kinds/report/draft.ts';
import type { Known } from '@parley/domain/kinds/report/duplicates.ts';
import type { Example } from '@parley/domain/kinds/report/entries.ts';
import { contentsOf } from '@parley/domain/kinds/report/read-back.ts';
import { createMemo, createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox, TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { ProblemFields, problemIn } from '../draft/problem-fields.tsx';
import { Photo } from '../photo/photo.tsx';
import { Locator } from '../location/locator.tsx';
import { useReports } from '../report-page.ts';
import { Safety } from '../safety.tsx';
import { Backing } from './backing.tsx';
import { OtherWays } from './other-ways.tsx';
import { Standing } from './own-reports.tsx';
import { dayOf, kindOf } from './title.ts';

export function ReportSheet(props: { known: Known; onClose(): void }): JSX.Element {
  const { run, nameOf } = useRoom();
  const { scene, city } = useReports();
  const report = createMemo(() => scene().terms.reports.get(props.known.id));
  const example = createMemo(() => scene().terms.examples.get(props.known.id));
  const backers = createMemo(() => [...(scene().terms.backers.get(props.known.id) ?? [])]);
  const [isEditing, setEditing] = createSignal(false);

  return (
    <Sheet title={kindOf(props.known)} onClose={props.onClose}>
      <Show when={report()?.draft.hazards.length && !props.known.isClosed}>
        <Safety hazards={report()!.draft.hazards} />
      </Show>
      <div class="report-read-back stack tight">
        <Index each={contentsOf(report()?.draft ?? props.known)}>
          {(line) => <p>{tell(line())}</p>}
        </Index>
        <Photo hash={report()?.draft.photo} />
        <p class="hint">
          {[report() && nameOf(report()!.author), props.known.at && dayOf(props.known.at)]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <Show when={report()}>{(made) => <Standing report={made()} />}</Show>
      <Show when={example()}>
        <Notice>{t('This report is invented.')}</Notice>
      </Show>
      <Show when={props.known.number}>
        {(number) => (
          <Notice>
            <p>
              {t('{city} has it. Tracking number: {number}.', {
                city: city()?.name ?? '',
                number: number(),
              })}
            </p>
            <Show when={props.known.isClosed}>
              <p>{t('The city has closed it.')}</p>
            </Show>
            <Show when={props.known.note}>
              {(note) => <p>{t('The city says: {note}', { note: note() })}</p>}
            </Show>
          </Notice>
        )}
      </Show>
      <div>
        <Checkbox
          checked={backers().includes(scene().self)}
          onChange={(backed) => run(backReport, { report: props.known.id, backed })}
        >
          {t('I back this report')}
        </Checkbox>
        <Show when={props.known.source === 'room'}>
          <Checkbox
            checked={scene().terms.fixed.has(props.known.id)}
            onChange={(isFixed) => run(markReport, { report: props.known.id, isFixed })}
          >
            {t('It has been fixed')}
          </Checkbox>
        </Show>
        <Backing report={props.known.id} />
      </div>
      <Show when={props.known.source === 'room'}>
        <div class="row wrap">
          <OtherWays problem={report()?.draft ?? props.known} />
          <Show when={example()}>
            <Button small icon="edit" onClick={() => setEditing(true)}>
              {t('Edit')}
            </Button>
            <Button
              small
              look="quiet"
              icon="trash"
              onClick={() => run(editExample, { report: props.known.id })}
            >
              {t('Remove')}
            </Button>
          </Show>
        </div>
      </Show>
      <Show when={isEditing() && example()}>
        {(edited) => <ExampleSheet example={edited()} onClose={() => setEditing(false)} />}
      </Show>
    </Sheet>
  );
}

function ExampleSheet(props: { example: Example; onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { scene } = useReports();
  const first = untrack(() => props.example);
  const [point, setPoint] = createSignal(first.point);
  return (
    <Sheet title={t('Edit')} onClose={props.onClose}>
      <Locator
        value={point()}
        region={scene().world.region}
        onPick={(picked) => setPoint(picked)}
      />
      <Form
        action={t('Save')}
        save={(typed) =>
          session.run(editExample, {
            report: first.id,
            seen: first,
            example: {
              ...problemIn(typed),
              address: typed('address'),
              point: point(),
              at: first.at,
            },
          })
        }
        onSaved={props.onClose}
      >
        <ProblemFields first={first} />
        <TextField
          name="address"
          label={t('Address or landmark')}
          maxLength={LONGEST_ADDRESS}
          value={first.address}
        />
      </Form>
    </Sheet>
  );
}
