import { reportCivicIssue } from '@parley/domain/kinds/report/commands/drafts.ts';
import { ownReports } from '@parley/domain/kinds/report/room-reports.ts';
import type { Report } from '@parley/domain/kinds/report/terms.ts';
import { untrack, type JSX } from 'solid-js';
import { TextField } from '../../../page/kit/fields.tsx';
import { Form } from '../../../page/kit/form.tsx';
import { t } from '../../../page/language.ts';
import { useRoom } from '../../../page/room/room-context.ts';
import { useReports } from '../report-page.ts';

export function EmailForm(props: { report: Report; onSaved?(): void }): JSX.Element {
  const { session } = useRoom();
  const { scene } = useReports();
  const { id, draft } = props.report;
  const usual = untrack(() => ownReports(scene()).findLast((each) => each.draft.email));
  return (
    <Form
      action={t('Save')}
      save={(typed) => session.run(reportCivicIssue, { draft: id, email: typed('email') || null })}
      onSaved={() => props.onSaved?.()}
    >
      <TextField
        name="email"
        type="email"
        autocomplete="email"
        label={t('Your e-mail address')}
        hint={t('The city gets it, and everyone in this room can read it.')}
        maxLength={254}
        required={draft.city?.needsEmail}
        value={draft.email ?? usual?.draft.email ?? ''}
      />
    </Form>
  );
}
