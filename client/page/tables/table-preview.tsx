import { groupBy } from '@parley/domain/grouping.ts';
import type { Importer, Named } from '@parley/domain/tables/importer.ts';
import type { Column } from '@parley/domain/tables/mapping.ts';
import { noteOnPassing } from '@parley/domain/tables/preview.ts';
import type { Answers, BadRow, Mend, Preview, ReadRow } from '@parley/domain/tables/preview.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Each } from '../kit/each.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { t, tell } from '../language.ts';
import { BadRowCard } from './bad-row.tsx';
import { ColumnList } from './column-list.tsx';
import './tables.css';
import { ItemInWords } from './item-in-words.tsx';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/** How a table was read, column by column and row by row, with all that a person can change. */
export function TablePreview<Item extends Named>(props: {
  table: Table;
  importer: Importer<Item>;
  preview: Preview<Item>;
  answers: Answers;
  onAnswers(answers: Answers): void;
}): JSX.Element {
  const [shown, setShown] = createSignal(FIRST_SHOWN);
  const answer = (more: Answers): void => props.onAnswers({ ...props.answers, ...more });
  const skipped = (): readonly number[] => props.answers.skipped ?? [];
  const badRows = () =>
    withBlanksOnce(props.preview.badRows)
      .slice(0, FIRST_SHOWN)
      .map((row) => ({ id: `${row.line.number}`, row }));

  function choose({ position }: Column, field: string): void {
    const isShared = props.importer.fields[field]?.takesMany ?? !(field in props.importer.fields);
    const others = Object.entries(props.answers.columns ?? {}).filter(
      ([, other]) => isShared || other !== field,
    );
    answer({ columns: { ...Object.fromEntries(others), [position]: field } });
  }

  function pick({ change }: Mend): void {
    const alike = props.preview.badRows.flatMap(({ line, readings }) =>
      readings.filter((each) => each.change === change).map(({ cells }) => [line.number, cells]),
    );
    answer({ mended: { ...props.answers.mended, ...Object.fromEntries(alike) } });
  }

  function keepBoth({ line }: ReadRow<Item>): void {
    answer({ apart: [...(props.answers.apart ?? []), line.number] });
  }

  return (
    <div class="table-preview">
      <section class="stack tight">
        <Show when={props.table.sheets.length > 1}>
          <Field label={t('Sheet')}>
            <select onChange={(event) => props.onAnswers({ sheet: event.currentTarget.value })}>
              <For each={props.table.sheets}>
                {(name) => (
                  <option value={name} selected={name === props.table.sheet}>
                    {name}
                  </option>
                )}
              </For>
            </select>
          </Field>
        </Show>
        <h3>{t('How the columns are read')}</h3>
        <For each={props.preview.missing}>
          {(name) => (
            <Notice tone="unverified" icon="alert" role="status">
              {t('Which column is “{field}”? Choose it below.', {
                field: props.importer.fields[name]!.label,
              })}
            </Notice>
          )}
        </For>
        <ColumnList
          columns={props.preview.columns}
          fields={props.importer.fields}
          onChoose={choose}
        />
        <Show when={!props.table.isHeaderKnown || props.table.headerRow !== 1}>
          <Checkbox
            checked={props.table.headerRow > 0}
            onChange={(hasHeader) => answer({ hasHeader })}
          >
            {t('Row {row} holds the headers', { row: `${props.table.headerRow || 1}` })}
          </Checkbox>
        </Show>
      </section>

      <Show when={props.preview.missing.length === 0}>
        <section class="stack tight">
          <h3>{t('How the rows are read')}</h3>
          <Each of={badRows()}>
            {(bad) => (
              <BadRowCard
                row={bad().row}
                columns={props.preview.columns}
                onMend={(cells) =>
                  answer({ mended: { ...props.answers.mended, [bad().row.line.number]: cells } })
                }
                onPick={pick}
                onSkip={() => answer({ skipped: [...skipped(), bad().row.line.number] })}
              />
            )}
          </Each>
          <Show when={props.preview.badRows.length > badRows().length}>
            <p class="hint">
              {t('{count} more row cannot be read.|{count} more rows cannot be read.', {
                count: props.preview.badRows.length - badRows().length,
              })}
            </p>
          </Show>
          <ul class="list table-rows">
            <Index each={props.preview.rows.filter(({ isLoose }, at) => isLoose || at < shown())}>
              {(row) => (
                <li class="item">
                  <ItemInWords
                    importer={props.importer}
                    item={row().item}
                    replaces={row().isLoose ? row().known : undefined}
                  />
                  <Show when={row().isLoose}>
                    <Button small onClick={() => keepBoth(row())}>
                      {t('Keep both')}
                    </Button>
                  </Show>
                </li>
              )}
            </Index>
          </ul>
          <For each={props.preview.passedOver.slice(0, shown())}>
            {(line) => (
              <div class="table-passed">
                <p class="hint grow">{tell(noteOnPassing(line))}</p>
                <Button
                  small
                  look="quiet"
                  onClick={() => answer({ kept: [...(props.answers.kept ?? []), line.number] })}
                >
                  {t('Bring back')}
                </Button>
              </div>
            )}
          </For>
          <Show
            when={Math.max(props.preview.rows.length, props.preview.passedOver.length) > shown()}
          >
            <Button small look="quiet" onClick={() => setShown(shown() + MORE_SHOWN)}>
              {t('Show more')}
            </Button>
          </Show>
          <Show when={skipped().length > 0}>
            <p class="hint">
              {t('Skipped: row {rows}.|Skipped: rows {rows}.', {
                count: skipped().length,
                rows: skipped().map(String),
              })}{' '}
              <button type="button" class="link" onClick={() => answer({ skipped: [] })}>
                {t('Bring back')}
              </button>
            </p>
          </Show>
          <For each={props.preview.remarks}>
            {(remark) => (
              <Notice tone="unverified" icon="alert">
                {tell(remark)}
              </Notice>
            )}
          </For>
        </section>
      </Show>
    </div>
  );
}

/** One answer fills all the blanks of a column, so only the first of them asks. */
function withBlanksOnce(rows: readonly BadRow[]): BadRow[] {
  const byQuestion = groupBy(rows, ({ line, problem, readings }) =>
    problem.code === 'no_answer'
      ? JSON.stringify(readings.map(({ change }) => change))
      : line.number,
  );
  return [...byQuestion.values()].map(([first]) => first!);
}
