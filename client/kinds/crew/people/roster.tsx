import type { Stock } from '@parley/domain/kinds/crew/plan/brief.ts';
import { isVolunteer, type Span } from '@parley/domain/kinds/crew/shapes.ts';
import { hoursInWords, traitsInWords } from '@parley/domain/kinds/crew/wording.ts';
import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { Each } from '../../../page/kit/each.tsx';
import { t } from '../../../page/language.ts';
import { Adding } from '../edit/adding.tsx';
import { isFlagged, lookOf, PostingTag } from '../plan/posting.tsx';
import { rangeOf, Track } from '../plan/track.tsx';
import { dotted, useCrew } from '../use-crew.ts';
import { AllLinks } from './all-links.tsx';
import { ResourceSheet } from './resource-sheet.tsx';

/** Volunteers or things, each with its jobs on a line of time. */
export function Roster(props: { of: 'volunteers' | 'things' }): JSX.Element {
  const { crew, isOrganiser } = useCrew();
  const [opened, open] = createSignal<string>();
  const isPeople = (): boolean => props.of === 'volunteers';
  const stock = createMemo(() =>
    [...crew().brief.resources.values()].filter((each) => isVolunteer(each) === isPeople()),
  );
  const range = createMemo(() =>
    rangeOf([...crew().brief.jobs.values()].flatMap(({ when }) => when ?? [])),
  );
  function nothingYet(): string {
    if (!isOrganiser()) return t('The organiser has not added any yet.');
    return isPeople()
      ? t('Add people, import a spreadsheet, or share the room’s link so that they sign up.')
      : t('Vans, rooms and gear go here, if a job needs any.');
  }

  return (
    <>
      <Show when={stock().length === 0}>
        <p class="empty">{nothingYet()}</p>
      </Show>
      <Adding what={props.of}>
        <Show when={isPeople() && stock().length > 0}>
          <AllLinks />
        </Show>
      </Adding>
      <ul class="list">
        <Each of={stock()}>
          {(each) => <Row stock={each()} range={range()} onOpen={() => open(each().id)} />}
        </Each>
      </ul>
      <Show when={crew().brief.resources.get(opened()!)}>
        {(each) => <ResourceSheet stock={each()} onClose={() => open(undefined)} />}
      </Show>
    </>
  );
}

function Row(props: { stock: Stock; range?: Span; onOpen(): void }): JSX.Element {
  const { crew } = useCrew();
  const postings = () => crew().byResource.get(props.stock.id) ?? [];
  const minutes = (): number =>
    postings()
      .filter((each) => each.standing !== 'leaving' && !isFlagged(each))
      .reduce((sum, { shift }) => sum + shift.minutes, 0);
  const bars = () =>
    postings().flatMap((each) =>
      each.shift.when && each.standing !== 'leaving'
        ? [{ span: each.shift.when, look: lookOf(each) }]
        : [],
    );
  return (
    <li>
      <button type="button" class="item crew-row" onClick={() => props.onOpen()}>
        <span class="grow">
          <strong>{props.stock.name}</strong>{' '}
          <span class="hint">
            {dotted([
              isVolunteer(props.stock) && minutes() > 0 && hoursInWords(minutes()),
              ...traitsInWords(props.stock),
            ])}
          </span>
        </span>
        <span class="stack tight">
          <Show when={bars().length > 0 && props.range}>
            {(range) => <Track range={range()} bars={bars()} />}
          </Show>
          <span class="crew-tags">
            <Show when={props.stock.isOut}>
              <span class="tag out">{t('Has dropped out')}</span>
            </Show>
            <Each of={postings()}>
              {(posting) => <PostingTag posting={posting()} label={posting().shift.name} />}
            </Each>
          </span>
        </span>
      </button>
    </li>
  );
}
