import { organise } from '@parley/domain/kinds/time/commands/organising.ts';
import { marksOf } from '@parley/domain/kinds/time/answers/marks.ts';
import { noesAt, withEdit, withMarks } from '@parley/domain/kinds/time/answers/edits.ts';
import { guestEntry } from '@parley/domain/kinds/time/answers/guests.ts';
import { LONGEST_NAME, type Answer, type Entry } from '@parley/domain/kinds/time/shapes.ts';
import type { TimeTypes } from '@parley/domain/kinds/time/types.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { TextField } from '../../../page/kit/fields.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { Painter } from '../answer/painter.tsx';

export function GuestSheet(props: { id: string; onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision<TimeTypes>();
  const grid = () => decision().scene.world;
  const known = decision().scene.terms.guests.get(props.id);
  const [name, setName] = createSignal(known?.name ?? '');
  const [draft, setDraft] = createSignal(known?.answer);
  let shown: Answer | undefined;
  const marks = createMemo(() => marksOf(draft(), grid()));

  async function enter(entry: Entry): Promise<void> {
    if ((await run(organise, { entries: [entry] })).ok) props.onClose();
  }

  const save = (): Promise<void> =>
    enter(guestEntry(props.id, known, { name: name(), answer: draft() }, grid(), shown));

  return (
    <Sheet wide title={t('Answer for someone')} onClose={props.onClose}>
      <TextField
        label={t('Their name')}
        hint={t('Everyone sees their name and times. They do not approve.')}
        maxLength={LONGEST_NAME}
        value={name()}
        onInput={setName}
      />
      <Painter
        label={t('Their times')}
        marks={marks()}
        onChange={(next) => setDraft(withMarks(draft(), next, grid()))}
        onShow={(cells) => (shown = withEdit(shown, { painted: noesAt(cells, grid()) }))}
      />
      <div class="save-bar row">
        <Show when={known}>
          <Button
            look="quiet"
            icon="trash"
            onClick={() => enter({ type: 'guest-removed', id: props.id })}
          >
            {t('Remove')}
          </Button>
        </Show>
        <Button look="primary" class="grow" disabled={name().trim() === ''} onClick={save}>
          {t('Save')}
        </Button>
      </div>
    </Sheet>
  );
}
