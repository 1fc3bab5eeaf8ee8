import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { hazardsOf } from '@parley/domain/kinds/report/alarm.ts';
import type { Question } from '@parley/domain/kinds/report/draft.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import { CATEGORIES, CATEGORY_NAMES } from '@parley/domain/kinds/report/wording/categories.ts';
import { createSignal, createUniqueId, For, Match, Show, Switch, type JSX } from 'solid-js';
import type * as v from 'valibot';
import { myPosition } from '../../../map/point-picker.tsx';
import { Button } from '../../../page/kit/button.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { PIN_ICON, POSITION_ICON } from '../../../map/icons.ts';
import { PlaceSheet } from '../location/place-sheet.tsx';
import { OtherWays } from '../reports/other-ways.tsx';
import { CallButton, useEmergencyNumber } from '../safety.tsx';
import { CityForm } from './city-form.tsx';
import { EmailForm } from './email-form.tsx';

/** The one thing that the draft lacks next. */
export function OpenQuestion(props: { report: Report; question: Question }): JSX.Element {
  const { run } = useRoom();
  const number = useEmergencyNumber();
  const heading = createUniqueId();
  const [isPlacing, setPlacing] = createSignal(false);
  const asks = (field: string): boolean => props.question.field.split('.')[0] === field;
  const answer = (changes: v.InferInput<typeof reportCivicIssue.input>): Promise<unknown> =>
    run(reportCivicIssue, { ...changes, draft: props.report.id });

  async function placeHere(): Promise<void> {
    const here = reported(await myPosition());
    if (here.ok) await answer(here.value);
  }

  return (
    <div
      class="report-question card stack tight"
      tabindex="-1"
      role="group"
      aria-labelledby={heading}
    >
      <h3 id={heading}>
        {asks('answers') ? t('The city has a few questions') : tell(props.question.words)}
      </h3>
      <Switch>
        <Match when={asks('dangerous')}>
          <div class="row">
            <p class="hint grow">{t('If so, call {number} first.', { number: number() })}</p>
            <Show when={hazardsOf(props.report.draft).length === 0}>
              <CallButton />
            </Show>
          </div>
          <div class="row wrap">
            <Button onClick={() => answer({ dangerous: true })}>{t('Yes, or I’m not sure')}</Button>
            <Button onClick={() => answer({ dangerous: false })}>{t('No, nobody')}</Button>
          </div>
        </Match>
        <Match when={asks('location')}>
          <div class="row wrap">
            <Button small icon={POSITION_ICON} onClick={placeHere}>
              {t('Use my position')}
            </Button>
            <Button small icon={PIN_ICON} onClick={() => setPlacing(true)}>
              {t('Map or address')}
            </Button>
          </div>
          <Show when={isPlacing()}>
            <PlaceSheet report={props.report} onClose={() => setPlacing(false)} />
          </Show>
        </Match>
        <Match when={asks('category')}>
          <div class="row wrap">
            <For each={CATEGORIES}>
              {(category) => (
                <Button look="chip" onClick={() => answer({ category })}>
                  {tell(CATEGORY_NAMES[category])}
                </Button>
              )}
            </For>
          </div>
        </Match>
        <Match when={asks('service') || asks('answers')}>
          <CityForm report={props.report} />
          <Show when={asks('service')}>
            <div class="row wrap">
              <OtherWays problem={props.report.draft} />
            </div>
          </Show>
        </Match>
        <Match when={asks('email')}>
          <EmailForm report={props.report} />
        </Match>
      </Switch>
    </div>
  );
}
