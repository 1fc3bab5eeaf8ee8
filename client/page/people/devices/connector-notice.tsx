import { Show, type JSX } from 'solid-js';
import { Notice } from '../../kit/notice.tsx';
import { t } from '../../language.ts';
import { useRoster } from '../roster.ts';
import './connector.css';

function useOwners(): () => string[] {
  const { roster, nameOf } = useRoster();
  return () => roster().connectorOwners().map(nameOf);
}

/** One line that every member sees for as long as a connector is in the room. */
export function ConnectorLine(): JSX.Element {
  const owners = useOwners();
  return (
    <p class="connector-line hint" role="status">
      {t(
        '{people}’s assistant and the server can read this room|The assistants of {people} and the server can read this room',
        { people: owners(), count: owners().length },
      )}
    </p>
  );
}

export function ConnectorNotice(): JSX.Element {
  const owners = useOwners();
  return (
    <Show when={owners().length > 0}>
      <Notice tone="unverified" icon="agent">
        {t(
          '{people} let a chat assistant in. Whoever runs this server, and the company behind the assistant, can read what the group sees. Other people’s private needs stay sealed. The organiser can forbid it.',
          { people: owners() },
        )}
      </Notice>
    </Show>
  );
}
