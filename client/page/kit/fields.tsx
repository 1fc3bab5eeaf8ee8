import { createSignal, createUniqueId, Index, Show, splitProps, type JSX } from 'solid-js';
import { Icon, type IconShape } from './icon.tsx';

/** A label, and perhaps a hint, around any input, select or textarea. */
export function Field(props: { label: string; hint?: string; children: JSX.Element }): JSX.Element {
  return (
    <div class="field">
      <label>
        <span>{props.label}</span>
        {props.children}
      </label>
      <Show when={props.hint}>
        <p class="hint">{props.hint}</p>
      </Show>
    </div>
  );
}

interface TextFieldProps extends Omit<JSX.InputHTMLAttributes<HTMLInputElement>, 'onInput'> {
  readonly label: string;
  readonly hint?: string;
  onInput?(text: string): void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const [own, rest] = splitProps(props, ['label', 'hint', 'onInput']);
  return (
    <Field label={own.label} hint={own.hint}>
      <input {...rest} onInput={(event) => own.onInput?.(event.currentTarget.value)} />
    </Field>
  );
}

/** An input shows a change at once. Once that is carried out or refused, it shows what is so. */
function createCorrection(): { track(): void; after(change: unknown): void } {
  const [track, correct] = createSignal(undefined, { equals: false });
  return {
    track,
    after: (change) => change instanceof Promise && void change.then(() => correct()),
  };
}

export function Checkbox(props: {
  /** With one, it is part of its form's draft. */
  name?: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
  children: JSX.Element;
}): JSX.Element {
  const { track, after } = createCorrection();
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        name={props.name}
        checked={(track(), props.checked)}
        onChange={(event) => after(props.onChange(event.currentTarget.checked))}
      />
      <span>{props.children}</span>
    </label>
  );
}

/** One of a few, side by side. */
export function Choice<Value>(props: {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: string; icon?: IconShape }[];
  onChange(value: Value): unknown;
}): JSX.Element {
  const name = createUniqueId();
  const { track, after } = createCorrection();
  return (
    <div class="choice" role="radiogroup" aria-label={props.label}>
      <Index each={props.choices}>
        {(choice) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={(track(), choice().value === props.value)}
              onChange={() => after(props.onChange(choice().value))}
            />
            <Show when={choice().icon}>{(shape) => <Icon shape={shape()} />}</Show>
            {choice().label}
          </label>
        )}
      </Index>
    </div>
  );
}
