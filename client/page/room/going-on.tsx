import { awaitedFor, openOffer } from '@parley/domain/room/going-on/offers.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { activityOf } from '@parley/domain/view/activity.ts';
import { createMemo, Match, Show, Switch, type JSX } from 'solid-js';
import { agreesWithOffer, offerSummary } from '../../session/going-on.ts';
import { Button } from '../kit/button.tsx';
import { download } from '../kit/hand-over.ts';
import { Notice } from '../kit/notice.tsx';
import { reported } from '../kit/toast.tsx';
import { t, tell } from '../language.ts';
import { createConfirmation } from '../people/confirm-sheet.tsx';
import { useRoom } from './room-context.ts';

/** Says that the room is filling up, and how it goes on. */
export function GoingOn(): JSX.Element {
  const { session, state, room, namesOf } = useRoom();
  const { ask, Confirmation } = createConfirmation();
  const roster = createMemo(() => room().ledger.roster);
  const canGoOn = (): boolean => room().decisions.some(({ view }) => view?.kind.sumUp);
  const isChangingKey = (): boolean => !roster().hasGoneOnBy(roster().keys.at(-1)!.by.id);
  const awaited = createMemo(() => {
    const offer = openOffer(roster(), NOW);
    return offer && awaitedFor(roster(), offer, NOW);
  });
  const isDisputed = (): boolean => !!awaited()?.includes(room().self) && !agreesWithOffer(room());
  const others = (): string[] => namesOf(awaited()?.filter((id) => id !== room().self) ?? []);
  const howFull = (): string =>
    state().fill === 'full' ? t('This room is full.') : t('This room is nearly full.');

  const makeRoom = (): void =>
    ask({
      title: t('Make room?'),
      consequence: t(
        'The people, links, list, balances and past payments all stay. Only the old activity goes: who added or ticked what, and when. Everyone’s device checks the balances the next time they open the room, and you can all carry on meanwhile.',
      ),
      action: t('Make room'),
      onConfirm: async () => reported(await offerSummary(session.replica, room())),
    });

  function saveActivity(): void {
    const lines = activityOf(room()).map(
      ({ at, words }) => `${new Date(at).toISOString()} ${tell(words).replace(/\s+/g, ' ')}\n`,
    );
    download('activity.txt', 'text/plain;charset=utf-8', lines.join(''));
  }

  const MakeRoom = (): JSX.Element => (
    <Button small onClick={makeRoom}>
      {t('Make room')}
    </Button>
  );
  const SaveActivity = (): JSX.Element => (
    <Button look="quiet" small onClick={saveActivity}>
      {t('Save the activity as a file')}
    </Button>
  );

  return (
    <>
      <Notice tone={state().fill === 'full' || isDisputed() ? 'out' : 'unverified'} icon="alert">
        <Switch>
          <Match when={isDisputed()}>
            <p>
              {t(
                'Someone began to make room, but their summary differs from what this device has, so it is not used. Nothing is lost.',
              )}
            </p>
            <MakeRoom />
          </Match>
          <Match when={others().length > 0}>
            <p>
              {t('Making room waits for {names} to open the room.', { names: others() })}{' '}
              <Show when={room().isOrganiser}>
                {t('If someone has gone for good, remove them under People. Their balance stays.')}
              </Show>
            </p>
            <SaveActivity />
          </Match>
          <Match when={awaited() || isChangingKey()}>
            <p>{t('Making room finishes once this device is online.')}</p>
          </Match>
          <Match when={canGoOn()}>
            <p>
              {howFull()} {t('It can go on with the same people, links and balances.')}
            </p>
            <MakeRoom />
          </Match>
          <Match when>
            <p>
              {howFull()} {t('Open a new room for what comes next.')}
            </p>
          </Match>
        </Switch>
      </Notice>
      <Confirmation>
        <SaveActivity />
      </Confirmation>
    </>
  );
}
