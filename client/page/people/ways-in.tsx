import type { MemberId } from '@parley/domain/records/ids.ts';
import type { Refusal, Result } from '@parley/domain/result.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import type { Replica } from '../../replica/replica.ts';
import type { Visit } from '../../replica/entering/visit.ts';
import { Avatar } from '../kit/avatar.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Notice, Trouble } from '../kit/notice.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t } from '../language.ts';
import { Doorway } from '../start/doorway.tsx';

interface WayIn {
  visit: Visit;
  onEntered(replica: Replica): void;
}

function createEntry(props: WayIn) {
  const [refusal, setRefusal] = createSignal<Refusal>();
  async function enter(entering: Promise<Result<Replica>>): Promise<void> {
    const entered = await entering;
    if (entered.ok) props.onEntered(entered.value);
    else setRefusal(entered);
  }
  return { refusal, enter };
}

/** The page of a link that pairs a device or an agent. */
export function PairDevice(props: WayIn): JSX.Element {
  const { title, inviter, admits, isSpent } = props.visit;
  const { refusal, enter } = createEntry(props);
  return (
    <Doorway title={title}>
      <Show
        when={admits === 'own-device' && !isSpent}
        fallback={
          <p>
            {isSpent
              ? t('This link works once, and has been used. Ask for a new one.')
              : t(
                  'This link is for an agent. It goes after “parley mcp”, and does nothing in a browser.',
                )}
          </p>
        }
      >
        <p>
          {t('This device will take part as {name}, with the same private needs.', {
            name: inviter.name,
          })}
        </p>
        <Trouble refusal={refusal()} />
        <Button look="primary" onClick={() => enter(props.visit.join({ name: '' }))}>
          {t('Add this device')}
        </Button>
      </Show>
    </Doorway>
  );
}

export function RetakeSeatSheet(props: WayIn & { onClose(): void }): JSX.Element {
  const { members } = props.visit;
  const { refusal, enter } = createEntry(props);
  const [chosen, choose] = createSignal<{ id: MemberId; name: string }>();
  return (
    <Sheet
      title={chosen() ? t('Take your seat back') : t('Which one is you?')}
      onClose={props.onClose}
    >
      <Show
        keyed
        when={chosen()}
        fallback={
          <ul class="list">
            <For each={members}>
              {(member) => (
                <li>
                  <button type="button" class="item" onClick={() => choose(member)}>
                    <Avatar name={member.name} />
                    <strong class="grow">{member.name}</strong>
                    <Icon shape="forward" />
                  </button>
                </li>
              )}
            </For>
          </ul>
        }
      >
        {({ id, name }) => (
          <>
            <p>
              {t(
                'Once another member confirms, you are {name} again, with your shared needs and approvals. Your old devices are told, and can undo it.',
                { name },
              )}
            </p>
            <Notice tone={id === props.visit.organiser ? 'unverified' : undefined} icon="alert">
              <Show
                when={id === props.visit.organiser}
                fallback={
                  <p>
                    {t(
                      'You can take part at once. To invite or leave, an old device of yours must accept this one, or the organiser can after a day.',
                    )}
                  </p>
                }
              >
                <strong>{t('You cannot organise or approve from this device.')}</strong>
                <p>
                  {t(
                    'That lasts until an old device of yours accepts it. Without one, someone else has to take over as organiser. A room file brings everything back at once.',
                  )}
                </p>
              </Show>
            </Notice>
            <Notice tone="yours" icon="lock">
              <strong>{t('Private needs do not come along.')}</strong>
              <p>
                {t(
                  'Nor do your starting point and what you allowed your agent. Only your old device can open them. If you still have it, “Your devices” there adds this one with everything.',
                )}
              </p>
            </Notice>
            <Trouble refusal={refusal()} />
            <Show
              when={members.length > 1}
              fallback={
                <p>
                  {t(
                    'Nobody else is in the room to confirm it. A room file or your old device is the way back.',
                  )}
                </p>
              }
            >
              <Button look="primary" onClick={() => enter(props.visit.askForSeat(id))}>
                {t('Ask for the seat')}
              </Button>
            </Show>
          </>
        )}
      </Show>
    </Sheet>
  );
}
