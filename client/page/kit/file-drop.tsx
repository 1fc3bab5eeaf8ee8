import { Show, type JSX } from 'solid-js';
import { t } from '../language.ts';
import { Icon } from './icon.tsx';

/** The file input covers it, so dropping, tapping and the keyboard are all the browser's own. */
export function FileDrop(props: {
  label: string;
  hint?: string;
  accept?: string;
  /** The name of the file that it has. It then takes one line. */
  chosen?: string;
  onFile(file: File): void;
}): JSX.Element {
  return (
    <div class="file-drop" classList={{ chosen: props.chosen !== undefined }}>
      <input
        type="file"
        aria-label={props.label}
        accept={props.accept}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          input.value = '';
        }}
      />
      <Icon shape="upload" />
      <strong>{props.chosen ?? props.label}</strong>
      <Show when={props.chosen === undefined ? props.hint : t('Choose another')}>
        {(hint) => <span class="hint">{hint()}</span>}
      </Show>
    </div>
  );
}
