import { mayMoveSeat } from '@parley/domain/room/membership/absence.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { Show, type JSX } from 'solid-js';
import { Button } from '../../kit/button.tsx';
import { Notice } from '../../kit/notice.tsx';
import { t } from '../../language.ts';
import { useRoster } from '../roster.ts';
import { SeatRequests } from './seat-requests.tsx';
import { StandIns } from './stand-ins.tsx';

/** Claims on a seat or on the organiser's role that this person has a say in. */
export function Claims(): JSX.Element {
  const { room, isStandIn } = useRoster();
  return (
    <Show when={!isStandIn()}>
      <SeatRequests />
      <StandIns
        that={(device) =>
          device.member === room().self ||
          (room().isOrganiser && mayMoveSeat(room().ledger, device, Date.now()))
        }
      />
      <Takeover />
    </Show>
  );
}

function Takeover(): JSX.Element {
  const { room, roster, nameOf, act } = useRoster();
  const holder = (): { name: string } => ({ name: nameOf(room().ledger.organiser) });
  const takeBack = (): Promise<boolean> => act({ type: 'organiser.returned' });
  async function giveUp(): Promise<void> {
    const member = room().ledger.organiser;
    if (await takeBack()) await act({ type: 'organiser.named', member });
  }
  return (
    <Show when={roster().replacedOrganiser(NOW)?.value === room().self}>
      <Notice icon="people" role="status">
        <p>{t('{name} has taken over from you as organiser.', holder())}</p>
        <div class="row wrap">
          <Button small onClick={takeBack}>
            {t('Take the role back')}
          </Button>
          <Button small look="quiet" onClick={giveUp}>
            {t('Leave it with {name}', holder())}
          </Button>
        </div>
      </Notice>
    </Show>
  );
}
