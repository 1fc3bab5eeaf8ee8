import type { MemberId } from '@parley/domain/records/ids.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { EraseButton } from './devices/erase-button.tsx';
import { useRoster } from './roster.ts';

export function LeaveSheet(props: { onClose(): void }): JSX.Element {
  const { room, roster, nameOf, act, showSheet } = useRoster();
  const others = roster()
    .present(NOW)
    .map(({ id }) => id)
    .filter((id) => id !== room().self);
  const [heir, setHeir] = createSignal(room().isOrganiser ? others[0] : undefined);

  async function leave(): Promise<void> {
    const member = heir();
    const handover = member ? [{ type: 'organiser.named', member } as const] : [];
    if (await act(...handover, { type: 'member.left' })) showSheet(undefined);
  }

  return (
    <Sheet title={t('Leave or erase')} onClose={props.onClose}>
      <Section title={t('Leave the room')}>
        <p class="hint">
          {t(
            'The group stops waiting for you, and your needs stop counting. Links for everyone stop working, so coming back takes a new one.',
          )}
        </p>
        <Show when={heir()}>
          <Field label={t('The next organiser')}>
            <select onChange={(event) => setHeir(event.currentTarget.value as MemberId)}>
              <For each={others}>{(id) => <option value={id}>{nameOf(id)}</option>}</For>
            </select>
          </Field>
        </Show>
        <Button look="primary" onClick={leave}>
          {t('Leave')}
        </Button>
      </Section>
      <Section title={t('Erase without leaving')}>
        <p class="hint">
          {t('For a borrowed device. You stay a member, and your needs still count.')}
        </p>
        <EraseButton />
      </Section>
    </Sheet>
  );
}
