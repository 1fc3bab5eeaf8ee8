import type { Refusal, Result } from '@parley/domain/result.ts';
import { createSignal, For, onCleanup, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Notice, Trouble } from '../../../page/kit/notice.tsx';
import { t, tell } from '../../../page/language.ts';
import type { Progress, Watcher } from './load-region.ts';
import type { Loaded } from './reader.worker.ts';

/** One load at a time. A new one, or leaving the screen, cancels the one before. */
export interface Loading {
  start(job: (watcher: Watcher) => Promise<Result<Loaded>>): Promise<Result<Loaded>>;
  /** Also forgets what was loaded. */
  cancel(): void;
  progress(): Progress | undefined;
  loaded(): Loaded | undefined;
  trouble(): Refusal | undefined;
  /** The load that is under way or went well. */
  current(): Promise<Result<Loaded>> | undefined;
}

export function createLoading(): Loading {
  const [progress, setProgress] = createSignal<Progress>();
  const [result, setResult] = createSignal<Result<Loaded>>();
  let running: { stop: AbortController; work: Promise<Result<Loaded>> } | undefined;

  function cancel(): void {
    running?.stop.abort();
    running = undefined;
    setProgress(undefined);
    setResult(undefined);
  }
  onCleanup(cancel);

  return {
    async start(job) {
      cancel();
      const stop = new AbortController();
      const { signal } = stop;
      running = {
        stop,
        work: job({ signal, onProgress: (step) => signal.aborted || setProgress(step) }),
      };
      const outcome = await running.work;
      if (signal.aborted) return outcome;
      if (!outcome.ok) running = undefined;
      setProgress(undefined);
      return setResult(outcome);
    },
    cancel,
    progress,
    loaded() {
      const outcome = result();
      return outcome?.ok ? outcome.value : undefined;
    },
    trouble() {
      const outcome = result();
      return outcome?.ok ? undefined : outcome;
    },
    current: () => running?.work,
  };
}

/** How far a load has come, why it failed, or what it found and skipped. */
export function LoadingStatus(props: { loading: Loading }): JSX.Element {
  return (
    <>
      <Show when={props.loading.progress()}>
        {(progress) => (
          <div class="row">
            <div class="grow">
              <p class="hint" role="status">
                {describe(progress())}
              </p>
              <Show
                when={shareOf(progress())}
                fallback={<progress aria-label={t('Loading the places')} />}
              >
                {(share) => <progress aria-label={t('Loading the places')} value={share()} />}
              </Show>
            </div>
            <Button small onClick={props.loading.cancel}>
              {t('Cancel')}
            </Button>
          </div>
        )}
      </Show>
      <Trouble refusal={props.loading.trouble()} />
      <Show when={props.loading.loaded()}>
        {(loaded) => (
          <Notice tone="works" icon="check" role="status">
            <strong>
              {t('{count} place in {name}|{count} places in {name}', {
                count: loaded().places,
                name: loaded().name,
              })}
            </strong>
            <For each={loaded().skipped}>{({ message }) => <p>{tell(message)}</p>}</For>
            <Show when={loaded().withoutPosition}>{(note) => <p>{tell(note())}</p>}</Show>
            <Show when={loaded().lacksStreets}>
              <p>{t('It has no streets, so travel times will be estimates.')}</p>
            </Show>
          </Notice>
        )}
      </Show>
    </>
  );
}

function shareOf(progress: Progress): number {
  return progress.step === 'reading' ? progress.share : 0;
}

function describe(progress: Progress): string {
  switch (progress.step) {
    case 'asking':
      return t('Asking for the places…');
    case 'waiting':
      return t('The service is busy. Asking again in {seconds} seconds…', {
        seconds: Math.ceil(progress.seconds),
      });
    case 'receiving':
      return t('Received {size} MB…', { size: Math.round(progress.bytes / 100_000) / 10 });
    case 'reading':
      return t('Reading the places…');
  }
}
