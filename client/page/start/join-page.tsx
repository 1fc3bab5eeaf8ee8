import { ok, type Refusal, type Result } from '@parley/domain/result.ts';
import { isPairing, wrongLink } from '@parley/domain/room/membership/rights.ts';
import { createResource, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import type { Replica } from '../../replica/replica.ts';
import { roomOfLink, visitRoom } from '../../replica/rooms.ts';
import type { Visit } from '../../replica/entering/visit.ts';
import { offerTools } from '../agent/offer-tools.ts';
import { setUsualName, usualName } from '../device/profile.ts';
import { device } from '../device/this-device.ts';
import { Button } from '../kit/button.tsx';
import { Trouble } from '../kit/notice.tsx';
import { onDemand } from '../kit/on-demand.ts';
import { t } from '../language.ts';
import { enterRoom } from '../route.ts';
import { Doorway } from './doorway.tsx';
import { NameField } from './name-field.tsx';
import { NoWayIn } from './no-way-in.tsx';

const PairDevice = onDemand(() => import('../people/ways-in.tsx'), 'PairDevice');
const RetakeSeatSheet = onDemand(() => import('../people/ways-in.tsx'), 'RetakeSeatSheet');

const MOST_NAMED = 5;

export function JoinPage(props: { link: string }): JSX.Element {
  /** Gives no visit to a device that is in the room already, and takes it there. */
  async function look(): Promise<Result<Visit | undefined>> {
    const known = await roomOfLink(device, props.link);
    if (!known.ok) return known;
    return known.value
      ? ok(void enterRoom(known.value, undefined, props.link))
      : visitRoom(device, props.link);
  }
  const looking = look();
  const [found] = createResource(() => looking);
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

  return (
    <Show keyed when={found()} fallback={<Doorway title={t('Finding the room…')} />}>
      {(visit) =>
        visit.ok ? (
          visit.value &&
          (isPairing(visit.value) ? (
            <PairDevice visit={visit.value} onEntered={enter} />
          ) : (
            <Welcome visit={visit.value} join={join} onEntered={enter} />
          ))
        ) : (
          <NoWayIn refusal={visit} />
        )
      }
    </Show>
  );
}

function Welcome(props: {
  visit: Visit;
  join(name: string): Promise<Result<Replica>>;
  onEntered(replica: Replica): void;
}): JSX.Element {
  const { title, members, inviter, label, isSpent, connectorOwners } = props.visit;
  const [name, setName] = createSignal(label || usualName());
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);
  const [isRetaking, setRetaking] = createSignal(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const joined = await props.join(name().trim()).finally(() => setBusy(false));
    if (joined.ok) setUsualName(name().trim());
    else setRefusal(joined);
  }

  return (
    <Doorway title={title}>
      <p>
        {t('{name} invites you to decide together.', { name: inviter.name })}{' '}
        <Show when={members.length > 1}>
          {members.length > MOST_NAMED
            ? t('{count} people are in.', { count: members.length })
            : t('{people} are in.', { people: members.map((member) => member.name) })}
        </Show>
      </p>
      <Show
        when={!isSpent}
        fallback={<p>{t('This link works once, and has been used. Ask for a new one.')}</p>}
      >
        <form class="stack" onSubmit={submit}>
          <NameField value={name()} onInput={setName} />
          <Trouble refusal={refusal()} />
          <Button type="submit" look="primary" disabled={isBusy()}>
            {t('Join')}
          </Button>
        </form>
      </Show>
      <Button look="quiet" onClick={() => setRetaking(true)}>
        {t('I was in this room before')}
      </Button>
      <Show when={isRetaking()}>
        <RetakeSeatSheet
          visit={props.visit}
          onEntered={props.onEntered}
          onClose={() => setRetaking(false)}
        />
      </Show>
      <p class="hint">
        {connectorOwners.length === 0
          ? t('No account. Only the people in the room can read it.')
          : t(
              'No account. {people} let a chat assistant in, so this server and the company behind the assistant can read what the group sees.',
              { people: connectorOwners.map((owner) => owner.name) },
            )}
      </p>
    </Doorway>
  );
}
