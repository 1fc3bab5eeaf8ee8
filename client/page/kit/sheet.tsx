import { createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../language.ts';
import { closeOnBack } from './back-button.ts';
import { Button } from './button.tsx';

/** A modal that is open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet(props: {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: JSX.Element;
}): JSX.Element {
  const heading = createUniqueId();
  const opener = document.activeElement as HTMLElement | null;
  let dialog!: HTMLDialogElement;
  /** A drag that only ends on the backdrop, as in selecting text, closes nothing. */
  let isBackdropPressed = false;
  onMount(() => dialog.showModal());
  closeOnBack(() => dialog.close());
  onCleanup(() =>
    queueMicrotask(() => document.activeElement === document.body && opener?.focus()),
  );

  return (
    <dialog
      ref={dialog}
      class="sheet"
      classList={{ wide: props.wide }}
      aria-labelledby={heading}
      onClose={() => props.onClose()}
      onPointerDown={(event) => (isBackdropPressed = event.target === dialog)}
      onClick={(event) => isBackdropPressed && event.target === dialog && dialog.close()}
    >
      <header>
        <h2 id={heading}>{props.title}</h2>
        <Button look="quiet" icon="close" label={t('Close')} onClick={() => dialog.close()} />
      </header>
      <div class="sheet-body stack">{props.children}</div>
    </dialog>
  );
}
