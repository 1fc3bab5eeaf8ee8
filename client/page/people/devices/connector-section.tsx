import type { Refusal } from '@parley/domain/result.ts';
import { NOW, type SeatDevice } from '@parley/domain/room/membership/roster.ts';
import { createResource, createSignal, Match, Show, Switch, type JSX } from 'solid-js';
import { secretIn } from '../../../connector/address.ts';
import { shuttingOutConnectors } from '../../../connector/asking.ts';
import { Button } from '../../kit/button.tsx';
import { Each } from '../../kit/each.tsx';
import { TextField } from '../../kit/fields.tsx';
import { copy } from '../../kit/hand-over.ts';
import { Notice, Trouble } from '../../kit/notice.tsx';
import { Section } from '../../kit/section.tsx';
import { reported } from '../../kit/toast.tsx';
import { t } from '../../language.ts';
import { warningFor } from '../../room/invite-link.ts';
import { createConfirmation } from '../confirm-sheet.tsx';
import { useRoster } from '../roster.ts';
import {
  addressOf,
  letAssistantIn,
  revokeAddress,
  secret,
  setSecret,
} from './connector-address.ts';
import { ConnectorReaders } from './connector-readers.tsx';
import { DeviceRow } from './device-row.tsx';

/** Lets this person's chat assistant into the room, and looks after their secret address. */
export function ConnectorSection(): JSX.Element {
  const { session, room, roster, act } = useRoster();
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);
  const [showsAddress, setShowsAddress] = createSignal(false);
  const devices = (): SeatDevice[] =>
    roster()
      .devicesIn(roster().seats.get(room().self)!)
      .filter((device) => roster().isConnector(device));

  async function letIn(): Promise<void> {
    if (!secret()) setShowsAddress(true);
    setBusy(true);
    const paired = await letAssistantIn(session.replica).finally(() => setBusy(false));
    setRefusal(paired.ok ? undefined : paired);
  }

  return (
    <Section title={t('Claude, ChatGPT or another chat assistant')}>
      <div class="stack">
        <Switch
          fallback={
            <>
              <ConnectorReaders />
              <Trouble refusal={refusal()} />
              <Button look="primary" icon="agent" disabled={isBusy()} onClick={letIn}>
                {t('Let my assistant in')}
              </Button>
            </>
          }
        >
          <Match when={roster().forbidsConnectors(NOW)}>
            <p class="empty">{t('The organiser does not allow chat assistants in this room.')}</p>
          </Match>
          <Match when={devices().length > 0}>
            <ul class="list">
              <Each of={devices()}>{(device) => <DeviceRow device={device()} />}</Each>
            </ul>
          </Match>
          <Match when={!isBusy() && roster().connectorOwners().includes(room().self)}>
            <div class="row">
              <p class="grow">{t('Your assistant comes in when you next talk to it.')}</p>
              <Button small onClick={() => act(...shuttingOutConnectors(session.replica))}>
                {t('Revoke')}
              </Button>
            </div>
          </Match>
        </Switch>
        <Show keyed when={secret()} fallback={!roster().forbidsConnectors(NOW) && <KnownAddress />}>
          {(own) => <Address secret={own} isShown={showsAddress()} onShow={setShowsAddress} />}
        </Show>
      </div>
    </Section>
  );
}

function Address(props: {
  secret: string;
  isShown: boolean;
  onShow(isShown: boolean): void;
}): JSX.Element {
  const { session } = useRoster();
  const { ask, Confirmation } = createConfirmation();
  const [address] = createResource(() => addressOf(props.secret));
  const revoke = (): void =>
    ask({
      title: t('Revoke your address?'),
      consequence: t(
        'It stops working, the server erases what it kept for it, and your assistant leaves all your rooms. It keeps what it has read.',
      ),
      action: t('Revoke the address'),
      onConfirm: () => revokeAddress(session.replica).then(reported),
    });

  return (
    <>
      <Show keyed when={props.isShown && address()}>
        {(shown) => (
          <>
            <Notice tone="yours" icon="lock">
              <p>
                {t(
                  'Add this address once, as a custom connector in your assistant’s settings. Keep it to yourself: whoever has it acts as your assistant.',
                )}
              </p>
              <Show when={warningFor(shown)}>{(warning) => <strong>{warning()}</strong>}</Show>
            </Notice>
            <p class="quote" data-address>
              {shown}
            </p>
            <Button look="primary" icon="copy" onClick={() => copy(shown)}>
              {t('Copy the address')}
            </Button>
          </>
        )}
      </Show>
      <div class="row wrap">
        <Show when={!props.isShown}>
          <Button look="quiet" small onClick={() => props.onShow(true)}>
            {t('Show the address')}
          </Button>
        </Show>
        <Button look="quiet" small onClick={revoke}>
          {t('Revoke the address')}
        </Button>
      </div>
      <Confirmation />
    </>
  );
}

/** For a second browser, so that the assistant needs no second address. */
function KnownAddress(): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  return (
    <Show
      when={isAsking()}
      fallback={
        <Button look="quiet" small onClick={() => setAsking(true)}>
          {t('My assistant has an address already')}
        </Button>
      }
    >
      <TextField
        label={t('Its address')}
        hint={t('Paste all of it, from your assistant’s settings or your other device.')}
        autocomplete="off"
        onInput={(text) => secretIn(text) && setSecret(secretIn(text))}
      />
    </Show>
  );
}
