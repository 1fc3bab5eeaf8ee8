import { openOffer } from '@parley/domain/room/going-on/offers.ts';
import { NOW, type Roster } from '@parley/domain/room/membership/roster.ts';
import { createMemo, createResource, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import type { Session, SessionState } from '../../session/session.ts';
import { onDemand } from '../kit/on-demand.ts';
import { t, tell } from '../language.ts';
import { DecisionScreen } from '../decision/decision-screen.tsx';
import { createRoomPage, RoomContext, useRoom } from './room-context.ts';
import { RoomHeader } from './room-header.tsx';
import { SyncNotice } from './sync-notice.tsx';
import { UpdatePrompt } from './update-prompt.tsx';
import { KeepSeat } from '../start/moving/inside-an-app.tsx';
import './room.css';
import { DecisionTabs } from './decision-tabs.tsx';
import { Claims } from '../people/seats/claims.tsx';
import { DeviceLink } from '../people/device-link.tsx';
import { ShutOutNotice, WaitingForSeat } from '../people/outside.tsx';
import { GoingOn } from './going-on.tsx';
import { ConnectorLine } from '../people/devices/connector-notice.tsx';
import { MenuSheet } from './menu-sheet.tsx';
import { ShareSheet } from './share-sheet.tsx';
import { PeopleSheet } from '../people/people-sheet.tsx';
import { AgentSheet } from '../people/devices/devices-sheet.tsx';
import { TrailSheet } from './trail-sheet.tsx';
import { NewDecisionSheet } from './new-decision-sheet.tsx';
import { ProfileSheet } from '../device/profile-sheet.tsx';

const StagedActions = onDemand(() => import('../consent/staged-actions.tsx'), 'StagedActions');

const SHEETS = {
  menu: MenuSheet,
  share: ShareSheet,
  people: PeopleSheet,
  agent: AgentSheet,
  assistant: onDemand(() => import('../agent/assistant-sheet.tsx'), 'AssistantSheet'),
  trail: TrailSheet,
  'new-decision': NewDecisionSheet,
  profile: ProfileSheet,
  tools: onDemand(() => import('../agent/tool-drawer.tsx'), 'ToolDrawer'),
};

const hasClaims = ({ seatRequests, terms }: Roster): boolean =>
  seatRequests.size > 0 || terms.length > 1;

const needsRoom = ({ fill, room }: SessionState): boolean =>
  fill !== 'ample' || openOffer(room.ledger.roster, NOW) !== undefined;

/** One room. It fills its parent, and is laid out by that width. The session must not change. */
export function RoomScreen(props: {
  session: Session;
  isRehearsal?: boolean;
  /** The link that led here, if the device was in the room already. */
  link?: string;
  /** Shown with the decision in view, and able to read it. */
  children?: JSX.Element;
}): JSX.Element {
  const page = createRoomPage(props.session, props.isRehearsal ?? false);
  const { state, room } = page;
  return (
    <RoomContext.Provider value={page}>
      <div class="room">
        <RoomHeader />
        <Show when={room().decisions.length > 1}>
          <DecisionTabs />
        </Show>
        <div class="room-notices">
          <SyncNotice />
          <Show when={state().standing === 'member' && !props.isRehearsal}>
            <KeepSeat replica={props.session.replica} />
          </Show>
          <Show when={state().standing === 'member' && needsRoom(state())}>
            <GoingOn />
          </Show>
          <Show when={room().ledger.roster.connectorOwners().length > 0}>
            <ConnectorLine />
          </Show>
          <Show when={props.link}>{(link) => <DeviceLink link={link()} />}</Show>
          <Show when={state().standing === 'shut-out'}>
            <ShutOutNotice />
          </Show>
          <Show when={state().standing === 'member' && hasClaims(room().ledger.roster)}>
            <Claims />
          </Show>
          <Show when={state().staged.length > 0}>
            <StagedActions />
          </Show>
        </div>
        <Switch fallback={<DecisionInView>{props.children}</DecisionInView>}>
          <Match when={state().standing === 'outdated'}>
            <UpdatePrompt />
            <OpenSheet />
          </Match>
          <Match when={state().standing === 'waiting'}>
            <WaitingForSeat />
            <OpenSheet />
          </Match>
        </Switch>
      </div>
    </RoomContext.Provider>
  );
}

function DecisionInView(props: { children: JSX.Element }): JSX.Element {
  const { state } = useRoom();
  const id = createMemo<string | undefined>((last) => {
    const { tab } = state();
    return tab?.view || tab?.id === last ? tab?.id : undefined;
  });
  const [loaded] = createResource(id, async () => {
    const { kind, view } = untrack(state).tab!;
    return {
      first: view!,
      kindView: await KIND_LISTINGS.find(({ name }) => name === kind)!.load(),
    };
  });
  const waiting = (): JSX.Element => (
    <div class="room-message">
      <p class="hint" role="status">
        {state().tab?.trouble ? tell(state().tab!.trouble!.message) : t('The room is on its way…')}
      </p>
      <OpenSheet />
    </div>
  );

  return (
    <Show keyed when={loaded()?.first.id === id() && loaded()} fallback={waiting()}>
      {({ first, kindView }) => (
        <DecisionScreen first={first} kindView={kindView}>
          <OpenSheet />
          {props.children}
        </DecisionScreen>
      )}
    </Show>
  );
}

function OpenSheet(): JSX.Element {
  const { sheet, showSheet } = useRoom();
  return (
    <Show keyed when={sheet()}>
      {(name) => <Dynamic component={SHEETS[name]} onClose={() => showSheet(undefined)} />}
    </Show>
  );
}
