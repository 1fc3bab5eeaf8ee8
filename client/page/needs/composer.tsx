import { stateNeed } from '@parley/domain/commands/needs/state-need.ts';
import type { Visibility } from '@parley/domain/decision/needs.ts';
import { LONGEST_NEED } from '@parley/domain/room/decisions/bodies.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { Remedy } from '../../kinds/kind-view.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Choice } from '../kit/fields.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { useDraft } from '../room/use-draft.ts';
import { Suggestions, Understanding, usePreview } from './composer-help.tsx';
import { isDrawToCome, quietWarning, showingWarning } from '@parley/domain/privacy/exposure.ts';
import { inTurn } from '@parley/domain/words/sentences.ts';
import { needVisibility, setNeedVisibility } from '../device/manner.ts';
import { AgentPrompt } from './agent-prompt.tsx';

const VISIBILITIES = {
  shared: {
    name: say('Shared'),
    icon: 'people',
    promise: say('Everyone reads it, with your name.'),
  },
  private: {
    name: say('Private'),
    icon: 'lock',
    promise: say('It counts, but nobody else reads it or learns that it is yours.'),
  },
  agent: {
    name: say('Agent only'),
    icon: 'agent',
    promise: say('You tell only your own AI agent. It sends Parley verdicts, never the reason.'),
  },
} as const;

export function Composer(): JSX.Element {
  const { run, isRehearsal } = useRoom();
  const { kindView, decision } = useDecision();
  const takesAgents = !decision().kind.needs?.byHandOnly;
  const visibilities: Visibility[] = takesAgents
    ? ['shared', 'private', 'agent']
    : ['shared', 'private'];
  const [chosenHere, setVisibility] = isRehearsal
    ? createSignal<Visibility>('shared')
    : [needVisibility, setNeedVisibility];
  const visibility = (): Visibility =>
    visibilities.includes(chosenHere()) ? chosenHere() : 'private';
  const [showsEffect, setShowsEffect] = useDraft('need-effect', v.boolean(), false);
  const [text, setText] = useDraft('need', v.string(), '');
  const [isWish, setWish] = useDraft('need-wish', v.boolean(), false);
  const [isOpen, setOpen] = createSignal(false);
  /** The words whose sending has waited once for a choice between their readings. */
  const [askedAbout, setAskedAbout] = createSignal<string>();
  const [remedy, showRemedy] = createSignal<Remedy>();
  const previewOf = usePreview();
  const chosen = () => VISIBILITIES[visibility()];
  const isTyped = (): boolean => visibility() !== 'agent';
  function promise(): Phrase {
    if (visibility() !== 'private') return chosen().promise;
    const warning = showsEffect() ? showingWarning(decision()) : quietWarning(decision());
    return warning ? inTurn([say('Nobody else reads it.'), warning]) : chosen().promise;
  }
  let form!: HTMLFormElement;
  let input!: HTMLInputElement;

  const closeIfOutside = (event: Event): void => {
    if (!remedy() && !event.composedPath().includes(form)) setOpen(false);
  };
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, closeIfOutside);
    onCleanup(() => document.removeEventListener(type, closeIfOutside));
  }

  function write(words: string): void {
    setText(words);
    input.focus();
  }

  function choose(draft: string): void {
    const wasSent = askedAbout() === text();
    write(draft);
    if (wasSent) void state();
  }

  async function state(): Promise<void> {
    const need = {
      visibility: visibility(),
      text: text(),
      required: !isWish(),
      showEffect: visibility() === 'private' && showsEffect(),
    };
    if (!isTyped() || !need.text.trim()) return;
    setText('');
    const preview = await previewOf(need.text, need.visibility);
    const isUnsure = preview.ok && preview.value.needs.some((each) => each.isUnsure);
    const asks = askedAbout() !== need.text && isUnsure && !text();
    showRemedy(preview.ok ? undefined : kindView.composer!.remedies?.[preview.code]);
    setAskedAbout(asks ? need.text : undefined);
    if (asks) setOpen(true);
    if (asks || remedy() || !(await run(stateNeed, need)).ok)
      return void setText(text() || need.text);
    if (text()) return;
    setWish(false);
    setShowsEffect(false);
    setOpen(false);
    // Put the keyboard away, so that the change can be seen.
    if (matchMedia('(pointer: coarse)').matches) input.blur();
  }

  return (
    <>
      <form
        ref={form}
        class="composer"
        classList={{ open: isOpen(), yours: visibility() !== 'shared' }}
        aria-label={t('State a need')}
        onSubmit={(event) => (event.preventDefault(), void state())}
        onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
      >
        <Show when={isOpen()}>
          <div class="tray">
            <Choice
              label={t('Who sees it')}
              value={visibility()}
              onChange={setVisibility}
              choices={visibilities.map((value) => ({
                value,
                label: tell(VISIBILITIES[value].name),
                icon: VISIBILITIES[value].icon,
              }))}
            />
            <p class="hint promise">{tell(promise())}</p>
            <Show when={isTyped()} fallback={<AgentPrompt />}>
              <Show
                when={text().trim()}
                fallback={<Suggestions visibility={visibility()} write={write} />}
              >
                <Understanding
                  text={text()}
                  visibility={visibility()}
                  isWish={isWish()}
                  isAsking={askedAbout() === text()}
                  choose={choose}
                  showRemedy={showRemedy}
                />
                <Checkbox checked={isWish()} onChange={setWish}>
                  {tell(kindView.composer!.wish ?? say('Nice to have: it only orders the list'))}
                </Checkbox>
                <Show when={visibility() === 'private' && decision().kind.process.picks}>
                  <Checkbox checked={showsEffect()} onChange={setShowsEffect}>
                    {isDrawToCome(decision())
                      ? t('Show what it rules out now, without waiting for the draw')
                      : t(
                          'Show what it rules out now. Otherwise it only has its say when you answer',
                        )}
                  </Checkbox>
                </Show>
              </Show>
            </Show>
          </div>
        </Show>
        <div class="entry">
          <Button
            look="chip"
            icon={chosen().icon}
            aria-expanded={isOpen()}
            aria-label={t('Who sees it: {visibility}', { visibility: chosen().name })}
            onClick={() => setOpen(!isOpen())}
          >
            {tell(chosen().name)}
          </Button>
          <input
            ref={input}
            aria-label={t('What do you need?')}
            placeholder={
              isTyped()
                ? isOpen()
                  ? tell(kindView.composer!.examples)
                  : t('What do you need?')
                : t('Tell your agent')
            }
            readOnly={!isTyped()}
            maxLength={LONGEST_NEED}
            autocomplete="off"
            // Some browsers send what they spell-check to a server.
            spellcheck={false}
            enterkeyhint="send"
            value={isTyped() ? text() : ''}
            onFocus={() => setOpen(true)}
            onClick={() => setOpen(true)}
            onInput={(event) => (setText(event.currentTarget.value), setOpen(true))}
          />
          <Button
            type="submit"
            look="primary"
            small
            icon="send"
            label={t('Add the need')}
            disabled={!isTyped() || !text().trim()}
          />
        </div>
      </form>
      <Show keyed when={remedy()}>
        {({ Sheet }) => <Sheet onClose={() => (showRemedy(undefined), input.focus())} />}
      </Show>
    </>
  );
}
