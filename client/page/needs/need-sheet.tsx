import {
  setNeedAside,
  setNeedRequired,
  withdrawNeed,
} from '@parley/domain/commands/needs/need-changes.ts';
import type { NeedView } from '@parley/domain/view/decision-state.ts';
import { isBinding } from '@parley/domain/view/situation.ts';
import { Show, type JSX } from 'solid-js';
import { setUsualNeeds, usualNeeds } from '../device/profile.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Choice } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { connectorReads } from './connector-reads.ts';
import { Delegation } from './delegation.tsx';
import { Ladder } from './ladder.tsx';
import { wordsOfNeed } from './usual-needs.tsx';

export function NeedSheet(props: { need: NeedView; onClose(): void }): JSX.Element {
  const { decision } = useDecision();
  const isPrivate = (): boolean => props.need.source.from === 'effect';
  return (
    <Sheet title={tell(props.need.label)} onClose={props.onClose}>
      <Effect need={props.need} />
      <Show when={props.need.mine && !decision().agreement}>
        <Show when={props.need.source.from !== 'terms'}>
          <Changes need={props.need} />
        </Show>
        <Show when={isPrivate()}>
          <Ladder need={props.need} />
        </Show>
        <Show when={props.need.required}>
          <Delegation need={props.need} />
        </Show>
      </Show>
    </Sheet>
  );
}

function Effect(props: { need: NeedView }): JSX.Element {
  const { nameOf, room } = useRoom();
  const { decision, kindView } = useDecision();
  const options = (count: number) => decision().kind.options!.count(count);

  function whose(): string {
    const { owner, mine, source } = props.need;
    if (owner && mine) return t('You shared this with everyone.');
    if (owner) return t('{name} shared this with everyone.', { name: nameOf(owner) });
    if (source.from === 'terms') return t('This follows from how the decision is set up.');
    if (mine && connectorReads(room(), props.need))
      return t('Your assistant and the server can read this too, but nobody in the group.');
    return mine
      ? t('Only you can read this.')
      : t('Only its owner can read it, and nobody can see who that is.');
  }

  function cost(): string | undefined {
    const { cost: alone, countsWithout, aside } = props.need;
    if (!isBinding(props.need))
      return aside
        ? t('It is set aside, so it counts for nothing.')
        : t('It rules nothing out, and only orders the list.');
    if (!kindView.options) return undefined;
    if (alone === 0)
      return t('It alone rules nothing out. Without it, {works} would be known to work.', {
        works: options(countsWithout.works),
      });
    return t('It alone rules out {alone}. Without it, {works} would work.', {
      alone: options(alone),
      works: options(countsWithout.works),
    });
  }

  return (
    <>
      <p>
        {whose()} {cost()}
      </p>
      <Show when={props.need.thin && props.need.test?.by === 'rule'}>
        <Notice tone="unverified" icon="alert">
          {t('The data can hardly answer this, so most options are unverified.')}
        </Notice>
      </Show>
    </>
  );
}

function Changes(props: { need: NeedView }): JSX.Element {
  const { run, isRehearsal } = useRoom();
  const { decision, kindView } = useDecision();
  const isVeto = (): boolean => props.need.test?.by === 'veto';
  const words = (): string | undefined => (isVeto() ? undefined : wordsOfNeed(props.need));
  const otherUsualNeeds = () =>
    usualNeeds().filter(({ kind, text }) => kind !== decision().kind.name || text !== words());

  function keep(isKept: boolean): void {
    const { rung, required } = props.need;
    const visibility = rung === 'shared' ? 'shared' : 'private';
    const usual = { kind: decision().kind.name, text: words()!, visibility, required } as const;
    setUsualNeeds([...otherUsualNeeds(), ...(isKept ? [usual] : [])]);
  }

  return (
    <div class="stack tight">
      <Show when={!isVeto()}>
        <Choice
          label={t('How much it matters')}
          value={props.need.required}
          onChange={(required) => run(setNeedRequired, { need: props.need.id, required })}
          choices={[
            { value: true, label: t('Required') },
            { value: false, label: t('Nice to have') },
          ]}
        />
      </Show>
      <div class="row">
        <Button
          class="grow"
          onClick={() => run(setNeedAside, { need: props.need.id, aside: !props.need.aside })}
        >
          {props.need.aside ? t('Restore') : t('Set aside')}
        </Button>
        <Button
          class="grow"
          icon="trash"
          onClick={() => run(withdrawNeed, { need: props.need.id })}
        >
          {t('Withdraw')}
        </Button>
      </div>
      <Show when={words() && kindView.composer && !isRehearsal}>
        <Checkbox checked={otherUsualNeeds().length < usualNeeds().length} onChange={keep}>
          {t('Offer it to me next time')}
        </Checkbox>
      </Show>
    </div>
  );
}
