import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { isPairing, wrongLink } from '@parley/domain/room/membership/rights.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createResource, createSignal, Match, onCleanup, Show, Switch, type JSX } from 'solid-js';
import * as v from 'valibot';
import type { Replica } from '../../replica/replica.ts';
import { roomOfLink, visitRoom } from '../../replica/rooms.ts';
import type { Visit } from '../../replica/entering/visit.ts';
import { offerTools } from '../agent/offer-tools.ts';
import { setUsualName, usualName } from '../device/profile.ts';
import { device } from '../device/this-device.ts';
import { Button } from '../kit/button.tsx';
import { createDraft } from '../kit/draft.ts';
import { createLasting } from '../kit/lasting.ts';
import { Trouble } from '../kit/notice.tsx';
import { t } from '../language.ts';
import { enterRoom } from '../route.ts';
import { Doorway } from './doorway.tsx';
import { JoinElsewhere } from './moving/inside-an-app.tsx';
import { NameField } from './name-field.tsx';
import { NoWayIn } from './no-way-in.tsx';
import { PairDevice, RetakeSeatSheet } from '../people/ways-in.tsx';

const MOST_NAMED = 5;

export function JoinPage(props: { link: string }): JSX.Element {
  const [isNewHere, setNewHere] = createSignal(false);

  /** Gives no visit to a device that is in the room already, and takes it there. */
  async function look(): Promise<Result<Visit | undefined>> {
    const known = await roomOfLink(device, props.link);
    if (!known.ok) return known;
    setNewHere(!known.value);
    return known.value
      ? ok(void enterRoom(known.value, undefined, props.link))
      : visitRoom(device, props.link);
  }
  const looking = look();
  const [found] = createResource(() => looking);
  looking
    .then(async (visit) => {
      if (visit.ok && visit.value)
        await (await import('../room/room-page.tsx')).fetchAhead(visit.value.ledger);
    })
    .catch(() => {});
  let hasEntered = false;
  onCleanup(() =>
    looking.then((visit) => (visit.ok && !hasEntered ? visit.value?.close() : undefined)),
  );

  function enter(replica: Replica): void {
    hasEntered = true;
    enterRoom(replica.room, replica);
  }

  async function join(name: string): Promise<Result<Replica>> {
    const visit = await looking;
    // Pairing hands over private needs, so it is for a person to do, never a tool.
    if (visit.ok && isPairing(visit.value!)) return wrongLink();
    const joined = visit.ok ? await visit.value!.join({ name }) : visit;
    if (joined.ok) enter(joined.value);
    return joined;
  }
  offerTools(async () => (await import('./entrance-tools.ts')).joinTools(join));

  const visit = (): Visit | undefined => {
    const outcome = found();
    return outcome?.ok ? outcome.value : undefined;
  };
  const refusal = (): Refusal | undefined => {
    const outcome = found();
    return outcome?.ok ? undefined : outcome;
  };
  const pairing = (): Visit | undefined => (visit() && isPairing(visit()!) ? visit() : undefined);

  return (
    <Switch>
      <Match keyed when={refusal()}>
        {(why) => <NoWayIn refusal={why} />}
      </Match>
      <Match keyed when={pairing()}>
        {(paired) => <PairDevice visit={paired} onEntered={enter} />}
      </Match>
      <Match when={isNewHere()}>
        <Welcome visit={visit()} looking={looking} join={join} onEntered={enter} />
      </Match>
    </Switch>
  );
}

/** The form does not wait for the room, which is fetched while the person types. */
function Welcome(props: {
  visit: Visit | undefined;
  looking: Promise<Result<Visit | undefined>>;
  join(name: string): Promise<Result<Replica>>;
  onEntered(replica: Replica): void;
}): JSX.Element {
  const [typed, setTyped] = createDraft('joining-name', v.nullable(v.string()), null);
  const isSlow = createLasting(() => !props.visit);
  const name = (): string => typed() ?? (props.visit?.label || usualName());
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);
  const [isRetaking, setRetaking] = createSignal(false);

  async function submit(): Promise<void> {
    const [given, hadSeenRoom] = [name().trim(), props.visit !== undefined];
    setTyped(given);
    const found = await props.looking;
    const visit = found.ok ? found.value : undefined;
    if (!visit || isPairing(visit) || visit.isSpent) return;
    // Nobody comes in without having been told that a connector reads the room.
    const isUntold = !hadSeenRoom && visit.connectorOwners.length > 0;
    const joined = isUntold ? readFirst() : await props.join(given);
    if (!joined.ok) return void setRefusal(joined);
    setUsualName(given);
    setTyped(null);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    setBusy(true);
    void submit().finally(() => setBusy(false));
  }

  return (
    <Doorway title={props.visit?.title ?? t('You are invited')}>
      <p class="inviting" role="status">
        {props.visit
          ? whoInvites(props.visit)
          : isSlow()
            ? t('Still finding the room. Joining needs a connection.')
            : t('Finding the room…')}
      </p>
      <Show
        when={!props.visit?.isSpent}
        fallback={
          <>
            <p>{t('This link works once, and has been used. Ask for a new one.')}</p>
            <a class="button" href="/">
              {t('Go to the start page')}
            </a>
          </>
        }
      >
        <form class="stack" onSubmit={onSubmit}>
          <NameField value={name()} onInput={setTyped} />
          <Trouble refusal={refusal()} />
          <Button type="submit" look="primary" disabled={isBusy()}>
            {isBusy() ? t('Joining…') : t('Join')}
          </Button>
        </form>
        <JoinElsewhere />
      </Show>
      <Button look="quiet" onClick={() => setRetaking(true)} disabled={!props.visit}>
        {t('I was in this room before')}
      </Button>
      <Show keyed when={isRetaking() && props.visit}>
        {(visit) => (
          <RetakeSeatSheet
            visit={visit}
            onEntered={props.onEntered}
            onClose={() => setRetaking(false)}
          />
        )}
      </Show>
      <p class="hint">{props.visit && whoReads(props.visit)}</p>
    </Doorway>
  );
}

const readFirst = (): Refusal =>
  refuse('connector_unseen', say('A chat assistant reads this room. See below, then join.'));

function whoInvites({ inviter, members }: Visit): string {
  const invites = t('{name} invites you to decide together.', { name: inviter.name });
  if (members.length <= 1) return invites;
  const areIn =
    members.length > MOST_NAMED
      ? t('{count} people are in.', { count: members.length })
      : t('{people} are in.', { people: members.map((member) => member.name) });
  return `${invites} ${areIn}`;
}

function whoReads({ connectorOwners }: Visit): string {
  return connectorOwners.length === 0
    ? t('No account. Only the people in the room can read it.')
    : t(
        'No account. {people} let a chat assistant in, so this server and the company behind the assistant can read what the group sees.',
        { people: connectorOwners.map((owner) => owner.name) },
      );
}
