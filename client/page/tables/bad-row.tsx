import { NOT_READ, type Column } from '@parley/domain/tables/mapping.ts';
import { problemIn, type BadRow, type Mend } from '@parley/domain/tables/preview.ts';
import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { t, tell } from '../language.ts';

/** A row that was not understood: why, what it may have meant, and its cells to put right. */
export function BadRowCard(props: {
  row: BadRow;
  columns: readonly Column[];
  onMend(cells: readonly string[]): void;
  onPick(reading: Mend): void;
  onSkip(): void;
}): JSX.Element {
  const [draft, setDraft] = createSignal<string[]>();
  let isUnread = false;

  const inBrief = (): string =>
    props.columns
      .flatMap(
        ({ field, position }) => (field !== NOT_READ && props.row.line.cells[position]) || [],
      )
      .join(' · ');

  function edit(): void {
    const width = props.columns.at(-1)!.position + 1;
    setDraft(Array.from({ length: width }, (_, at) => props.row.line.cells[at] ?? ''));
  }

  function mend(): void {
    isUnread = false;
    props.onMend(draft()!.map((cell) => cell.trim()));
  }

  function type(position: number, text: string): void {
    isUnread = true;
    setDraft(draft()!.with(position, text));
  }

  // Whoever goes straight on to import means what they typed.
  function mendOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    const card = (currentTarget as Element).parentElement!;
    if (isUnread && !card.contains(relatedTarget as Node | null)) mend();
  }

  // It can stand inside another form, which Enter must not send.
  function mendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    mend();
  }

  return (
    <Notice tone="out" icon="alert">
      <p>{tell(problemIn(props.row))}</p>
      <p class="hint table-cells">{inBrief()}</p>
      <Show when={draft()}>
        <div class="pair" onFocusOut={mendOnLeaving}>
          <Index each={props.columns}>
            {(column) => (
              <Field label={tell(column().title)}>
                <textarea
                  rows={1}
                  value={draft()![column().position]}
                  onInput={(event) => type(column().position, event.currentTarget.value)}
                  onKeyDown={mendOnEnter}
                />
              </Field>
            )}
          </Index>
        </div>
      </Show>
      <Show when={!draft() && props.row.readings.length > 0}>
        <div class="table-readings">
          <For each={props.row.readings}>
            {(reading) => (
              <Button look="chip" onClick={() => props.onPick(reading)}>
                {tell(reading.label)}
              </Button>
            )}
          </For>
        </div>
      </Show>
      <div class="table-readings ends" onFocusOut={mendOnLeaving}>
        <Button
          small
          look={draft() ? undefined : 'quiet'}
          icon={draft() ? undefined : 'edit'}
          onClick={() => (draft() ? mend() : edit())}
        >
          {draft() ? t('Read it again') : t('Mend')}
        </Button>
        <Button small look="quiet" onClick={() => ((isUnread = false), props.onSkip())}>
          {t('Skip')}
        </Button>
      </div>
    </Notice>
  );
}
