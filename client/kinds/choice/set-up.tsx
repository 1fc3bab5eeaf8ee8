import { readChoices } from '@parley/domain/kinds/choice/read-choices.ts';
import { labelOf } from '@parley/domain/kinds/choice/choice.ts';
import { entriesFor, type ChoiceTypes } from '@parley/domain/kinds/choice/terms.ts';
import { ok } from '@parley/domain/result.ts';
import { createMemo, For, type JSX } from 'solid-js';
import * as v from 'valibot';
import { createSheetDraft } from '../../page/kit/draft.ts';
import { Field } from '../../page/kit/fields.tsx';
import { t } from '../../page/language.ts';
import type { SetUpProps } from '../kind-view.ts';

export function SetUp(props: SetUpProps<ChoiceTypes>): JSX.Element {
  const [text, setText] = createSheetDraft(`${location.hash}/choices`, v.string(), '');
  const read = createMemo(() => readChoices(text()));
  const labels = (now = read()): string[] => (now.ok ? now.value.map(labelOf) : []);
  props.provide(async (now = read()) => (now.ok ? ok({ entries: entriesFor(now.value) }) : now));
  return (
    <div class="stack tight">
      <Field label={t('The choices')} hint={t('One on each line. Everyone can add more.')}>
        <textarea
          rows="4"
          placeholder={t('A film, a name or a link')}
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <ul class="choice-preview row wrap" aria-label={t('As Parley reads it')}>
        <For each={labels()}>{(label) => <li class="tag clip">{label}</li>}</For>
      </ul>
    </div>
  );
}
