import { mayReplaceOrganiser } from '@parley/domain/room/membership/absence.ts';
import { isBackedByMajority } from '@parley/domain/room/membership/rights.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { createResource, Show, type JSX } from 'solid-js';
import { loadPageConfig } from '../../sync/page-config.ts';
import { device } from '../device/this-device.ts';
import { Button } from '../kit/button.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Notice } from '../kit/notice.tsx';
import { Section } from '../kit/section.tsx';
import { reported } from '../kit/toast.tsx';
import { t } from '../language.ts';
import { createConfirmation } from './confirm-sheet.tsx';
import { useRoster } from './roster.ts';
import { ensurePasskey } from '../../replica/passkeys.ts';

const DOOR_ICON = 'M6 21V3h12v18M3 21h18M14 12v.01';
const KEY_ICON = 'M8 8a4 4 0 1 0 .01 0M12 12h9M18 12v4';

/** What only the organiser can do to the room as a whole. */
export function Organising(): JSX.Element {
  const { session, roster, act } = useRoster();
  const { ask, Confirmation } = createConfirmation();
  const [config] = createResource(loadPageConfig);
  const hasConnectors = (): boolean =>
    config()?.hasConnector || roster().connectorOwners().length > 0;

  const closeDoor = (): void =>
    ask({
      title: t('Close the door?'),
      consequence: t('Every link stops working, and only you can invite someone, one at a time.'),
      action: t('Close the door'),
      onConfirm: () => act({ type: 'door.closed' }),
    });
  const forbidConnectors = (): void =>
    ask({
      title: t('Forbid chat assistants?'),
      consequence: t(
        'Any that is in through the server’s connector is shut out, and keeps only what it has read. Agents on people’s own devices stay.',
      ),
      action: t('Forbid them'),
      onConfirm: () => act({ type: 'connectors.forbidden' }),
    });
  const requirePasskeys = (): void =>
    ask({
      title: t('Require passkeys?'),
      consequence: t(
        'From now on an approval counts only with a fingerprint, face or PIN, so an agent that clicks the page cannot give one. Anyone whose device has no passkeys cannot approve. You make yours first.',
      ),
      action: t('Require passkeys'),
      async onConfirm() {
        if (reported(await ensurePasskey(device, session.replica)).ok)
          await act({ type: 'passkey.required', isRequired: true });
      },
    });
  // Or an agent that clicks the page would simply switch the requirement off.
  async function dropPasskeys(): Promise<void> {
    if (reported(await session.replica.proveConsent('passkeys off')).ok)
      await act({ type: 'passkey.required', isRequired: false });
  }

  return (
    <Section title={t('As the organiser')}>
      <ul class="list">
        <Show
          when={roster().isDoorClosed(NOW)}
          fallback={
            <MenuItem
              icon={DOOR_ICON}
              title={t('Close the door')}
              hint={t('Nobody else can join')}
              onClick={closeDoor}
            />
          }
        >
          <MenuItem
            icon={DOOR_ICON}
            title={t('Open the door')}
            hint={t('Everyone can share a link again')}
            onClick={() => act({ type: 'door.opened' })}
          />
        </Show>
        <Show
          when={roster().requiresPasskey(NOW)}
          fallback={
            <MenuItem
              icon={KEY_ICON}
              title={t('Require passkeys')}
              hint={t('Each approval shows that a person was there')}
              onClick={requirePasskeys}
            />
          }
        >
          <MenuItem
            icon={KEY_ICON}
            title={t('Stop requiring passkeys')}
            hint={t('This needs your passkey')}
            onClick={dropPasskeys}
          />
        </Show>
        <Show when={hasConnectors()}>
          <Show
            when={roster().forbidsConnectors(NOW)}
            fallback={
              <MenuItem
                icon="agent"
                title={t('Forbid chat assistants')}
                hint={t('With one in the room, the server can read it')}
                onClick={forbidConnectors}
              />
            }
          >
            <MenuItem
              icon="agent"
              title={t('Allow chat assistants')}
              hint={t('Each person can let theirs in again')}
              onClick={() => act({ type: 'connectors.allowed' })}
            />
          </Show>
        </Show>
      </ul>
      <Confirmation />
    </Section>
  );
}

/** Shown to a member who could take over from an absent organiser. */
export function Succession(): JSX.Element {
  const { room, roster, nameOf, act } = useRoster();
  const backers = (): number => roster().backersOf(room().self, NOW).length;
  const hasMajority = (): boolean => isBackedByMajority(roster(), room().self, NOW);
  const isTime = (): boolean => mayReplaceOrganiser(room().ledger, room().self, Date.now());
  const organiser = (): string => nameOf(room().ledger.organiser);
  return (
    <Show when={!room().isOrganiser && hasMajority() && (isTime() || backers() > 1)}>
      <Notice icon="people">
        <Show
          when={isTime()}
          fallback={t('You have the backing to take over once {name} has been away for a day.', {
            name: organiser(),
          })}
        >
          <p>{t('If {name} is away, you can take over as organiser.', { name: organiser() })}</p>
          <Button small onClick={() => act({ type: 'organiser.replaced' })}>
            {t('Become the organiser')}
          </Button>
        </Show>
      </Notice>
    </Show>
  );
}
