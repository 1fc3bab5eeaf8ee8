import { stepUp } from '@parley/domain/commands/needs/disclosure.ts';
import { LONGEST_TOPIC, RUNGS, type Rung } from '@parley/domain/privacy/effect.ts';
import { stepsUp } from '@parley/domain/privacy/ladder.ts';
import { LONGEST_NEED } from '@parley/domain/room/decisions/bodies.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { say, type Phrase } from '@parley/domain/words/phrase.ts';
import { createMemo, createSignal, For, Index, Show, type JSX } from 'solid-js';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Notice } from '../kit/notice.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';

type Higher = Exclude<Rung, 'quiet'>;

const WORDS = {
  quiet: [say('Quiet'), say('No row of its own. It shapes the draw, and your ballots')],
  map: [
    say('Its own row'),
    say('What it rules out, on the map and in the counts, without your name'),
  ],
  topic: [say('Topic'), say('Also a word on what it is about')],
  shared: [say('Shared'), say('The need itself, with your name')],
} as const;

/** For a kind that proposes plans or changes, and has no list of options to rule out. */
const HINTS_WITHOUT_OPTIONS: Partial<Record<Rung, Phrase>> = {
  quiet: say('No row of its own. It only answers what is proposed'),
  map: say('What it allows, but not whose it is'),
};

/** How much of one's private need the others see, and the steps up from there. */
export function Ladder(props: { need: NeedView }): JSX.Element {
  const { kindView } = useDecision();
  const hints = kindView.options ? {} : HINTS_WITHOUT_OPTIONS;
  const [weighed, setWeighed] = createSignal<Higher>();
  return (
    <Section title={t('What the others see')}>
      <ol class="list">
        <For each={RUNGS.slice(RUNGS.indexOf(props.need.rung))}>
          {(rung) => (
            <li>
              <button
                type="button"
                class="item"
                disabled={rung === props.need.rung}
                onClick={() => setWeighed(rung as Higher)}
              >
                <span class="grow">
                  <strong>{tell(WORDS[rung][0])}</strong>{' '}
                  <span class="hint">{tell(hints[rung] ?? WORDS[rung][1])}</span>
                </span>
                <Show when={rung === props.need.rung} fallback={<Icon shape="forward" />}>
                  <span class="tag yours">{t('Now')}</span>
                </Show>
              </button>
            </li>
          )}
        </For>
      </ol>
      <Show when={weighed()}>
        {(rung) => (
          <StepUpSheet need={props.need} rung={rung()} onClose={() => setWeighed(undefined)} />
        )}
      </Show>
    </Section>
  );
}

/** What a step gains the group and what it gives away, before it is taken. */
export function StepUpSheet(props: { need: NeedView; rung: Higher; onClose(): void }): JSX.Element {
  const { run } = useRoom();
  const { decision } = useDecision();
  const { test } = props.need;
  const { rung, onClose } = props;
  const step = createMemo(() => stepsUp(decision(), props.need).find((each) => each.rung === rung));
  const takesWords = rung === 'topic' || (rung === 'shared' && test?.by === 'agent');
  const [words, setWords] = createSignal(
    test?.by === 'rule' ? tell(decision().kind.needs!.topicOf(test.rule)) : '',
  );

  async function climb(): Promise<void> {
    const input = { need: props.need.id, rung, words: takesWords ? words() : undefined };
    if ((await run(stepUp, input)).ok) onClose();
  }

  return (
    <Sheet title={t('Show more of “{need}”?', { need: props.need.label })} onClose={onClose}>
      <Show when={step()}>
        {(shown) => (
          <>
            <Notice icon="people">
              <strong>{t('What the group gains')}</strong>
              <p>{tell(shown().gains)}</p>
            </Notice>
            <Notice tone="yours" icon="lock">
              <strong>{t('What it gives away')}</strong>
              <Index each={shown().reveals}>{(line) => <p>{tell(line())}</p>}</Index>
            </Notice>
          </>
        )}
      </Show>
      <Show when={takesWords}>
        <TextField
          label={t('The words that the others read')}
          value={words()}
          maxLength={rung === 'topic' ? LONGEST_TOPIC : LONGEST_NEED}
          onInput={setWords}
        />
      </Show>
      <div class="row">
        <Button class="grow" onClick={onClose}>
          {t('Leave it as it is')}
        </Button>
        <Button
          class="grow"
          look="primary"
          disabled={takesWords && !words().trim()}
          onClick={climb}
        >
          {t('Show this much')}
        </Button>
      </div>
    </Sheet>
  );
}
