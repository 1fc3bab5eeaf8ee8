import type { Result } from '@parley/domain/result.ts';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { TextField } from '../../page/kit/fields.tsx';
import { Icon } from '../../page/kit/icon.tsx';
import { Trouble } from '../../page/kit/notice.tsx';
import { t } from '../../page/language.ts';
import { PIN_ICON } from '../icons.ts';
import { hostOf } from './map-services.ts';
import { photonSearch, type Address } from './photon.ts';

export function AddressSearch(props: {
  endpoint: string;
  onPick(address: Address): void;
}): JSX.Element {
  const search = photonSearch(props.endpoint);
  const [text, setText] = createSignal('');
  const [answer, setAnswer] = createSignal<Result<readonly Address[]>>();
  const found = (): readonly Address[] => {
    const result = answer();
    return result?.ok ? result.value : [];
  };
  const trouble = () => {
    const result = answer();
    return result?.ok ? undefined : result;
  };

  /** The search for what the field holds now. The list on show may still be of an earlier one. */
  let latest: Promise<Result<readonly Address[]>> | undefined;

  async function type(typed: string): Promise<void> {
    setText(typed);
    const asked = (latest = search(typed));
    const result = await asked;
    if (asked === latest) setAnswer(typed.trim().length > 1 ? result : undefined);
  }

  async function pickFirst(): Promise<void> {
    if (trouble()) void type(text());
    const asked = latest;
    const result = await asked;
    if (asked === latest && result?.ok) pick(result.value[0]);
  }

  function pick(address: Address | undefined): void {
    if (!address) return;
    latest = undefined;
    setText(address.name);
    setAnswer(undefined);
    props.onPick(address);
  }

  return (
    <div class="stack tight">
      <TextField
        type="search"
        label={t('Town or address')}
        hint={t('What you type goes to {host}.', { host: hostOf(props.endpoint) })}
        autocomplete="off"
        value={text()}
        onInput={type}
        onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), void pickFirst())}
      />
      <ul class="list" aria-label={t('Search results')}>
        <For each={found()}>
          {(address) => (
            <li>
              <button type="button" class="item" onClick={() => pick(address)}>
                <Icon shape={PIN_ICON} />
                <span class="grow">
                  <strong>{address.name}</strong> <span class="hint">{address.within}</span>
                </span>
              </button>
            </li>
          )}
        </For>
      </ul>
      <Show when={answer()?.ok && found().length === 0}>
        <p class="empty" role="status">
          {t('Nothing has that name. Try the town alone.')}
        </p>
      </Show>
      <Trouble refusal={trouble()} />
    </div>
  );
}
