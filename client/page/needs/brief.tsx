import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { createSignal, onMount, Show, type JSX } from 'solid-js';
import { usualNeeds } from '../device/profile.ts';
import { Avatar } from '../kit/avatar.tsx';
import { Each } from '../kit/each.tsx';
import { Icon } from '../kit/icon.tsx';
import { Section } from '../kit/section.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { connectorReads } from './connector-reads.ts';
import { PrivateRow } from './private-row.tsx';
import { pressAndHold } from './press-and-hold.ts';
import './needs.css';
import { NeedSheet } from './need-sheet.tsx';
import { UsualNeeds } from './usual-needs.tsx';

/** The live list of everyone's needs. */
export function Brief(): JSX.Element {
  const { isRehearsal } = useRoom();
  const { decision, kindView } = useDecision();
  const [opened, setOpened] = createSignal<string>();
  const first = decision().needs.map(({ id }) => id);
  const isOpen = (): boolean => !decision().agreement;
  const hasSpoken = (): boolean => decision().needs.some(({ source }) => source.from !== 'terms');

  return (
    <Section
      class="brief"
      title={t('What everyone needs')}
      aside={
        <Show when={kindView.options && isOpen() && hasSpoken()}>
          <span class="hint hold-hint">{t('Hold one to see without it')}</span>
        </Show>
      }
    >
      <ul class="list long">
        <Each of={decision().needs}>
          {(need) => (
            <NeedRow
              need={need()}
              isNew={!first.includes(need().id)}
              onOpen={() => setOpened(need().id)}
            />
          )}
        </Each>
        <PrivateRow />
      </ul>
      <Show when={!isRehearsal && isOpen() && kindView.composer && usualNeeds().length > 0}>
        <UsualNeeds />
      </Show>
      <Show when={!hasSpoken() && isOpen() && kindView.composer}>
        {(composer) => (
          <p class="empty">
            {t('Type what you need below, such as: {examples}', {
              examples: composer().examples,
            })}
          </p>
        )}
      </Show>
      <Show when={decision().needs.find(({ id }) => id === opened())}>
        {(need) => <NeedSheet need={need()} onClose={() => setOpened(undefined)} />}
      </Show>
    </Section>
  );
}

function NeedRow(props: { need: NeedView; isNew: boolean; onOpen(): void }): JSX.Element {
  const { nameOf, room } = useRoom();
  const { decision, kindView, held, hold } = useDecision();
  const isPrivate = (): boolean => props.need.source.from === 'effect';
  const doubted = (): number => decision().counts.unverified - props.need.countsWithout.unverified;

  function readers(): string {
    if (connectorReads(room(), props.need)) return t('You and your assistant see this');
    return props.need.rung === 'quiet' ? t('Only you see this') : t('Only you can read this');
  }

  function details(): string {
    const { owner, mine, aside, required, source } = props.need;
    const whose =
      source.from === 'terms' ? t('The room’s') : owner ? nameOf(owner) : mine && readers();
    const effect = aside
      ? t('set aside')
      : !required
        ? t('nice to have')
        : props.need.isQuestion && t('to ask');
    return [whose, effect].filter(Boolean).join(' · ');
  }

  // A need that the person has just stated comes into sight.
  let row!: HTMLLIElement;
  onMount(() => props.isNew && props.need.mine && row.scrollIntoView({ block: 'nearest' }));

  return (
    <li ref={row}>
      <button
        type="button"
        class="item need"
        classList={{
          yours: props.need.mine && isPrivate(),
          aside: props.need.aside,
          held: held() === props.need,
        }}
        aria-description={t('Hold the space bar to see the room without it.')}
        {...pressAndHold({
          hold: (isHeld) => hold(isHeld ? props.need.id : undefined),
          tap: props.onOpen,
        })}
      >
        <Show
          when={props.need.owner}
          fallback={
            <span class="avatar">
              <Icon shape={isPrivate() ? 'lock' : 'people'} />
            </span>
          }
        >
          {(owner) => <Avatar name={nameOf(owner())} />}
        </Show>
        <span class="grow">
          <strong>{tell(props.need.label)}</strong> <span class="hint">{details()}</span>
        </span>
        <Show
          when={
            kindView.options &&
            props.need.required &&
            !props.need.aside &&
            !(props.need.isQuestion && props.need.cost === 0)
          }
        >
          <span class="cost hint">
            {t('rules out {count}', { count: props.need.cost })}{' '}
            <Show when={doubted() > 0}>
              <small>{t('leaves {count} unverified', { count: doubted() })}</small>
            </Show>
          </span>
        </Show>
      </button>
    </li>
  );
}
