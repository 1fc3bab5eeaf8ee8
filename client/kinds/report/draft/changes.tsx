import { onlyChanged } from '@parley/domain/decision/edits.ts';
import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import { createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { PIN_ICON } from '../../../map/icons.ts';
import { PhotoSheet } from '../photo/photo-sheet.tsx';
import { PlaceSheet } from '../location/place-sheet.tsx';
import { CityForm } from './city-form.tsx';
import { EmailForm } from './email-form.tsx';
import { ProblemFields, problemIn } from './problem-fields.tsx';

const CAMERA = 'M4 8h3l2-3h6l2 3h3v11H4zM12 10a3 3 0 1 0 .01 0';
const TOWN_HALL = 'M4 9l8-5 8 5zM7 12v5m5-5v5m5-5v5M4 20h16';

/** Each part of a draft is changed in a sheet, so the card only ever shows what is saved. */
export function Changes(props: { report: Report }): JSX.Element {
  const { run } = useRoom();
  const [part, setPart] = createSignal<'words' | 'place' | 'photo' | 'city' | 'email'>();
  const close = (): void => void setPart(undefined);
  return (
    <div class="row wrap" role="group" aria-label={t('Change the draft')}>
      <Button look="chip" icon="edit" onClick={() => setPart('words')}>
        {t('Wording')}
      </Button>
      <Button look="chip" icon={PIN_ICON} onClick={() => setPart('place')}>
        {t('Location')}
      </Button>
      <Button look="chip" icon={CAMERA} onClick={() => setPart('photo')}>
        {t('Photo')}
      </Button>
      <Show when={props.report.draft.city || props.report.draft.fitsNoService}>
        <Button look="chip" icon={TOWN_HALL} onClick={() => setPart('city')}>
          {t('City service')}
        </Button>
      </Show>
      <Show when={props.report.draft.city}>
        <Button look="chip" icon="people" onClick={() => setPart('email')}>
          {t('Contact')}
        </Button>
      </Show>
      <Show when={props.report.draft.isDangerous === false}>
        <Button
          look="chip"
          icon="alert"
          onClick={() => run(reportCivicIssue, { draft: props.report.id, dangerous: true })}
        >
          {t('Someone is in danger')}
        </Button>
      </Show>
      <Switch>
        <Match when={part() === 'words'}>
          <WordsSheet report={props.report} onClose={close} />
        </Match>
        <Match when={part() === 'place'}>
          <PlaceSheet report={props.report} onClose={close} />
        </Match>
        <Match when={part() === 'photo'}>
          <PhotoSheet report={props.report} onClose={close} />
        </Match>
        <Match when={part() === 'city'}>
          <Sheet title={t('City service')} onClose={close}>
            <CityForm report={props.report} onSaved={close} />
          </Sheet>
        </Match>
        <Match when={part() === 'email'}>
          <Sheet title={t('Contact')} onClose={close}>
            <EmailForm report={props.report} onSaved={close} />
          </Sheet>
        </Match>
      </Switch>
    </div>
  );
}

function WordsSheet(props: { report: Report; onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { id, draft } = props.report;
  return (
    <Sheet title={t('Wording')} onClose={props.onClose}>
      <Form
        action={t('Save')}
        save={(typed) =>
          session.run(reportCivicIssue, {
            draft: id,
            ...onlyChanged(draft, problemIn(typed)),
          })
        }
        onSaved={props.onClose}
      >
        <ProblemFields first={draft} />
      </Form>
    </Sheet>
  );
}
