import type { Item } from '@parley/domain/kinds/trip/catalogue/item.ts';
import { readCatalogue } from '@parley/domain/kinds/trip/catalogue/read-catalogue.ts';
import { writeCatalogue } from '@parley/domain/kinds/trip/catalogue/write-catalogue.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import { createSignal, Show, type JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { CatalogueImport } from '../../../page/kit/catalogue-import.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { Notice } from '../../../page/kit/notice.tsx';
import { Sheet } from '../../../page/kit/sheet.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { ItemLine } from './item-line.tsx';
import { useTrip } from '../use-trip.ts';

export function ImportSheet(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { brief } = useTrip();
  const [unread, setUnread] = createSignal<readonly string[]>([]);

  function read(bytes: Uint8Array): Result<Item[]> {
    const found = readCatalogue(bytes, brief().settings, brief().items);
    if (!found.ok) return found;
    setUnread(found.value.unread);
    return ok(found.value.items);
  }

  return (
    <Sheet title={t('Import a catalogue')} onClose={props.onClose}>
      <CatalogueImport
        hint={t(
          'It needs the columns name, type and price. It can also have per, tags, place, to, start, end, capacity and link.',
        )}
        known={brief().items}
        read={read}
        remark={
          <Show when={unread().length > 0}>
            <Notice tone="unverified" icon="alert">
              {t('Not read: {columns}.', { columns: unread() })}
            </Notice>
          </Show>
        }
        save={(put) => session.run(editCatalogue, { put })}
        onSaved={props.onClose}
      >
        {(item) => <ItemLine item={item} settings={brief().settings} />}
      </CatalogueImport>
      <Button
        small
        look="quiet"
        icon="download"
        onClick={() =>
          download(
            'catalogue.csv',
            'text/csv',
            writeCatalogue(brief().items, brief().settings.currency),
          )
        }
      >
        {t('Download the catalogue, to edit in a spreadsheet')}
      </Button>
    </Sheet>
  );
}
