import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import type { Attribute } from '@parley/domain/kinds/report/open311/readers.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import type { Result } from '@parley/domain/result.ts';
import { createResource, createSignal, For, Match, Show, Switch, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Checkbox, Field } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { Trouble } from '../../../page/kit/notice.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useReports } from '../report-page.ts';

const listIn = <Item,>(result: Result<readonly Item[]> | undefined): readonly Item[] =>
  result?.ok ? result.value : [];

/** Which of the city's services a report is for, and what that service asks. */
export function CityForm(props: { report: Report; onSaved?(): void }): JSX.Element {
  const { session, run } = useRoom();
  const { cityApi, city } = useReports();
  const { id, draft } = props.report;
  const [code, setCode] = createSignal(draft.service?.code ?? '');
  const [given, setGiven] = createSignal(
    new Map(draft.answers.map((each) => [each.code, each.values.map(({ key }) => key)])),
  );
  const [services] = createResource(cityApi.services);
  const [attributes] = createResource(
    () => listIn(services()).find((each) => each.code === code()),
    cityApi.attributesOf,
  );
  const asked = (): readonly Attribute[] => (attributes.loading ? [] : listIn(attributes()));

  function save(): Promise<Result<unknown>> {
    const questions = asked().filter(({ type }) => type !== 'note');
    const answers = questions.map((each) => ({
      code: each.code,
      values: given().get(each.code) ?? [],
    }));
    return session.run(reportCivicIssue, { draft: id, service: code(), answers });
  }

  async function keepInRoom(): Promise<void> {
    if ((await run(reportCivicIssue, { draft: id, service: null })).ok) props.onSaved?.();
  }

  return (
    <Form action={t('Save')} save={save} onSaved={() => props.onSaved?.()}>
      <Field label={t('City service')}>
        <select
          required
          onChange={(event) => (setCode(event.currentTarget.value), setGiven(new Map()))}
        >
          <Show when={!code()}>
            <option value="">{t('Not chosen')}</option>
          </Show>
          <For each={listIn(services())}>
            {(service) => (
              <option value={service.code} selected={service.code === code()}>
                {service.name}
              </option>
            )}
          </For>
        </select>
      </Field>
      <Show when={!draft.fitsNoService}>
        <div class="row">
          <Button small onClick={keepInRoom}>
            {t('None fits: keep it in this room')}
          </Button>
        </div>
      </Show>
      <Show when={services.loading || attributes.loading}>
        <p class="hint" role="status">
          {t('Still asking {city}…', { city: city()?.name ?? '' })}
        </p>
      </Show>
      <For each={asked()}>
        {(attribute) => (
          <AttributeField
            attribute={attribute}
            values={given().get(attribute.code) ?? []}
            onChange={(values) => setGiven(new Map(given()).set(attribute.code, values))}
          />
        )}
      </For>
      <Trouble refusal={[services(), attributes()].find((each) => each?.ok === false)} />
    </Form>
  );
}

function AttributeField(props: {
  attribute: Attribute;
  values: readonly string[];
  onChange(values: string[]): void;
}): JSX.Element {
  const { type, label: words, isRequired, choices } = props.attribute;
  const [first = ''] = props.values;
  const label = (): string =>
    isRequired ? words : t('{question} (optional)', { question: words });
  const toggle = (key: string, isOn: boolean): void =>
    props.onChange(isOn ? [...props.values, key] : props.values.filter((each) => each !== key));

  return (
    <Switch>
      <Match when={type === 'note'}>
        <p class="hint">{words}</p>
      </Match>
      <Match when={type === 'many'}>
        <fieldset class="report-choices">
          <legend>{label()}</legend>
          <For each={choices}>
            {({ key, name }) => (
              <Checkbox checked={props.values.includes(key)} onChange={(isOn) => toggle(key, isOn)}>
                {name}
              </Checkbox>
            )}
          </For>
        </fieldset>
      </Match>
      <Match when={type === 'one'}>
        <Field label={label()}>
          <select
            required={isRequired}
            onChange={(event) => props.onChange([event.currentTarget.value])}
          >
            <option value="">{t('Not chosen')}</option>
            <For each={choices}>
              {({ key, name }) => (
                <option value={key} selected={key === first}>
                  {name}
                </option>
              )}
            </For>
          </select>
        </Field>
      </Match>
      <Match when={type === 'datetime'}>
        <Field label={label()}>
          <input
            type="datetime-local"
            required={isRequired}
            value={first && onLocalClock(new Date(first))}
            onChange={({ currentTarget: { value } }) =>
              props.onChange(value ? [new Date(value).toISOString()] : [])
            }
          />
        </Field>
      </Match>
      <Match when={type}>
        <Field label={label()}>
          <input
            type={type}
            step="any"
            maxLength={1000}
            required={isRequired}
            value={first}
            onInput={(event) => props.onChange([event.currentTarget.value])}
          />
        </Field>
      </Match>
    </Switch>
  );
}

function onLocalClock(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}
