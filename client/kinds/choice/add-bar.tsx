import { addChoices } from '@parley/domain/kinds/choice/commands.ts';
import { pairWarning } from '@parley/domain/privacy/exposure.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { useDecision } from '../../page/decision/decision-context.ts';
import { naming, setNaming } from '../../page/device/manner.ts';
import { Button } from '../../page/kit/button.tsx';
import { toast } from '../../page/kit/toast.tsx';
import { t, tell } from '../../page/language.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { useDraft } from '../../page/room/use-draft.ts';

const NAMELESS = say('Suggestions and likes show at once, with no name.');

export function AddBar(): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const [text, setText] = useDraft('choice', v.string(), '');
  const isNameless = (): boolean => naming() === 'private';

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const typed = text();
    setText('');
    const done = await run(addChoices, { choices: [typed], anonymous: isNameless() });
    if (!done.ok) setText(text() || typed);
    else toast(done.value.added ? t('Added to the list') : t('That is on the list already.'));
  }

  return (
    <form class="composer choice-bar" classList={{ yours: isNameless() }} onSubmit={add}>
      <Show when={isNameless()}>
        <p class="hint">{tell(pairWarning(decision()) ?? NAMELESS)}</p>
      </Show>
      <div class="entry">
        <Button
          look="chip"
          icon={isNameless() ? 'lock' : 'person'}
          onClick={() => setNaming(isNameless() ? 'shared' : 'private')}
        >
          {isNameless() ? t('No name') : t('As me')}
        </Button>
        {/* A field of one line would run a pasted list's lines together. */}
        <textarea
          rows={Math.min(4, text().split('\n').length)}
          aria-label={t('Add a choice')}
          placeholder={t('Add a choice')}
          enterkeyhint="send"
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(key) => key.key === 'Enter' && !key.shiftKey && !key.isComposing && add(key)}
        />
        <Button
          type="submit"
          look="primary"
          small
          icon="plus"
          label={t('Add it')}
          disabled={!text().trim()}
        />
      </div>
    </form>
  );
}
