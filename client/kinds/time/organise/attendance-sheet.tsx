import { wallText } from '@parley/domain/calendar/wording.ts';
import { randomName } from '@parley/domain/chance.ts';
import { instantNamed } from '@parley/domain/calendar/iso-moment.ts';
import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { closeAnswers, organise } from '@parley/domain/kinds/time/commands/organising.ts';
import type { Entry } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { guestId } from '@parley/domain/kinds/time/terms.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { Checkbox, TextField } from '../../../page/kit/fields.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { GuestSheet } from './guest-sheet.tsx';
import { NumberChoice } from './times-form.tsx';

const QUORUM_AHEAD = 20;

export function AttendanceSheet(props: { onClose(): void }): JSX.Element {
  const { run, session } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const { zone, chance } = session.surroundings;
  const terms = () => decision().scene.terms;
  const people = createMemo(() => attendanceIn(decision().scene).people);
  const [guest, setGuest] = createSignal<string>();
  const enter = (entry: Entry): Promise<unknown> => run(organise, { entries: [entry] });

  const written = (at: number | undefined): string => (at === undefined ? '' : wallText(at, zone));
  const [deadline, setDeadline] = createSignal(written(terms().deadline));
  const deadlineAt = (): number => instantNamed(deadline(), zone, 'end');

  return (
    <Sheet title={t('People and deadline')} onClose={props.onClose}>
      <Section title={t('Who is required')}>
        <p class="hint">
          {t(
            'A slot must suit everyone who is ticked, and they approve it. The rest count towards the quorum.',
          )}
        </p>
        <ul class="list">
          <Each of={people()}>
            {(person) => (
              <li class="item role-row">
                <div class="grow">
                  <Checkbox
                    checked={!person().optional}
                    onChange={(required) =>
                      enter({ type: 'role', person: person().id, optional: !required })
                    }
                  >
                    {person().name}
                  </Checkbox>
                </div>
                <Show when={person().isGuest}>
                  <Button
                    look="quiet"
                    icon="edit"
                    label={t('Edit {name}', { name: person().name })}
                    onClick={() => setGuest(person().id)}
                  />
                </Show>
              </li>
            )}
          </Each>
        </ul>
        <Button small icon="plus" onClick={() => setGuest(guestId(randomName(chance)))}>
          {t('Answer for someone without the link')}
        </Button>
      </Section>
      <NumberChoice
        label={t('Quorum')}
        hint={t('The fewest who must be able to come.')}
        value={terms().quorum}
        among={Array.from({ length: people().length + QUORUM_AHEAD }, (_, at) => at + 1)}
        spell={(count) => (count === 1 ? t('None') : tell(count))}
        onChange={(least) => enter({ type: 'quorum', least })}
      />
      <TextField
        type="datetime-local"
        label={t('Deadline')}
        hint={
          terms().closed
            ? t('Answers are closed. A new deadline opens them again.')
            : t('After it, only those who have answered can change their answer.')
        }
        min={written(Date.now())}
        value={deadline()}
        onInput={setDeadline}
      />
      <div class="row wrap">
        <Button
          small
          disabled={
            !(deadlineAt() > Date.now()) || (deadlineAt() === terms().deadline && !terms().closed)
          }
          onClick={() => enter({ type: 'deadline', at: deadlineAt() })}
        >
          {t('Set the deadline')}
        </Button>
        <Show when={terms().closed || terms().deadline !== undefined}>
          <Button small onClick={() => (setDeadline(''), enter({ type: 'deadline', at: null }))}>
            {t('Leave answers open')}
          </Button>
        </Show>
        <Show when={!terms().closed}>
          <Button small look="quiet" onClick={() => run(closeAnswers, {})}>
            {t('Close answers now')}
          </Button>
        </Show>
      </div>
      <Show keyed when={guest()}>
        {(id) => <GuestSheet id={id} onClose={() => setGuest(undefined)} />}
      </Show>
    </Sheet>
  );
}
