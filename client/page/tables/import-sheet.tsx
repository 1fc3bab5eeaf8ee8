import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Importer, Named } from '@parley/domain/tables/importer.ts';
import {
  openQuestions,
  readTable,
  type Answers,
  type Reading,
} from '@parley/domain/tables/preview.ts';
import { openTable, type Source } from '@parley/domain/tables/source.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { bytesOf } from '../kit/file-bytes.ts';
import { Button } from '../kit/button.tsx';
import { Trouble } from '../kit/notice.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { TablePreview } from './table-preview.tsx';
import { TableSource } from './table-source.tsx';

/** Takes a table for any kind, and shows how it was read before anything changes. */
export function ImportSheet<Item extends Named>(props: {
  title: string;
  /** Which columns it can have. */
  hint?: string;
  /** A table that is there already, such as an agent's rows. */
  given?: Source;
  /** It may depend on what the table turns out to hold. */
  importer(source: Source): Importer<Item>;
  save(items: Item[], source: Source, answers: Answers): Promise<Result<unknown>>;
  onClose(): void;
  /** Stands above the preview, for what the kind still has to ask. */
  asking?(reading: () => Reading<Item>): JSX.Element;
  /** Shown until there is a table. */
  children?: JSX.Element;
}): JSX.Element {
  const [source, setSource] = createSignal<Result<Source> | undefined>(
    props.given && ok(props.given),
  );
  const [answers, setAnswers] = createSignal<Answers>(props.given ? { hasHeader: true } : {});
  const [refusal, setRefusal] = createSignal<Refusal>();
  let latest: File | undefined;

  const opened = createMemo(() => {
    const given = source();
    return given?.ok ? given.value : undefined;
  });
  const importer = createMemo(() => opened() && props.importer(opened()!));
  const read = createMemo(() => opened() && readTable(opened()!, importer()!, answers()));
  const reading = (): Reading<Item> | undefined => {
    const result = read();
    return result?.ok ? result.value : undefined;
  };
  const trouble = (): Refusal | undefined =>
    [source(), read()].find((each): each is Refusal => each?.ok === false);

  async function take(file: File | undefined): Promise<void> {
    latest = file;
    const bytes = file && (await bytesOf(file));
    const next = bytes?.ok ? await openTable(bytes.value) : bytes;
    if (file !== latest) return;
    setSource(undefined);
    setAnswers({});
    setRefusal(undefined);
    setSource(next);
  }

  async function save(): Promise<void> {
    const items = reading()!.preview.rows.map(({ item }) => item);
    const saved = await props.save(items, opened()!, answers());
    if (saved.ok) props.onClose();
    else setRefusal(saved);
  }

  return (
    <Sheet title={props.title} wide={!!reading()} onClose={props.onClose}>
      <Show when={!props.given}>
        <TableSource
          label={t('Choose an Excel or CSV file')}
          hint={props.hint ?? ''}
          accept=".xlsx,.csv,.tsv,.txt,text/csv"
          onFile={take}
        />
      </Show>
      <Trouble refusal={trouble()} />
      <Show when={reading()} fallback={props.children}>
        {(current) => (
          <>
            {props.asking?.(current)}
            <TablePreview
              {...current()}
              importer={importer()!}
              answers={answers()}
              onAnswers={setAnswers}
            />
            <footer class="table-footer stack tight">
              <Trouble refusal={refusal()} />
              <Outcome reading={current()} importer={importer()!} onSave={save} />
            </footer>
          </>
        )}
      </Show>
    </Sheet>
  );
}

function Outcome<Item extends Named>(props: {
  reading: Reading<Item>;
  importer: Importer<Item>;
  onSave(): Promise<void>;
}): JSX.Element {
  const count = (): number => props.reading.preview.rows.length;
  const bad = (): number => props.reading.preview.badRows.length;
  const updated = (): number => props.reading.preview.rows.filter(({ known }) => known).length;
  const question = () => openQuestions(props.reading.preview, props.importer.fields)[0];
  return (
    <>
      <p class="hint" role="status">
        {question()
          ? t('First answer this: {question}', { question: question()! })
          : t('New: {added}. Already here, and updated: {updated}.', {
              added: count() - updated(),
              updated: updated(),
            })}
      </p>
      <Button look="primary" disabled={!!question() || count() === 0} onClick={props.onSave}>
        {bad() > 0
          ? t('Import {count} row and skip {bad}|Import {count} rows and skip {bad}', {
              count: count(),
              bad: bad(),
            })
          : t('Import {count} row|Import {count} rows', { count: count() })}
      </Button>
    </>
  );
}
