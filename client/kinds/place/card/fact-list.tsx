import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import {
  factFields,
  factsAbout,
  type Fact,
  type FactField,
} from '@parley/domain/kinds/place/facts/place-facts.ts';
import type { PlaceTypes } from '@parley/domain/kinds/place/types.ts';
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { Icon } from '../../../page/kit/icon.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { t, tell } from '../../../page/language.ts';
import { useDecision } from '../../../page/decision/decision-context.ts';
import { FactEditor, factKeysOf } from './fact-editor.tsx';

/** What is known of a place, led by what a need is waiting to know. Any of it can be corrected. */
export function FactList(props: { option: number }): JSX.Element {
  const { decision } = useDecision<PlaceTypes>();
  const [editing, setEditing] = createSignal<string>();
  const place = () => decision().scene.world.places[props.option]!;
  const fields = createMemo(() => factFields(decision().scene.world));
  const facts = createMemo(() => factsAbout(place(), decision().scene));
  const shown = createMemo(() => {
    const unanswered = decision().needs.filter(
      ({ aside, verdicts }) => !aside && verdictAt(verdicts, props.option) === 'unverified',
    );
    const keys = new Set([
      ...unanswered.flatMap(factKeysOf),
      ...facts().map(({ key }) => key),
      editing(),
    ]);
    return [...keys].flatMap((key) => fields().find((field) => field.key === key)?.key ?? []);
  });

  return (
    <Section title={t('Facts')}>
      <p class="hint">{t('Been there? Tap one to confirm or correct it.')}</p>
      <ul class="list">
        <For each={shown()}>
          {(key) => {
            const field = (): FactField => fields().find((each) => each.key === key)!;
            const fact = (): Fact | undefined => facts().find((each) => each.key === key);
            return (
              <li>
                <button
                  type="button"
                  class="item"
                  aria-expanded={editing() === key}
                  onClick={() => setEditing(editing() === key ? undefined : key)}
                >
                  <span class="grow">
                    <span>
                      {tell(field().label)}:{' '}
                      <Show
                        when={fact()}
                        fallback={<span class="tag unverified">{t('not known')}</span>}
                      >
                        {(known) => (
                          <strong class={known().disputed ? 'tag unverified' : ''}>
                            {tell(known().value)}
                          </strong>
                        )}
                      </Show>
                    </span>
                    <span class="hint">{fact() && tell(fact()!.source)}</span>
                  </span>
                  <Icon shape="edit" />
                </button>
                <Show when={editing() === key}>
                  <FactEditor
                    place={place()}
                    field={field()}
                    fact={fact()}
                    onDone={() => setEditing(undefined)}
                  />
                </Show>
              </li>
            );
          }}
        </For>
      </ul>
      <select
        aria-label={t('Add a fact')}
        onChange={({ currentTarget: select }) => {
          setEditing(select.value);
          select.value = '';
        }}
      >
        <option value="">{t('Add a fact')}</option>
        <For each={fields().filter(({ key }) => !shown().includes(key))}>
          {({ key, label }) => <option value={key}>{tell(label)}</option>}
        </For>
      </select>
    </Section>
  );
}
