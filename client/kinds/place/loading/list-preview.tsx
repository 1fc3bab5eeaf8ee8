import { PLACE_LIST } from '@parley/domain/kinds/place/readers/place-table.ts';
import { previewOf, type Answers } from '@parley/domain/tables/preview.ts';
import type { Table } from '@parley/domain/tables/table.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import { TablePreview } from '../../../page/tables/table-preview.tsx';

/** The first rows of a list of places. The worker reads them all, with the same answers. */
export function ListPreview(props: {
  table: Table;
  answers: Answers;
  onAnswers(answers: Answers): void;
}): JSX.Element {
  const preview = createMemo(() => {
    const read = previewOf(props.table, PLACE_LIST, props.answers);
    return read.ok ? read.value : undefined;
  });
  return (
    <Show when={preview()}>
      {(current) => <TablePreview {...props} importer={PLACE_LIST} preview={current()} />}
    </Show>
  );
}
