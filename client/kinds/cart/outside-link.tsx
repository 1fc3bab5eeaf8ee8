import { Show, type JSX } from 'solid-js';
import { Icon } from '../../page/kit/icon.tsx';
import { t } from '../../page/language.ts';
import { readUrl } from '@parley/domain/url.ts';

/** Another member typed it, so it says where it leads. */
export function OutsideLink(props: { href: string }): JSX.Element {
  return (
    <Show when={readUrl(props.href)}>
      <a class="button" href={props.href} target="_blank" rel="noreferrer">
        <Icon shape="external" />
        {t('Open {host}', { host: new URL(props.href).host })}
      </a>
    </Show>
  );
}
