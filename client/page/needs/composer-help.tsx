import type { Visibility } from '@parley/domain/decision/needs.ts';
import type { Result } from '@parley/domain/result.ts';
import { facetsOf, previewNeed, type NeedPreview } from '@parley/domain/view/need-preview.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, createResource, Index, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Remedy } from '../../kinds/kind-view.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { language, t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { NOT_LOADED } from '../../offline/not-loaded.ts';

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

/** How some words would be understood in this decision. */
export function usePreview(): (
  text: string,
  visibility: Visibility,
) => Promise<Result<NeedPreview>> {
  const { decision } = useDecision();
  const { zone } = useRoom().session.surroundings;
  return (text, visibility) =>
    previewNeed(decision(), text, {
      language: language(),
      visibility,
      now: Date.now(),
      zone,
    }).catch(() => NOT_LOADED);
}

/** How the words would be understood, and what they would leave. */
export function Understanding(props: {
  text: string;
  visibility: Visibility;
  isWish: boolean;
  /** Sending has waited for a choice between the readings. */
  isAsking: boolean;
  choose(draft: string): void;
  showRemedy(remedy: Remedy): void;
}): JSX.Element {
  const { decision, kindView } = useDecision();
  const previewOf = usePreview();
  const [read] = createResource(
    () => ({ text: props.text, visibility: props.visibility, changes: [decision(), language()] }),
    ({ text, visibility }) => previewOf(text, visibility),
  );
  const preview = (): NeedPreview | undefined => (read.latest?.ok ? read.latest.value : undefined);
  const understood = () => preview()?.needs.filter(({ isUnsure }) => !isUnsure) ?? [];
  const isBinding = (): boolean => !props.isWish && understood().some(({ wish }) => !wish);

  return (
    <div class="understanding stack tight" role="status" aria-label={t('How it is understood')}>
      <Show when={read.latest?.ok === false && read.latest}>
        {(refusal) => (
          <Notice icon="alert">
            <p>{tell(refusal().message)}</p>
            <Show when={kindView.composer?.remedies?.[refusal().code]}>
              {(remedy) => (
                <div class="row">
                  <Button small look="primary" onClick={() => props.showRemedy(remedy())}>
                    {tell(remedy().action)}
                  </Button>
                </div>
              )}
            </Show>
          </Notice>
        )}
      </Show>
      <Index each={preview()?.offers}>
        {(offer) => (
          <div class="stack tight" role="group" aria-label={t('Did you mean')}>
            <span class="hint">{t('By “{text}”, did you mean:', { text: offer().text })}</span>
            <div class="row wrap">
              <Index each={offer().readings}>
                {(reading) => (
                  <Button look="chip" onClick={() => props.choose(reading().draft)}>
                    {reading().words}
                  </Button>
                )}
              </Index>
            </div>
          </div>
        )}
      </Index>
      <Show when={props.isAsking}>
        <Notice tone="unverified" icon="alert">
          {t('Choose what you mean, or send again to keep your words as a thing to ask.')}
        </Notice>
      </Show>
      <Index each={understood().filter(({ thin, isQuestion }) => thin || isQuestion)}>
        {(need) => (
          <Notice tone="unverified" icon="alert">
            {!need().isQuestion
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
      <Show when={understood().length > 0 && preview()}>
        {(shown) => (
          <p class="row wrap">
            <span class="hint">{t('Understood as')}</span>
            <Index each={understood()}>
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
      <Show when={preview()?.setAside.length}>
        <p class="hint">
          {preview()!.needs.length > 0
            ? t('Set aside, and not sent: {words}', {
                words: preview()!.setAside.map((text) => say('“{text}”', { text })),
              })
            : t('That asks for nothing, so there is no need to add.')}
        </p>
      </Show>
    </div>
  );
}
