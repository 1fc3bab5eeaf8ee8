import { cityOf } from '@parley/domain/calendar/zone-names.ts';
import type { Point } from '@parley/domain/geo/point.ts';
import { isOver, type Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { movedFrom, shiftsOf, type Posting } from '@parley/domain/kinds/crew/plan/overview.ts';
import { committedPlan } from '@parley/domain/kinds/crew/plan/rota.ts';
import { spanInWords } from '@parley/domain/kinds/crew/wording.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { surroundings } from '../../../page/device/surroundings.ts';
import { Each } from '../../../page/kit/each.tsx';
import { Notice } from '../../../page/kit/notice.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { isFlagged, nameOf } from '../plan/posting.tsx';
import { dotted, useCrew } from '../use-crew.ts';
import { AnswerButtons } from './answer-buttons.tsx';
import { Availability } from './availability.tsx';
import { CalendarButton } from './calendar-button.tsx';
import { OpenJobs } from './open-jobs.tsx';
import { ShiftsOff } from './shifts-off.tsx';

/** All that one volunteer needs: their shifts, the jobs that they could take, and their hours. */
export function OwnShifts(props: { volunteer: Stock }): JSX.Element {
  const { crew, decision, zone, now } = useCrew();
  const shifts = createMemo(() =>
    shiftsOf(crew(), props.volunteer.id).filter(({ shift }) => !isOver(shift, now())),
  );
  return (
    <>
      <Section
        title={
          crew().own.length > 1
            ? t('{name}’s shifts', { name: props.volunteer.name })
            : t('Your shifts')
        }
        aside={
          <Show when={zone() !== surroundings.zone}>
            <span class="hint">{t('That is {zone} time.', { zone: cityOf(zone()) })}</span>
          </Show>
        }
      >
        <ShiftsOff volunteer={props.volunteer} />
        <Show when={shifts().length === 0}>
          <p class="empty">
            {committedPlan(decision())
              ? t('None to come.')
              : t('None yet. They show here once the organiser has settled on a plan.')}
          </p>
        </Show>
        <Each of={shifts()}>{(posting) => <ShiftCard posting={posting()} />}</Each>
        <CalendarButton resource={props.volunteer.id}>
          {t('Add them to my calendar')}
        </CalendarButton>
      </Section>
      <OpenJobs volunteer={props.volunteer} />
      <Availability stock={props.volunteer} isOwn />
    </>
  );
}

const mapLink = ({ lat, lon }: Point): string =>
  `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}#map=17/${lat}/${lon}`;

function ShiftCard(props: { posting: Posting }): JSX.Element {
  const { crew, zone } = useCrew();
  const job = () => props.posting.shift;
  const others = (): Posting[] =>
    crew()
      .byJob.get(job().id)!
      .filter(
        (each) =>
          each.resource !== props.posting.resource &&
          each.standing !== 'proposed' &&
          !isFlagged(each),
      );
  const isDeclined = (): boolean => props.posting.confirmation === 'declined';
  const isSilent = (): boolean => props.posting.confirmation === 'silent';
  const before = () => movedFrom(crew(), props.posting);
  /** Nothing where only the time or place that the room agreed on has changed. */
  function was(): string {
    const { when, where } = before()!;
    const [then, now] = [when, job().when].map((span) => tell(spanInWords(span, zone())));
    return dotted([when && then !== now && then, where?.name !== job().where?.name && where?.name]);
  }

  return (
    <article class="card stack tight crew-shift" aria-label={job().name}>
      <div>
        <div class="row">
          <h3 class="grow">{job().name}</h3>
          <Show when={isSilent()}>
            <span class="tag unverified">{before() ? t('Moved') : t('New')}</span>
          </Show>
        </div>
        <p>{tell(spanInWords(job().when, zone()))}</p>
        <Show when={job().where?.point} fallback={<p>{job().where?.name}</p>}>
          {(point) => (
            <a class="link" href={mapLink(point())} target="_blank" rel="noreferrer">
              {job().where!.name}
            </a>
          )}
        </Show>
        <Show when={before() && was()}>
          <p class="hint">{t('It was: {before}', { before: was() })}</p>
        </Show>
        <Show when={others().length > 0}>
          <p class="hint">{t('With {others}', { others: others().map(nameOf) })}</p>
        </Show>
      </div>
      <Show when={isFlagged(props.posting) && !isDeclined()}>
        <Notice tone="out" icon="alert">
          {tell(props.posting.fault!.message)}
        </Notice>
      </Show>
      <AnswerButtons posting={props.posting} />
      <Show when={isDeclined()}>
        <p class="hint">{t('The place is open to others now. Nobody asks you why.')}</p>
      </Show>
      <Show when={props.posting.confirmation === 'vouched'}>
        <p class="hint">{t('Confirmed by the organiser')}</p>
      </Show>
    </article>
  );
}
