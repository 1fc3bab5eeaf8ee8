import { toHexString } from 'lib0/buffer';
import { For, type JSX } from 'solid-js';
import { t } from '../language.ts';

const RECORDS_SHOWN = 12;
const BYTES_SHOWN = 24;

export function ServerView(props: { held: readonly Uint8Array[] }): JSX.Element {
  return (
    <div class="server-view stack" tabindex="0">
      <p>
        {t('{count} sealed records, and no key to open them. It cannot tell a name from a need.', {
          count: props.held.length,
        })}
      </p>
      <p class="hint">
        {t('It can read a room only if someone lets a chat assistant in, which everyone sees.')}
      </p>
      <ul class="list">
        <For each={props.held.slice(-RECORDS_SHOWN).reverse()}>
          {(sealed) => (
            <li class="item">
              <code class="grow clip">{toHexString(sealed.subarray(0, BYTES_SHOWN))}</code>
              <span class="hint">{t('{count} bytes', { count: sealed.length })}</span>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
