import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/fields.tsx';
import { FileDrop } from '../kit/file-drop.tsx';
import { t } from '../language.ts';
import './tables.css';

/** Takes a file or pasted cells. Pasted cells come as a file too, so both take one way in. */
export function TableSource(props: {
  label: string;
  hint: string;
  accept?: string;
  /** Nothing, once it is taken back. */
  onFile(file: File | undefined): unknown;
}): JSX.Element {
  const [name, setName] = createSignal<string>();
  const [isPasted, setPasted] = createSignal(false);

  function choose(file: File | undefined): void {
    setName(file?.name);
    props.onFile(file);
  }

  function paste(text: string): void {
    setPasted(text.trim() !== '');
    props.onFile(isPasted() ? new File([text], t('Pasted cells')) : undefined);
  }

  return (
    <Show
      when={name() === undefined}
      fallback={
        <div class="row table-file">
          <strong class="grow">{name()}</strong>
          <Button small onClick={() => choose(undefined)}>
            {t('Choose another')}
          </Button>
        </div>
      }
    >
      <Show when={!isPasted()}>
        <FileDrop label={props.label} hint={props.hint} accept={props.accept} onFile={choose} />
      </Show>
      <Field label={isPasted() ? t('Pasted cells') : t('Or paste cells from a spreadsheet')}>
        <textarea
          class="table-paste"
          rows={isPasted() ? 4 : 2}
          wrap="off"
          spellcheck={false}
          onInput={(event) => paste(event.currentTarget.value)}
        />
      </Field>
    </Show>
  );
}
