import type { Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { contactsIn } from '@parley/domain/kinds/crew/secrets.ts';
import { isVolunteer } from '@parley/domain/kinds/crew/shapes.ts';
import { traitsInWords } from '@parley/domain/kinds/crew/wording.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { Removing } from '../edit/removing.tsx';
import { ResourceForm } from '../edit/resource-form.tsx';
import { statusOf } from '../plan/posting.tsx';
import { AnswerButtons } from '../shifts/answer-buttons.tsx';
import { Availability } from '../shifts/availability.tsx';
import { CalendarButton } from '../shifts/calendar-button.tsx';
import { ShiftsOff } from '../shifts/shifts-off.tsx';
import { dotted, useCrew } from '../use-crew.ts';
import { LinkSheet } from './link-sheet.tsx';

/** One volunteer or thing. The organiser answers for them here. */
export function ResourceSheet(props: { stock: Stock; onClose(): void }): JSX.Element {
  const { crew, scene, isOrganiser, whenAndWhere } = useCrew();
  const [sheet, showSheet] = createSignal<'edit' | 'link'>();
  const close = (): void => void showSheet(undefined);
  const postings = () => crew().byResource.get(props.stock.id) ?? [];

  return (
    <Sheet title={props.stock.name} onClose={props.onClose}>
      <Show when={dotted(traitsInWords(props.stock))}>
        {(traits) => <p class="hint">{traits()}</p>}
      </Show>
      <Show when={contactsIn(scene()).get(props.stock.id)}>
        {(contact) => (
          <Notice tone="yours" icon="lock">
            {contact()}
          </Notice>
        )}
      </Show>
      <Show when={isOrganiser()}>
        <ShiftsOff volunteer={props.stock} forThem />
      </Show>
      <Show when={postings().length === 0}>
        <p class="empty">{t('Not on any job.')}</p>
      </Show>
      <ul class="list">
        <Each of={postings()}>
          {(posting) => (
            <li class="item crew-wrap">
              <span class="grow">
                <strong>{posting().shift.name}</strong>{' '}
                <span class="hint">{whenAndWhere(posting().shift)}</span>{' '}
                <span class="hint">{tell(statusOf(posting()) ?? '')}</span>
              </span>
              <Show when={isOrganiser() && posting().confirmation}>
                <AnswerButtons posting={posting()} forThem />
              </Show>
            </li>
          )}
        </Each>
      </ul>
      <Show when={isOrganiser()}>
        <Availability stock={props.stock} />
        <div class="row wrap">
          <Show when={isVolunteer(props.stock)}>
            <Button small look="primary" icon="share" onClick={() => showSheet('link')}>
              {t('Their link')}
            </Button>
          </Show>
          <CalendarButton small resource={props.stock.id}>
            {t('Calendar')}
          </CalendarButton>
          <Button small icon="edit" onClick={() => showSheet('edit')}>
            {t('Edit')}
          </Button>
          <Removing id={props.stock.id} name={props.stock.name} />
        </div>
      </Show>
      <Show when={sheet() === 'link'}>
        <LinkSheet volunteer={props.stock} onClose={close} />
      </Show>
      <Show when={sheet() === 'edit'}>
        <ResourceForm
          resource={scene().terms.resources.get(props.stock.id)}
          isThing={!isVolunteer(props.stock)}
          onClose={close}
        />
      </Show>
    </Sheet>
  );
}
