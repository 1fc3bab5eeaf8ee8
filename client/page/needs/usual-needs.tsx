import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { usualNeeds, type UsualNeed } from '../device/profile.ts';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

/** The words that one of the person's own needs was typed in. */
export function wordsOfNeed({ source, mine }: NeedView): string | undefined {
  if (!mine || source.from === 'terms') return undefined;
  return source.from === 'member' ? source.need.text : source.own?.kept.text;
}

/** The profile's needs, offered. None enters the room without its tap. */
export function UsualNeeds(): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const [taken, setTaken] = createSignal<readonly string[]>([]);
  const offered = (): UsualNeed[] => {
    const stated = [...taken(), ...decision().needs.map(wordsOfNeed)];
    return usualNeeds().filter(
      ({ kind, text }) => kind === decision().kind.name && !stated.includes(text),
    );
  };

  async function add({ text, visibility, required }: UsualNeed): Promise<void> {
    if ((await run(stateNeed, { text, visibility, required })).ok) setTaken([...taken(), text]);
  }

  return (
    <Show when={offered().length > 0}>
      <div class="stack tight" role="group" aria-label={t('Your usual needs')}>
        <p class="hint">{t('Your usual needs. Each stays on this device until you tap it.')}</p>
        <div class="row wrap">
          <For each={offered()}>
            {(need) => (
              <Button look="chip" icon="plus" onClick={() => add(need)}>
                {need.text}
                <span class="tag" classList={{ yours: need.visibility === 'private' }}>
                  {need.visibility === 'private' ? t('Private') : t('Shared')}
                </span>
              </Button>
            )}
          </For>
        </div>
      </div>
    </Show>
  );
}
