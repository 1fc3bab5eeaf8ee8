import { createSignal, Show, type JSX } from 'solid-js';
import { Field } from '../kit/fields.tsx';
import { FileDrop } from '../kit/file-drop.tsx';
import { t } from '../language.ts';

/** Takes a file or pasted cells. Pasted cells come as a file too, so both take one way in. */
export function TableSource(props: {
  label: string;
  hint: string;
  accept?: string;
  /** For a kind that takes more than cells: what to ask for, and what to call it then. */
  pasting?: { label: string; name: string };
  /** Nothing, once it is taken back. */
  onFile(file: File | undefined): unknown;
}): JSX.Element {
  const [name, setName] = createSignal<string>();
  const [isPasted, setPasted] = createSignal(false);

  const pasting = () =>
    props.pasting ?? { label: t('Or paste cells from a spreadsheet'), name: t('Pasted cells') };

  function choose(file: File): void {
    setName(file.name);
    props.onFile(file);
  }

  function paste(text: string): void {
    setPasted(text.trim() !== '');
    props.onFile(isPasted() ? new File([text], pasting().name) : undefined);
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
        <Field label={isPasted() ? pasting().name : pasting().label}>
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
