import type { InvitationId } from '@parley/domain/records/ids.ts';
import { identityOf } from '@parley/domain/records/keys.ts';
import { readLink } from '@parley/domain/records/link.ts';
import { NOW, type Invitation } from '@parley/domain/room/membership/roster.ts';
import { createEffect, createResource, createSignal, Show, type JSX } from 'solid-js';
import { forgetBell } from '../../push/subscription.ts';
import { forgetAbout } from '../device/forget.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { reported } from '../kit/toast.tsx';
import { t } from '../language.ts';
import { goTo } from '../route.ts';
import { createConfirmation } from './confirm-sheet.tsx';
import { useRoster } from './roster.ts';

/** For a browser that was in the room already when it opened `link`, if that adds a device. */
export function DeviceLink(props: { link: string }): JSX.Element {
  const { room, roster, nameOf } = useRoster();
  const [isDismissed, setDismissed] = createSignal(false);
  const [id] = createResource(async () => {
    const link = readLink(props.link);
    return link.ok ? (await identityOf<InvitationId>(link.value.secret)).id : undefined;
  });
  const invitation = (): Invitation | undefined => id() && roster().invitations.get(id()!);

  function whyNot(it: Invitation): string | undefined {
    if (it.madeBy.member === room().self)
      return t('This browser is one of your devices already. Open the link on the other one.');
    const isOver =
      roster().isSpent(it, NOW) || roster().endOf(it, NOW) || it.expiresAt < Date.now();
    return isOver
      ? t('That link for adding a device has been used or has ended. You are still {name} here.', {
          name: nameOf(room().self),
        })
      : undefined;
  }

  return (
    <Show when={!isDismissed() && invitation()?.admits === 'own-device' && invitation()}>
      {(it) => (
        <Notice icon="person" role="status">
          <p>
            {whyNot(it()) ??
              t('That link adds a device of {other}’s. This browser is in the room as {name}.', {
                other: nameOf(it().madeBy.member),
                name: nameOf(room().self),
              })}
          </p>
          <div class="row wrap">
            <Show when={!whyNot(it())}>
              <SwitchButton link={props.link} invitation={it()} />
            </Show>
            <Button small look="quiet" onClick={() => setDismissed(true)}>
              {t('Dismiss')}
            </Button>
          </div>
        </Notice>
      )}
    </Show>
  );
}

/** A browser holds one seat in a room, so it gives that up before it follows the link. */
function SwitchButton(props: { link: string; invitation: Invitation }): JSX.Element {
  const { session, state, room, roster, nameOf, isStandIn, act } = useRoster();
  const { replica } = session;
  const { ask, Confirmation } = createConfirmation();
  const { member } = props.invitation.madeBy;
  const names = { other: nameOf(member), name: nameOf(room().self) };
  const [isGoing, setGoing] = createSignal(false);
  /** A seat with no device would be waited for, and could never answer. */
  const isLastDevice = (): boolean =>
    !isStandIn() &&
    roster()
      .devicesIn(roster().seats.get(room().self)!)
      .filter(({ role }) => role === 'person').length === 1;

  async function giveUpSeat(): Promise<void> {
    const handover = room().isOrganiser ? [{ type: 'organiser.named', member } as const] : [];
    if (isLastDevice() && !(await act(...handover, { type: 'member.left' }))) return;
    await replica.idle();
    await session.settled();
    setGoing(true);
  }

  async function followLink(): Promise<void> {
    const { link } = props;
    if (!reported(await replica.erase()).ok) return;
    await Promise.all([forgetAbout([replica.room]), forgetBell(replica)]);
    goTo(`/join${link}`);
  }
  // Not before the others can know all that this device did.
  createEffect(() => {
    if (!isGoing() || state().sync.unkept > 0) return;
    setGoing(false);
    void followLink();
  });

  const confirm = (): void =>
    ask({
      title: t('Use this browser as {other}?', names),
      consequence: isLastDevice()
        ? t(
            '{name} has no other device, and so leaves the room. Their needs stop counting, and links for everyone stop working.',
            names,
          )
        : t('This browser stops being {name}, who stays in the room on another device.', names),
      action: t('Become {other}', names),
      onConfirm: giveUpSeat,
    });
  return (
    <>
      <Button small disabled={isGoing() || state().sync.link !== 'live'} onClick={confirm}>
        {t('Use it as {other}…', names)}
      </Button>
      <Confirmation />
    </>
  );
}
