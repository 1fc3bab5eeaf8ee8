import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';

export interface Question {
  readonly title: string;
  readonly consequence: string;
  readonly action: string;
  onConfirm(): Promise<unknown>;
}

/** For what cannot be taken back. `ask` opens the sheet that `Confirmation` renders. */
export function createConfirmation(): {
  ask(question: Question): void;
  Confirmation(props: { children?: JSX.Element }): JSX.Element;
} {
  const [question, setQuestion] = createSignal<Question>();
  const close = (): void => setQuestion(undefined);
  return {
    ask: setQuestion,
    Confirmation: (props) => (
      <Show keyed when={question()}>
        {({ title, consequence, action, onConfirm }) => (
          <Sheet title={title} onClose={close}>
            <p>{consequence}</p>
            {props.children}
            <div class="row">
              <Button class="grow" onClick={close}>
                {t('Cancel')}
              </Button>
              <Button class="grow" look="primary" onClick={() => onConfirm().then(close)}>
                {action}
              </Button>
            </div>
          </Sheet>
        )}
      </Show>
    ),
  };
}
