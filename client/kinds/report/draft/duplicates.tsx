import { backReport } from '@parley/domain/kinds/report/commands/neighbourhood.ts';
import { duplicatesOf, reasonsFor, type Match } from '@parley/domain/kinds/report/duplicates.ts';
import { knownIn } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, createUniqueId, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { Each } from '../../../page/kit/each.tsx';
import { toast } from '../../../page/kit/toast.tsx';
import { t, tell } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { createCityListing } from '../city-listing.ts';
import { useReports } from '../report-page.ts';
import { titleOf } from '../reports/title.ts';

const GRADE_NAMES = {
  likely: say('Likely the same'),
  possible: say('Possibly the same'),
  unlikely: say('Unlikely to be the same'),
};

export function Duplicates(props: { report: Report }): JSX.Element {
  const { cityApi, scene, city } = useReports();
  const listing = createCityListing(cityApi, () => city() && { near: props.report.draft.point });
  const matches = createMemo(() => {
    const answer = listing();
    return duplicatesOf(
      props.report.draft,
      knownIn(scene().terms, answer?.ok ? answer.value.reports : []),
      Date.now(),
    );
  });
  const alike = (): Match[] => matches().filter(({ grade }) => grade !== 'unlikely');
  const others = (): Match[] => matches().filter(({ grade }) => grade === 'unlikely');

  function searched(): string {
    const [answer, name] = [listing(), city()?.name];
    if (!name) return t('This room’s reports were searched.');
    if (!answer) return t('Still asking {city}…', { city: name });
    if (!answer.ok)
      return t('{city} could not be reached, so only this room’s reports were searched.', {
        city: name,
      });
    return answer.value.isCutShort
      ? t('This room’s reports were searched, and only the newest of {city}.', { city: name })
      : t('This room’s reports and those of {city} were searched.', { city: name });
  }

  return (
    <div class="report-duplicates stack tight" role="group" aria-label={t('Already reported?')}>
      <p class="hint" role="status">
        <strong>
          {alike().length > 0
            ? t('{count} report nearby may be the same.|{count} reports nearby may be the same.', {
                count: alike().length,
              })
            : t('Nothing like it was found nearby.')}
        </strong>{' '}
        {searched()}
      </p>
      <MatchList matches={alike()} draft={props.report.id} />
      <Show when={others().length > 0}>
        <details>
          <summary>
            {t('{count} other report nearby|{count} other reports nearby', {
              count: others().length,
            })}
          </summary>
          <MatchList matches={others()} draft={props.report.id} />
        </details>
      </Show>
    </div>
  );
}

function MatchList(props: { matches: readonly Match[]; draft: string }): JSX.Element {
  const { run } = useRoom();
  const { open } = useReports();

  async function backInstead({ known }: Match): Promise<void> {
    if (!(await run(backReport, { report: known.id, insteadOf: props.draft })).ok) return;
    toast(t('You back that report, and your draft is discarded.'));
    open(known);
  }

  return (
    <ul class="list">
      <Each of={props.matches.map((match) => ({ ...match, id: match.known.id }))}>
        {(match) => {
          const words = createUniqueId();
          return (
            <li class="item">
              <div class="grow report-match">
                <span class="tag" classList={{ unverified: match().grade === 'likely' }}>
                  {tell(GRADE_NAMES[match().grade])}
                </span>
                <strong id={words} class="report-clamped">
                  {match().known.description || titleOf(match().known)}
                </strong>
                <span class="hint">{reasonsFor(match()).map(tell).join(' · ')}</span>
                <Button small aria-describedby={words} onClick={() => backInstead(match())}>
                  {t('Back this one instead')}
                </Button>
              </div>
            </li>
          );
        }}
      </Each>
    </ul>
  );
}
