import { standInsOf } from '@parley/domain/room/membership/absence.ts';
import type { DeviceRole, Invitation, SeatDevice } from '@parley/domain/room/membership/roster.ts';
import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  on,
  Show,
  type JSX,
} from 'solid-js';
import { loadPageConfig } from '../../../sync/page-config.ts';
import { Button } from '../../kit/button.tsx';
import { Each } from '../../kit/each.tsx';
import { copy } from '../../kit/hand-over.ts';
import { Notice } from '../../kit/notice.tsx';
import { Section } from '../../kit/section.tsx';
import { Sheet } from '../../kit/sheet.tsx';
import { reported } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { linkTo, warningFor } from '../../room/invite-link.ts';
import { LinkToShare } from '../../room/link-to-share.tsx';
import { LinkRow } from '../links.tsx';
import { useRoster } from '../roster.ts';
import { ConnectorSection } from './connector-section.tsx';
import { DeviceRow } from './device-row.tsx';

export function DevicesSheet(props: { onClose(): void }): JSX.Element {
  const { room } = useRoster();
  return (
    <Sheet title={t('Your devices')} onClose={props.onClose}>
      <Paired role="person" action={t('Add a device')}>
        {(link) => (
          <>
            <Notice tone="yours" icon="lock">
              {t(
                'Scan or open this on your other device. It works once, for an hour, and whoever has it can read your private needs.',
              )}
            </Notice>
            <LinkToShare link={link} title={room().ledger.title} />
          </>
        )}
      </Paired>
    </Sheet>
  );
}

export function AgentSheet(props: { onClose(): void }): JSX.Element {
  const [config] = createResource(loadPageConfig);
  return (
    <Sheet title={t('Your agent')} onClose={props.onClose}>
      <p>
        {t(
          'Your agent can prepare anything, but only you can approve. It reads what the group can, and the private needs that it states or that you tick here.',
        )}
      </p>
      <Show when={config()?.hasConnector}>
        <ConnectorSection />
      </Show>
      <Section title={t('An agent on your computer')}>
        <div class="stack">
          <Paired role="agent" action={t('Pair an agent')} isMinor={config()?.hasConnector}>
            {(link) => (
              <>
                <Notice tone="yours" icon="lock">
                  <p>
                    {t(
                      'Give your agent this command as an MCP server. If it runs parley mcp already, paste this into its chat. It pairs one agent, within a day.',
                    )}
                  </p>
                  <Show when={warningFor(link)}>{(warning) => <strong>{warning()}</strong>}</Show>
                </Notice>
                <p class="quote" data-link>{`parley mcp ${link}`}</p>
                <Button look="primary" icon="copy" onClick={() => copy(`parley mcp ${link}`)}>
                  {t('Copy the command')}
                </Button>
              </>
            )}
          </Paired>
        </div>
      </Section>
    </Sheet>
  );
}

/** This member's devices of one role. The children show a link for one more, until it is used. */
function Paired(props: {
  role: DeviceRole;
  action: string;
  isMinor?: boolean;
  children(link: string): JSX.Element;
}): JSX.Element {
  const { session, room, roster, isStandIn } = useRoster();
  const admits = props.role === 'agent' ? 'own-agent' : 'own-device';
  const [link, setLink] = createSignal<string>();
  const showFragment = async (fragment: string): Promise<void> =>
    void setLink(await linkTo(fragment));
  const devices = (): SeatDevice[] =>
    roster()
      .devicesIn(roster().seats.get(room().self)!)
      .filter((device) => device.role === props.role && !roster().isConnector(device))
      // A stand-in is not dropped but undone, from the notice about it.
      .filter((device) => isStandIn() || !standInsOf(roster(), room().self).includes(device));
  const unused = (): Invitation[] =>
    roster()
      .liveInvitations()
      .filter((it) => it.admits === admits && it.madeBy.member === room().self && !it.uses.length)
      .filter(({ isConnector }) => !isConnector);
  const hasUnused = createMemo(() => unused().length > 0);
  const count = createMemo(() => devices().length);
  createEffect(on(count, () => setLink(undefined), { defer: true }));

  async function pair(): Promise<void> {
    const made = reported(await session.replica.invite({ admits }));
    if (made.ok) await showFragment(made.value);
  }

  return (
    <>
      <ul class="list">
        <Each of={devices()}>{(device) => <DeviceRow device={device()} />}</Each>
        <Each of={unused()}>{(it) => <LinkRow invitation={it()} onShow={showFragment} />}</Each>
      </ul>
      <Show
        keyed
        when={hasUnused() && link()}
        fallback={
          <Button look={props.isMinor ? undefined : 'primary'} icon="plus" onClick={pair}>
            {props.action}
          </Button>
        }
      >
        {(shown) => props.children(shown)}
      </Show>
    </>
  );
}
