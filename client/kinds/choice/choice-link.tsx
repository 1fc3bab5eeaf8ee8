import { Show, type JSX } from 'solid-js';
import { Icon } from '../../page/kit/icon.tsx';
import { readUrl } from '@parley/domain/url.ts';

/** Another member typed it, so it says where it leads, and tells that site nothing of the room. */
export function ChoiceLink(props: { link: string | undefined }): JSX.Element {
  return (
    <Show when={props.link !== undefined && readUrl(props.link)}>
      {(url) => (
        <a class="choice-link" href={url().href} target="_blank" rel="noopener noreferrer">
          <Icon shape="external" />
          {url().host.replace(/^www\./, '')}
        </a>
      )}
    </Show>
  );
}
