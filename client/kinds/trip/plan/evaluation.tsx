import { evaluate, STRATEGIES, summarise } from '@parley/domain/kinds/trip/plan/evaluation.ts';
import type { Strategy, Trial } from '@parley/domain/kinds/trip/plan/evaluation.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { SCENARIOS } from '@parley/fixtures/trip/scenarios.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Section } from '../../../page/kit/section.tsx';
import { reported } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { SearchProgress } from '../../../solver/search-progress.tsx';
import { solver } from '../../../solver/solver.ts';

const STRATEGY_NAMES: Readonly<Record<Strategy, Phrase>> = {
  solver: say('Solver'),
  greedy: say('Greedy'),
  blind: say('Blind to constraints'),
};

export function Evaluation(): JSX.Element {
  const [trials, setTrials] = createSignal<Trial[]>();

  async function run(): Promise<void> {
    const result = reported(await evaluate(SCENARIOS, solver.solve));
    if (result.ok) setTrials(result.value);
  }

  function cell(strategy: Strategy, scenario?: Phrase): JSX.Element {
    const { passed, of, worst } = summarise(
      trials()!.filter(
        (each) => each.strategy === strategy && each.scenario === (scenario ?? each.scenario),
      ),
    );
    return (
      <td>
        {t('{passed} of {of} pass', { passed, of })}
        <Show when={worst !== undefined}>
          <p class="hint">{t('worst-off {share}', { share: { share: worst! } })}</p>
        </Show>
      </td>
    );
  }

  return (
    <Section title={t('Scripted evaluation')}>
      <p class="hint">
        {t(
          'Three scripted strategies go through the real checks, on five invented scenarios in three catalogue orders. No language model takes part, and your trip is not touched.',
        )}
      </p>
      <Button small onClick={run}>
        {t('Run the evaluation')}
      </Button>
      <SearchProgress />
      <Show when={trials()}>
        <table class="trip-trials">
          <thead>
            <tr>
              <th scope="col">{t('Scenario')}</th>
              <For each={STRATEGIES}>
                {(each) => <th scope="col">{tell(STRATEGY_NAMES[each])}</th>}
              </For>
            </tr>
          </thead>
          <tbody>
            <For each={[...SCENARIOS.map(({ name }) => name), undefined]}>
              {(scenario) => (
                <tr>
                  <th scope="row">{scenario ? tell(scenario) : t('All together')}</th>
                  <For each={STRATEGIES}>{(strategy) => cell(strategy, scenario)}</For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
    </Section>
  );
}
