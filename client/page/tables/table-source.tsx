import { createSignal, Show, type JSX } from 'solid-js';
import { Field } from '../kit/fields.tsx';
import { FileDrop } from '../kit/file-drop.tsx';
import { t } from '../language.ts';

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

  function choose(file: File): void {
    setName(file.name);
    props.onFile(file);
  }

  function paste(text: string): void {
    setPasted(text.trim() !== '');
    props.onFile(isPasted() ? new File([text], t('Pasted cells')) : undefined);
  }

  return (
    <>
      <Show when={!isPasted()}>
        <FileDrop
          label={props.label}
          hint={props.hint}
          accept={props.accept}
          chosen={name()}
          onFile={choose}
        />
      </Show>
      <Show when={name() === undefined}>
        <Field label={isPasted() ? t('Pasted cells') : t('Or paste cells from a spreadsheet')}>
          <textarea
            rows={isPasted() ? 3 : 2}
            wrap="off"
            spellcheck={false}
            onInput={(event) => paste(event.currentTarget.value)}
          />
        </Field>
      </Show>
    </>
  );
}
