import { createSignal, onCleanup, Show, type Accessor, type JSX } from 'solid-js';
import { Button } from '../page/kit/button.tsx';
import { t } from '../page/language.ts';
import { solver, type SolverState } from './solver.ts';

export function useSolverState(): Accessor<SolverState> {
  const [state, setState] = createSignal(solver.state());
  onCleanup(solver.subscribe(() => setState(solver.state())));
  return state;
}

/** Shows whatever search this device is running, and lets the person stop it. */
export function SearchProgress(): JSX.Element {
  const state = useSolverState();
  function words(): string {
    const now = state();
    if (typeof now === 'string') return t('Starting the search…');
    return t('Searching: step {step} of {steps}, {found} found so far', {
      step: now.goal + 1,
      steps: now.goals,
      found: now.found,
    });
  }
  return (
    <Show when={state() !== 'idle'}>
      <div class="row">
        <div class="grow">
          <p class="hint">{words()}</p>
          <progress aria-label={t('Searching')} />
        </div>
        <Button small onClick={solver.cancel}>
          {t('Stop')}
        </Button>
      </div>
    </Show>
  );
}
