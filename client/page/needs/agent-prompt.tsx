import type { JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { t } from '../language.ts';
import { useRoom } from '../room/room-context.ts';

export function AgentPrompt(): JSX.Element {
  const { showSheet } = useRoom();
  return (
    <div class="stack tight">
      <p class="hint">
        {t(
          'Tell your assistant the need, and that it must stay out of Parley. It then sends only a verdict on each option.',
        )}
      </p>
      <Button icon="agent" onClick={() => showSheet('assistant')}>
        {t('Ask my assistant')}
      </Button>
    </div>
  );
}
