import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import { Index, onMount, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Each } from '../kit/each.tsx';
import { Icon, type IconShape } from '../kit/icon.tsx';
import { Section } from '../kit/section.tsx';
import { createLasting } from '../kit/lasting.ts';
import { t, tell } from '../language.ts';
import { useDecision } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { Findings } from './findings.tsx';
import { ProposalActions } from './proposal-actions.tsx';
import './consent.css';
import { deadlineInWords } from '@parley/domain/view/activity.ts';
import { OwnBallot } from './ballot.tsx';
import { splitSilent } from './parts.ts';

export function Proposals(): JSX.Element {
  const { decision } = useDecision();
  // Open ones keep their order as answers come in, so that Approve never moves under a finger.
  const openFirst = (): ProposalView[] =>
    decision().proposals.toSorted(
      (a, b) => Number(a.stage === 'closed') - Number(b.stage === 'closed'),
    );
  return (
    <Section class="proposals" title={t('Proposals')}>
      <Each of={openFirst()}>{(proposal) => <ProposalCard proposal={proposal()} />}</Each>
    </Section>
  );
}

function ProposalCard(props: { proposal: ProposalView }): JSX.Element {
  const { room, state, nameOf } = useRoom();
  const { kindView, select } = useDecision();
  const isClosed = (): boolean => props.proposal.stage === 'closed';
  // Whoever proposes has yet to answer, and may have scrolled far from here.
  let card!: HTMLElement;
  onMount(() => {
    const { mine, consent } = props.proposal;
    if (mine && !isClosed() && consent.awaited.includes(room().self))
      card.scrollIntoView({ block: 'nearest' });
  });
  return (
    <article
      ref={card}
      class="card proposal"
      classList={{ closed: isClosed() }}
      aria-label={tell(props.proposal.label)}
    >
      <header class="row">
        <div class="grow">
          <h3>
            <Show
              when={kindView.options && props.proposal.option !== undefined}
              fallback={tell(props.proposal.label)}
            >
              <button
                type="button"
                class="link"
                onClick={() => select(props.proposal.option, { reveal: true })}
              >
                {tell(props.proposal.label)}
              </button>
            </Show>
          </h3>
          <p class="hint">
            {props.proposal.proposer
              ? t('Proposed by {name}', { name: nameOf(props.proposal.proposer) })
              : t('Put forward without a name')}
          </p>
        </div>
        <span
          class="tag"
          classList={{ out: isClosed(), works: props.proposal.stage === 'approved' }}
        >
          {isClosed()
            ? t('Ruled out')
            : t('{approved} of {required} approve', {
                approved: props.proposal.consent.required.filter(
                  (member) =>
                    props.proposal.consent.approvals.has(member) ||
                    props.proposal.consent.followed.includes(member),
                ).length,
                required: props.proposal.consent.required.length,
              })}
        </span>
      </header>
      <Show when={props.proposal.note}>
        <p class="note">{props.proposal.note}</p>
      </Show>
      <Dynamic component={kindView.ProposalBody} proposal={props.proposal} />
      <Findings proposal={props.proposal} />
      <Show when={props.proposal.poll?.outcome === 'no'}>
        <p class="hint">{t('A private need said no')}</p>
      </Show>
      <Show when={!isClosed()}>
        <OwnBallot proposal={props.proposal} />
      </Show>
      {/* Above what the others said, so that Approve stays put while that grows. */}
      <Show when={state().standing === 'member'}>
        <ProposalActions proposal={props.proposal} />
      </Show>
      <Show when={!isClosed()}>
        <Voices proposal={props.proposal} />
      </Show>
    </article>
  );
}

/** Where each member stands. */
function Voices(props: { proposal: ProposalView }): JSX.Element {
  const { room, state, nameOf, namesOf } = useRoom();
  const { decision } = useDecision();

  const isUnsent = (): boolean =>
    !!props.proposal.poll?.voters.includes(room().self) && state().sync.unkept > 0;
  const isSlowToSend = createLasting(isUnsent);
  const isHeldUp = (): boolean => isSlowToSend() || (isUnsent() && state().sync.link === 'offline');

  function lines(): [IconShape, string][] {
    const { consent, recommendations, deadline, poll, ballot } = props.proposal;
    const isOpenRound = !!ballot && !poll;
    const { approvals, objections, awaited, outdated, followed, passedOver } = consent;
    const { following, silent } = splitSilent(decision(), awaited);
    const all: ([IconShape, string] | false)[] = [
      isHeldUp() && ['alert', t('Your answer is not sent yet. Keep this page open')],
      approvals.size > 0 && [
        'check',
        t('Approved by {people}', { people: namesOf(approvals.keys()) }),
      ],
      ...[...objections].map(([member, note]): [IconShape, string] => [
        'close',
        note
          ? t('{name} objects: “{note}”', { name: nameOf(member), note })
          : t('{name} objects', { name: nameOf(member) }),
      ]),
      ...[...recommendations].map(([member, note]): [IconShape, string] => [
        'agent',
        note
          ? t('{name} recommends it: “{note}”', { name: nameOf(member), note })
          : t('{name} recommends it', { name: nameOf(member) }),
      ]),
      followed.length > 0 && [
        'people',
        t('Going with the group: {people}', { people: namesOf(followed) }),
      ],
      passedOver.length > 0 && [
        'forward',
        t('Going ahead without {people}', { people: namesOf(passedOver) }),
      ],
      isOpenRound && [
        'alert',
        t('The ballots did not add up, so everyone is asked again, by name'),
      ],
      outdated.length > 0 && [
        'alert',
        t('The terms have changed since {people} approved', { people: namesOf(outdated) }),
      ],
      following.length > 0 && [
        'people',
        t('Going with the group, once they next open the room: {people}', {
          people: namesOf(following),
        }),
      ],
      silent.length > 0 && ['clock', t('Waiting for {people}', { people: namesOf(silent) })],
      !!deadline &&
        !deadline.hasPassed && [
          'clock',
          t('After {time}, the group goes ahead without the silent', {
            time: deadlineInWords(deadline.at),
          }),
        ],
      poll?.outcome === 'sealed' && ['lock', t('Private needs count with the last answer')],
      poll?.outcome === 'uneven' && [
        'lock',
        t('Waiting for a ballot. It arrives when its device is next online'),
      ],
    ];
    return all.filter((line) => line !== false);
  }

  return (
    <ul class="findings voices">
      <Index each={lines()}>
        {(line) => (
          <li>
            <Icon shape={line()[0]} />
            {line()[1]}
          </li>
        )}
      </Index>
    </ul>
  );
}
