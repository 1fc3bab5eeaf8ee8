import { NOT_LOADED } from '@parley/domain/loaded-once.ts';
import type { Visibility } from '@parley/domain/decision/needs.ts';
import { facetsOf, previewNeed, type NeedPreview } from '@parley/domain/view/need-preview.ts';
import { createMemo, createResource, Index, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { language, t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

const MOST_SUGGESTIONS = 24;

/** From the facets of the options that remain. */
export function Suggestions(props: {
  visibility: Visibility;
  write(words: string): void;
}): JSX.Element {
  const { decision, kindView } = useDecision();
  const suggestions = createMemo(() =>
    facetsOf(decision())
      .flatMap(({ suggestions: all, unknown }) =>
        all.map((each, rank) => ({ ...each, unknown, rank })),
      )
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_SUGGESTIONS),
  );
  return (
    <div class="suggestions sideways" role="group" aria-label={t('Suggestions')}>
      <Dynamic
        component={kindView.composer?.Hints}
        visibility={props.visibility}
        write={props.write}
      />
      <Index each={suggestions()}>
        {(each) => (
          <Button look="chip" class="suggestion" onClick={() => props.write(tell(each().words))}>
            <strong>{tell(each().words)}</strong>{' '}
            <span class="hint">
              {t('{works} fit · {unknown} unknown', {
                works: each().works,
                unknown: each().unknown,
              })}
            </span>
          </Button>
        )}
      </Index>
    </div>
  );
}

/** How the words would be understood, and what they would leave. */
export function Understanding(props: {
  text: string;
  visibility: Visibility;
  isWish: boolean;
}): JSX.Element {
  const { decision, kindView } = useDecision();
  const { zone } = useRoom().session.surroundings;
  const [read] = createResource(
    () =>
      [
        decision(),
        props.text,
        { language: language(), visibility: props.visibility, now: Date.now(), zone },
      ] as const,
    (asked) => previewNeed(...asked).catch(() => NOT_LOADED),
  );
  const preview = (): NeedPreview | undefined => (read.latest?.ok ? read.latest.value : undefined);
  const isBinding = (): boolean => !props.isWish && preview()!.needs.some(({ wish }) => !wish);

  return (
    <div class="understanding stack tight" role="status" aria-label={t('How it is understood')}>
      <Show when={read.latest?.ok === false && read.latest}>
        {(refusal) => <Notice icon="alert">{tell(refusal().message)}</Notice>}
      </Show>
      <Index
        each={preview()?.needs.filter(({ thin, checkedBy }) => thin || checkedBy === 'people')}
      >
        {(need) => (
          <Notice tone="unverified" icon="alert">
            {need().checkedBy !== 'people'
              ? t('The data can hardly answer “{need}”, so most options would be unverified.', {
                  need: need().label,
                })
              : decision().kind.process.judge
                ? t(
                    'Parley cannot check {need}. It stays beside each proposal, as still to check.',
                    { need: need().label },
                  )
                : props.visibility === 'shared'
                  ? t('Parley cannot check {need}. It stays beside the counts as a thing to ask.', {
                      need: need().label,
                    })
                  : t(
                      'Parley cannot check {need}. You alone are asked, for whatever is proposed.',
                      {
                        need: need().label,
                      },
                    )}
          </Notice>
        )}
      </Index>
      <Show when={preview()}>
        {(shown) => (
          <p class="row wrap">
            <span class="hint">{t('Understood as')}</span>
            <Index each={shown().needs}>
              {(need) => (
                <strong class="tag">
                  {need().wish
                    ? t('{need} (nice to have)', { need: need().label })
                    : tell(need().label)}
                </strong>
              )}
            </Index>
            <Show when={kindView.options && isBinding()}>
              <span class="hint">
                {t('leaves {works}, and {unverified} unverified', {
                  works: decision().kind.options!.count(shown().counts.works),
                  unverified: shown().counts.unverified,
                })}
              </span>
            </Show>
          </p>
        )}
      </Show>
    </div>
  );
}
