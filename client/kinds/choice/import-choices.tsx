import { choicesImporter } from '@parley/domain/kinds/choice/choice-table.ts';
import { addChoices } from '@parley/domain/kinds/choice/commands.ts';
import type { ChoiceTypes } from '@parley/domain/kinds/choice/terms.ts';
import type { JSX } from 'solid-js';
import { useDecision } from '../../page/decision/decision-context.ts';
import { naming } from '../../page/device/manner.ts';
import { t } from '../../page/language.ts';
import { useRoom } from '../../page/room/room-context.ts';
import { ImportSheet } from '../../page/tables/import-sheet.tsx';

export function ImportChoices(props: { onClose(): void }): JSX.Element {
  const { session } = useRoom();
  const { decision } = useDecision<ChoiceTypes>();
  const isNameless = (): boolean => naming() === 'private';
  return (
    <ImportSheet
      title={isNameless() ? t('Import choices without a name') : t('Import choices')}
      hint={t('It needs a column of names or of links, and can have both.')}
      importer={() => choicesImporter(decision().scene.world.list.map(({ choice }) => choice))}
      save={(rows) =>
        session.run(addChoices, { choices: rows.map(({ text }) => text), anonymous: isNameless() })
      }
      onClose={props.onClose}
    />
  );
}
