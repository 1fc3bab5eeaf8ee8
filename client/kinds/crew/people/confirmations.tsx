import { isConfirmed, shiftsOf, shiftsOff } from '@parley/domain/kinds/crew/plan/overview.ts';
import { isVolunteer } from '@parley/domain/kinds/crew/shapes.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Mark } from '../../../page/kit/mark.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t } from '../../../page/language.ts';
import { dotted, useCrew } from '../use-crew.ts';
import { LinkSheet } from './link-sheet.tsx';
import { linkStateOf } from './personal-links.ts';
import { ResourceSheet } from './resource-sheet.tsx';

const LINK_STATES = { none: say('No link yet'), made: say('Link not opened'), opened: undefined };
const FIRST_SHOWN = 12;

/** Each volunteer who has a shift, and whether they will be there. */
export function Confirmations(): JSX.Element {
  const { crew, scene } = useCrew();
  const [opened, open] = createSignal<{ id: string; isLink?: boolean }>();
  const [showsAll, showAll] = createSignal(false);
  const rows = createMemo(() =>
    [...crew().brief.resources.values()].filter(isVolunteer).flatMap(({ id, name }) => {
      const shifts = shiftsOf(crew(), id).filter(({ shift }) => !shift.isHistory);
      const confirmed = shifts.filter(isConfirmed).length;
      const declined = shifts.filter(({ confirmation }) => confirmation === 'declined').length;
      const off = shiftsOff(crew(), id).map(({ as }) => as.name);
      const isDone = confirmed === shifts.length && off.length === 0;
      const answer = declined > 0 ? 'out' : isDone ? 'works' : 'unverified';
      const link = linkStateOf(scene(), id, Date.now());
      return shifts.length + off.length > 0
        ? [{ id, name, confirmed, declined, off, count: shifts.length, answer, link } as const]
        : [];
    }),
  );
  const done = (): number => rows().filter(({ answer }) => answer === 'works').length;
  const close = (): void => open(undefined);

  return (
    <Section
      title={t('Who has confirmed')}
      aside={
        <span class="hint" role="status">
          {t('{done} of {all}', { done: done(), all: rows().length })}
        </span>
      }
    >
      <ul class="list">
        <Each of={showsAll() ? rows() : rows().slice(0, FIRST_SHOWN)}>
          {(row) => (
            <li class="row crew-confirmation">
              <button type="button" class="item" onClick={() => open({ id: row().id })}>
                <span aria-hidden="true">
                  <Mark answer={row().answer} />
                </span>
                <span class="grow">
                  <strong>{row().name}</strong>{' '}
                  <span class="hint">
                    {dotted([
                      row().off.length > 0 &&
                        t('Has yet to hear that they are off {jobs}', { jobs: row().off }),
                      row().count > 0 &&
                        t('{confirmed} of {count} confirmed', {
                          confirmed: row().confirmed,
                          count: row().count,
                        }),
                      row().answer === 'out'
                        ? t('{count} turned down', { count: row().declined })
                        : row().answer !== 'works' && LINK_STATES[row().link],
                    ])}
                  </span>
                </span>
              </button>
              <Show when={row().link !== 'opened'}>
                <Button
                  small
                  icon="share"
                  label={t('{name}’s link', { name: row().name })}
                  onClick={() => open({ id: row().id, isLink: true })}
                />
              </Show>
            </li>
          )}
        </Each>
      </ul>
      <Show when={!showsAll() && rows().length > FIRST_SHOWN}>
        <Button small onClick={() => showAll(true)}>
          {t('Show all {count}', { count: rows().length })}
        </Button>
      </Show>
      <Show when={crew().brief.resources.get(opened()?.id ?? '')}>
        {(stock) => (
          <Show
            when={opened()?.isLink}
            fallback={<ResourceSheet stock={stock()} onClose={close} />}
          >
            <LinkSheet volunteer={stock()} onClose={close} />
          </Show>
        )}
      </Show>
    </Section>
  );
}
