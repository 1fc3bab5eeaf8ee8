import { refuse, type Refusal } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { loadPageConfig } from '../../../sync/page-config.ts';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/fields.tsx';
import { Trouble } from '../../kit/notice.tsx';
import { Sheet } from '../../kit/sheet.tsx';
import { t } from '../../language.ts';
import { goTo } from '../../route.ts';
import { noteRoomsChanged } from '../rooms/glance.ts';
import { unpackRoom } from './carry-rooms.ts';
import { linksIn } from './pasted-links.ts';

/** An app on the Home Screen has no address bar, and links that are tapped open elsewhere. */
export function PasteSheet(props: { onClose(): void }): JSX.Element {
  const [text, setText] = createSignal('');
  const links = createMemo(() => linksIn(text()));
  const [refusals, setRefusals] = createSignal<Refusal[]>([]);

  async function open(): Promise<void> {
    const pasted = links();
    const refusal = await whyNot(pasted);
    setRefusals(refusal ? [refusal] : []);
    if (refusal) return;
    if (pasted.length === 1) return goTo(pasted[0]!.pathname + pasted[0]!.hash);
    for (const { hash } of pasted) {
      const added = await unpackRoom(hash);
      if (added.ok) noteRoomsChanged();
      else setRefusals([...refusals(), added]);
    }
    if (refusals().length === 0) props.onClose();
  }

  return (
    <Sheet title={t('Paste a link')} onClose={props.onClose}>
      <Field label={t('An invitation, or the rooms that you copied')}>
        <textarea
          rows={3}
          autofocus
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => (setText(event.currentTarget.value), setRefusals([]))}
        />
      </Field>
      <For each={refusals()}>{(refusal) => <Trouble refusal={refusal} />}</For>
      <Button look="primary" onClick={open}>
        {links().length > 1
          ? t('Add {count} rooms to this device', { count: links().length })
          : t('Open the link')}
      </Button>
    </Sheet>
  );
}

async function whyNot(links: URL[]): Promise<Refusal | undefined> {
  if (links.length === 0)
    return refuse('no_link', say('There is no link to a room in this. Copy the whole link.'));
  const { publicUrl = location.origin } = await loadPageConfig();
  const ours = [location.host, new URL(publicUrl).host];
  const host = links.map((link) => link.host).find((each) => !ours.includes(each));
  return host === undefined
    ? undefined
    : refuse(
        'other_server',
        say('That room is on {host}. Open its link in your browser.', { host }),
      );
}
