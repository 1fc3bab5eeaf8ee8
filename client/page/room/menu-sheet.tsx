import { setPart, setReady } from '@parley/domain/commands/consent/agreement.ts';
import { Show, useContext, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { NotifyMe } from '../../push/notify-me.tsx';
import type { ChannelStatus } from '../../sync/channel.ts';
import { Checkbox, Choice } from '../kit/fields.tsx';
import { MenuItem } from '../kit/menu-item.tsx';
import { Section } from '../kit/section.tsx';
import { Sheet } from '../kit/sheet.tsx';
import { t, tell } from '../language.ts';
import { DecisionContext, useDecision } from '../decision/decision-context.ts';
import { useRoom } from './room-context.ts';
import { PARTS } from '../consent/parts.ts';

export function MenuSheet(props: { onClose(): void }): JSX.Element {
  const { room, state, showSheet, isRehearsal } = useRoom();
  const inView = useContext(DecisionContext);
  return (
    <Sheet title={room().ledger.title} onClose={props.onClose}>
      <Show when={state().standing === 'member' && inView && !inView.decision().agreement}>
        <OwnPart />
      </Show>
      <div class="row wrap menu-items">
        <Dynamic component={inView?.kindView.MenuItems} />
      </div>
      <ul class="list">
        <MenuItem
          icon="clock"
          title={t('Activity')}
          hint={t('Who did what')}
          onClick={() => showSheet('trail')}
        />
        <Show when={room().isOrganiser && !isRehearsal}>
          <MenuItem
            icon="plus"
            title={t('Add a decision')}
            hint={t('With the same people')}
            onClick={() => showSheet('new-decision')}
          />
        </Show>
        <MenuItem
          icon="people"
          title={t('People')}
          hint={t('Links, your devices and leaving')}
          onClick={() => showSheet('people')}
        />
        <Show when={inView && state().standing === 'member' && !inView.decision().agreement}>
          <MenuItem
            icon="agent"
            title={t('Ask my assistant')}
            hint={t('Claude, ChatGPT or any other chat, with no set-up')}
            onClick={() => showSheet('assistant')}
          />
        </Show>
        <Show when={state().standing === 'member' && !isRehearsal}>
          <MenuItem
            icon="agent"
            title={t('Your agent')}
            hint={t('Let your assistant in, or revoke it')}
            onClick={() => showSheet('agent')}
          />
        </Show>
        <MenuItem
          icon="agent"
          title={t('Agent tools')}
          hint={t('What an AI agent can do here, and has done')}
          onClick={() => showSheet('tools')}
        />
        <Show when={!isRehearsal}>
          <NotifyMe />
          <MenuItem
            icon="person"
            title={t('Your profile')}
            hint={t('Name, usual needs and language')}
            onClick={() => showSheet('profile')}
          />
        </Show>
      </ul>
      <Show when={!isRehearsal}>
        <p class="hint">
          {room().ledger.roster.connectorOwners().length > 0
            ? t(
                'The room lives on its members’ devices. While a chat assistant is in it, the server can read it too.',
              )
            : keepingOf(state().sync)}
        </p>
      </Show>
    </Sheet>
  );
}

function OwnPart(): JSX.Element {
  const { room, run } = useRoom();
  const { decision } = useDecision();
  const part = () => decision().folded.parts.get(room().self) ?? 'in';
  return (
    <Section title={t('Your part')}>
      <Choice
        label={t('Your part')}
        value={part()}
        onChange={(chosen) => run(setPart, { part: chosen })}
        choices={[
          { value: 'in' as const, label: t('I’m in') },
          ...(decision().kind.approval.passesOverSilence
            ? [{ value: 'follows' as const, label: t('Go with the group') }]
            : []),
          { value: 'out' as const, label: t('Count me out') },
        ]}
      />
      <p class="hint">{tell(PARTS[part()])}</p>
      <Checkbox
        checked={decision().folded.ready.has(room().self)}
        onChange={(ready) => run(setReady, { ready })}
      >
        {t('Done: no more needs from me')}
      </Checkbox>
    </Section>
  );
}

function keepingOf({ hasKeeper, keptForDays }: ChannelStatus): string {
  if (hasKeeper === false)
    return t('The room lives on its members’ devices. This server keeps no copy.');
  return keptForDays === undefined
    ? t('The room lives on its members’ devices.')
    : t(
        'The room lives on its members’ devices. The server keeps a copy that it cannot read, and forgets it after {count} idle day.|The room lives on its members’ devices. The server keeps a copy that it cannot read, and forgets it after {count} idle days.',
        { count: keptForDays },
      );
}
