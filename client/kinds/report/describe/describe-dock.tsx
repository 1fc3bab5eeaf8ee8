import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { LONGEST_DESCRIPTION } from '@parley/domain/kinds/report/draft.ts';
import { hazardsIn } from '@parley/domain/kinds/report/wording/hazards.ts';
import { createMemo, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { Button } from '../../../page/kit/button.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useDraft } from '../../../page/room/use-draft.ts';
import { useReports } from '../report-page.ts';
import { EmergencyLine, Safety } from '../safety.tsx';
import { Dictation } from './dictation.tsx';

/** Where a report begins. It makes way while there is a draft to finish. */
export function DescribeDock(): JSX.Element {
  const { run } = useRoom();
  const { current } = useReports();
  const [text, setText] = useDraft('problem', v.string(), '');
  const hazards = createMemo(() => hazardsIn(text()));
  let field!: HTMLTextAreaElement;
  let button!: HTMLButtonElement;

  async function draft(): Promise<void> {
    if (!text().trim()) return field.focus();
    if ((await run(reportCivicIssue, { description: text() })).ok) setText('');
  }

  function draftOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    button.click();
  }

  return (
    <Show when={!current() || text()}>
      <section class="composer report-dock stack tight" aria-label={t('Report a problem')}>
        <Show when={hazards().length > 0} fallback={<EmergencyLine />}>
          <Safety hazards={hazards()} />
        </Show>
        <div class="entry">
          <textarea
            ref={field}
            rows="1"
            aria-label={t('What is the problem?')}
            placeholder={t('What is wrong, and where?')}
            enterkeyhint="next"
            maxLength={LONGEST_DESCRIPTION}
            value={text()}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={draftOnEnter}
          />
          <Dictation onWords={(words) => (setText(`${text()} ${words}`.trim()), field.focus())} />
          <Button
            ref={button}
            look="primary"
            small
            icon="send"
            label={t('Draft a report')}
            onClick={draft}
          />
        </div>
      </section>
    </Show>
  );
}
