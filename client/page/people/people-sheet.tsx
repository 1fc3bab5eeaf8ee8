import type { MemberId } from '@parley/domain/records/ids.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Avatar } from '../kit/avatar.tsx';
import { Each } from '../kit/each.tsx';
import { Icon } from '../kit/icon.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { ConnectorNotice } from './devices/connector-notice.tsx';
import { DevicesSheet } from './devices/devices-sheet.tsx';
import { ExportSheet } from './devices/export-sheet.tsx';
import { LeaveSheet } from './leave-sheet.tsx';
import { Links } from './links.tsx';
import { MemberSheet } from './member-sheet.tsx';
import { Organising, Succession } from './organising.tsx';
import { useRoster, when } from './roster.ts';
import { StandingIn, StandIns } from './seats/stand-ins.tsx';

const DEVICE_ICON = 'M7 3h10v18H7zM11 18h2';
const LEAVE_ICON = 'M10 4H5v16h5M15 8l4 4-4 4M19 12H9';
const SHEETS = { devices: DevicesSheet, file: ExportSheet, leave: LeaveSheet };

export function PeopleSheet(props: { onClose(): void }): JSX.Element {
  const { room, roster, isIn, isStandIn } = useRoster();
  const [chosen, choose] = createSignal<MemberId>();
  const [inner, showInner] = createSignal<keyof typeof SHEETS>();

  return (
    <Sheet title={t('People')} onClose={props.onClose}>
      <ul class="list" aria-label={t('In the room')}>
        <Each of={roster().present(NOW)}>
          {(seat) => (
            <li>
              <Show
                when={isIn()}
                fallback={
                  <div class="item">
                    <Person member={seat().id} />
                  </div>
                }
              >
                <button type="button" class="item" onClick={() => choose(seat().id)}>
                  <Person member={seat().id} />
                  <Icon shape="forward" />
                </button>
              </Show>
            </li>
          )}
        </Each>
      </ul>
      <ConnectorNotice />
      <Show when={isIn()}>
        <Show when={!isStandIn()} fallback={<StandingIn />}>
          <StandIns that={({ member }) => room().isOrganiser && member !== room().self} />
          <Succession />
          <Links />
        </Show>
        <Show when={room().isOrganiser}>
          <Organising />
        </Show>
        <Section title={t('You')}>
          <ul class="list">
            <MenuItem
              icon={DEVICE_ICON}
              title={t('Your devices')}
              hint={t('Add one, or drop one that is lost')}
              onClick={() => showInner('devices')}
            />
            <MenuItem
              icon="download"
              title={t('Save a room file')}
              hint={t('An encrypted copy that opens with no server')}
              onClick={() => showInner('file')}
            />
            <MenuItem
              icon={LEAVE_ICON}
              title={t('Leave or erase')}
              onClick={() => showInner('leave')}
            />
          </ul>
        </Section>
        <Show keyed when={chosen()}>
          {(member) => <MemberSheet member={member} onClose={() => choose(undefined)} />}
        </Show>
        <Show keyed when={inner()}>
          {(name) => <Dynamic component={SHEETS[name]} onClose={() => showInner(undefined)} />}
        </Show>
      </Show>
    </Sheet>
  );
}

function Person(props: { member: MemberId }): JSX.Element {
  const { room, roster, nameOf } = useRoster();
  const joinedAt = (): number =>
    roster().accepted.get(roster().seats.get(props.member)!.joinedBy)!.at;
  return (
    <>
      <Avatar name={nameOf(props.member)} />
      <span class="grow">
        <strong>
          {props.member === room().self
            ? t('{name} (you)', { name: nameOf(props.member) })
            : nameOf(props.member)}
        </strong>{' '}
        <span class="hint">{t('Joined {when}', { when: when(joinedAt()) })}</span>
      </span>
      <Show when={props.member === room().ledger.organiser}>
        <span class="tag">{t('Organiser')}</span>
      </Show>
    </>
  );
}
