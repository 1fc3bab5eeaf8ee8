import { standInsOf } from '@parley/domain/room/membership/absence.ts';
import { NOW, type SeatDevice } from '@parley/domain/room/membership/roster.ts';
import { For, type JSX } from 'solid-js';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import { t } from '../../language.ts';
import { createConfirmation } from '../confirm-sheet.tsx';
import { useRoster } from '../roster.ts';
import { codeOf } from './seat-requests.tsx';
import { wasReplacedByOne } from '@parley/domain/room/membership/rights.ts';

/** For a seat's own member or the organiser, who can settle a stand-in or shut it out. */
export function StandIns(props: { that(device: SeatDevice): boolean }): JSX.Element {
  const { roster } = useRoster();
  const chosen = (): SeatDevice[] =>
    roster()
      .present(NOW)
      .flatMap(({ id }) => standInsOf(roster(), id))
      .filter(props.that);
  // By id, so that an open question outlives the next record.
  return (
    <For each={chosen().map(({ id }) => id)}>
      {(id) => <StandIn device={chosen().find((device) => device.id === id)!} />}
    </For>
  );
}

function StandIn(props: { device: SeatDevice }): JSX.Element {
  const { room, nameOf, act } = useRoster();
  const { ask, Confirmation } = createConfirmation();
  const { member, id: device, addedBy } = props.device;
  const isOwn = member === room().self;
  const values = { name: nameOf(member), who: nameOf(addedBy[0]!.member), code: codeOf(device) };

  const undo = (): void =>
    ask({
      title: t('Shut that device out?'),
      consequence: t(
        'Nothing that it said or approved as {name} will count, and links for everyone will stop working.',
        values,
      ),
      action: t('Shut it out'),
      onConfirm: () => act({ type: 'seat.undone', member, device }),
    });
  const settle = (): void =>
    ask({
      title: isOwn ? t('Is that device yours?') : t('Is this really {name}?', values),
      consequence: isOwn
        ? t(
            'If so, it shows the code {code} under “People”. It will be able to do all that this one can. Your private needs stay on this one.',
            values,
          )
        : t(
            'If so, their screen shows the code {code} under “People”. Their earlier devices will be shut out for good, the private needs on them will lapse, and links for everyone will stop working.',
            values,
          ),
      action: isOwn ? t('Yes, it is mine') : t('Yes, it is {name}', values),
      onConfirm: () => act({ type: 'seat.settled', member, device }),
    });

  return (
    <Notice icon="person" role="status">
      <p>
        {isOwn
          ? t('Another device now acts as you. {who} confirmed it.', values)
          : t('A new device stands in for {name}. {who} confirmed it.', values)}
      </p>
      <div class="row wrap">
        <Button small onClick={settle}>
          {isOwn ? t('It is mine…') : t('Move the seat to it…')}
        </Button>
        <Button small onClick={undo}>
          {t('Shut it out…')}
        </Button>
      </div>
      <Confirmation />
    </Notice>
  );
}

/** What a stand-in is told of itself. */
export function StandingIn(): JSX.Element {
  const { session, room, roster, nameOf } = useRoster();
  const values = { name: nameOf(room().self), code: codeOf(session.replica.state().self.device) };
  return (
    <Notice icon="person">
      <p>
        {t(
          'This device stands in for {name}, with the code {code}. It takes part, but cannot invite, organise or leave. An earlier device of yours can accept it at once.',
          values,
        )}
      </p>
      <p>
        {room().ledger.organiser === room().self
          ? t(
              'Without one, someone else has to take over as organiser. Until then this device cannot approve.',
            )
          : wasReplacedByOne(roster(), room().self, NOW)
            ? t(
                'Without one, your seat cannot be moved here, since one person alone took over from you as organiser.',
              )
            : t('Without one, the organiser can move your seat here after a day.')}
      </p>
    </Notice>
  );
}
