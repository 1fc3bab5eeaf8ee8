import type { RoomId } from '@parley/domain/records/ids.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import { MAX_TITLE_LENGTH } from '@parley/domain/room/membership/bodies.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createResource, createSignal, Show, type JSX } from 'solid-js';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { listRooms } from '../../replica/rooms.ts';
import { openAnswers, readOpening, type Answers, type Opening } from '../../tools/rooms/opening.ts';
import { setUsualName, usualName } from '../device/profile.ts';
import { device } from '../device/this-device.ts';
import { Button } from '../kit/button.tsx';
import { TextField } from '../kit/fields.tsx';
import { Trouble } from '../kit/notice.tsx';
import { reported } from '../kit/toast.tsx';
import { t, tell } from '../language.ts';
import { ConnectorReaders } from '../people/devices/connector-readers.tsx';
import { enterRoom } from '../route.ts';
import { Doorway } from './doorway.tsx';
import { NameField } from './name-field.tsx';
import { NoWayIn } from './no-way-in.tsx';
import { openRoom } from './open-room.ts';

interface Offer {
  readonly opening: Opening;
  /** It stays open: a relay with no keeper holds the answer only while this page is there. */
  readonly answers: Answers;
}

/** Gives no offer to the device that opened the room already, and takes it there. */
async function look(link: string): Promise<Result<Offer | undefined>> {
  const opening = readOpening(link);
  if (!opening.ok) return opening;
  const answers = await openAnswers(device.host, opening.value.to);
  if (!answers.ok) return answers;
  const answer = await answers.value.first();
  if (!answer.ok) return answer;
  if (!answer.value) return ok({ opening: opening.value, answers: answers.value });
  return enterIfKnown(answer.value.room);
}

async function enterIfKnown(opened: RoomId): Promise<Result<undefined>> {
  if ((await listRooms(device)).some(({ room }) => room === opened))
    return ok(void enterRoom(opened));
  return refuse(
    'link_used',
    say('This link has opened its room in another browser. Get an invitation from there.'),
  );
}

/** The page of the link that an agent's `open_room` gives to its person. */
export function OpeningPage(props: { link: string }): JSX.Element {
  const [found] = createResource(() => look(props.link));
  return (
    <Show keyed when={found()} fallback={<Doorway title={t('Finding the room…')} />}>
      {(offer) =>
        offer.ok ? offer.value && <Question offer={offer.value} /> : <NoWayIn refusal={offer} />
      }
    </Show>
  );
}

function Question(props: { offer: Offer }): JSX.Element {
  const { opening, answers } = props.offer;
  const { kind, sample } = opening;
  const [name, setName] = createSignal(usualName() || opening.name);
  const [title, setTitle] = createSignal(opening.title);
  const [refusal, setRefusal] = createSignal<Refusal>();
  const [isBusy, setBusy] = createSignal(false);

  async function open(): Promise<Result<unknown>> {
    const earlier = await answers.first();
    if (!earlier.ok) return earlier;
    if (earlier.value) return enterIfKnown(earlier.value.room);
    const replica = await openRoom(name().trim(), { kind, title: title().trim(), sample });
    if (!replica.ok) return replica;
    setUsualName(name().trim());
    return reported(await answers.answer(device, replica.value, opening));
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const opened = await open().finally(() => setBusy(false));
    if (!opened.ok) setRefusal(opened);
  }

  return (
    <Doorway title={t('Your agent has prepared a room')}>
      <p>
        {t(
          'You will be its organiser, and only you can approve. Whoever gave you this link comes in as your agent, so open it only if that was your own.',
        )}
      </p>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={t('What is it for?')}
          hint={tell(KIND_LISTINGS.find((each) => each.name === kind)!.title)}
          value={title()}
          onInput={setTitle}
          maxLength={MAX_TITLE_LENGTH}
          required
        />
        <NameField value={name()} onInput={setName} />
        <Show when={opening.isConnector}>
          <ConnectorReaders />
        </Show>
        <Trouble refusal={refusal()} />
        <Button type="submit" look="primary" disabled={isBusy()}>
          {t('Open the room')}
        </Button>
      </form>
    </Doorway>
  );
}
