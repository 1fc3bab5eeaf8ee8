import { writeCatalogue } from '@parley/domain/kinds/trip/catalogue/write-catalogue.ts';
import { editCatalogue } from '@parley/domain/kinds/trip/commands/edits.ts';
import { ITEMS } from '@parley/domain/kinds/trip/commands/suggest-entries.ts';
import type { JSX } from 'solid-js';
import { Button } from '../../../page/kit/button.tsx';
import { download } from '../../../page/kit/hand-over.ts';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { ImportSheet } from '../../../page/tables/import-sheet.tsx';
import { useTrip } from '../use-trip.ts';

export function ImportItems(props: { onClose(): void }): JSX.Element {
  const { session, room } = useRoom();
  const { brief, decision } = useTrip();

  return (
    <ImportSheet
      title={t('Import a catalogue')}
      hint={t(
        'It needs the columns name, type and price. It can also have per, tags, place, to, start, end, capacity and link.',
      )}
      importer={() => ITEMS.importerIn({ room: room(), decision: decision() })}
      save={(put) => session.run(editCatalogue, { put })}
      onClose={props.onClose}
    >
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
    </ImportSheet>
  );
}
