import type { Fields } from '@parley/domain/tables/fields.ts';
import { NOT_READ, type Column } from '@parley/domain/tables/mapping.ts';
import { For, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { t, tell } from '../language.ts';

const UNANSWERED = '?';

/** Every column, with what it is read as. */
export function ColumnList(props: {
  columns: readonly Column[];
  fields: Fields;
  onChoose(column: Column, field: string): void;
}): JSX.Element {
  const labelOf = (field: string): string =>
    field === NOT_READ ? t('Not read') : tell(props.fields[field]!.label);
  const titleOf = ({ title }: Column): string => (typeof title === 'string' ? title : tell(title));

  return (
    <ul class="list table-columns">
      <Index each={props.columns}>
        {(column) => (
          <li classList={{ asked: !!column().question, unread: column().field === NOT_READ }}>
            <span class="grow">
              <strong>{titleOf(column())}</strong>
              <span class="hint">{column().samples.join(' · ') || t('Empty')}</span>
            </span>
            <select
              aria-label={t('Read “{column}” as', { column: titleOf(column()) })}
              onChange={(event) => props.onChoose(column(), event.currentTarget.value)}
            >
              <Show when={column().question}>
                <option value={UNANSWERED} selected disabled>
                  {t('Choose…')}
                </option>
              </Show>
              <For each={[...Object.keys(props.fields), NOT_READ]}>
                {(field) => (
                  <option value={field} selected={!column().question && field === column().field}>
                    {labelOf(field)}
                  </option>
                )}
              </For>
            </select>
            <Show when={column().question}>
              {(question) => (
                <div class="table-question" role="group" aria-label={tell(question().message)}>
                  <p>{tell(question().message)}</p>
                  <div class="table-readings">
                    <For each={[...question().likeliest.slice(0, 3), column().field]}>
                      {(field) => (
                        <Button look="chip" onClick={() => props.onChoose(column(), field)}>
                          {labelOf(field)}
                        </Button>
                      )}
                    </For>
                  </div>
                </div>
              )}
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}
