import type { DecisionBody } from '../../room/decisions/bodies.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { headingOf } from './draft.ts';
import type { Entry } from './entries.ts';
import type { ReportScene } from './types.ts';

export function describeRecord(
  { id, body }: Counted<DecisionBody>,
  { terms }: ReportScene,
): Phrase | undefined {
  const draft = terms.counted.get(id);
  if (!draft) return undefined;
  const report = headingOf(draft);
  if (body.type === 'proposal.approve')
    return say('{who} confirmed the draft “{report}”', { report });
  if (body.type === 'proposal.withdraw')
    return say('{who} discarded the draft “{report}”', { report });
  if (body.type !== 'proposal.make') return undefined;
  return draft.after
    ? say('{who} changed the draft “{report}”', { report })
    : say('{who} drafted “{report}”', { report });
}

export function describeEntry(
  { id, body }: Counted<Entry>,
  { terms }: ReportScene,
): Phrase | undefined {
  if (!terms.counted.has(id)) return undefined;
  const named =
    'report' in body
      ? (terms.reports.get(body.report)?.draft ?? terms.examples.get(body.report))
      : terms.counted.get(id);
  const report = named
    ? headingOf(named)
    : 'report' in body
      ? body.report.replace(/^city:/, '')
      : '';
  switch (body.type) {
    case 'area':
      return say('{who} set the neighbourhood');
    case 'example-gone':
      return say('{who} removed an invented report');
    case 'backed':
      return body.isBacked
        ? say('{who} backs “{report}”', { report })
        : say('{who} no longer backs “{report}”', { report });
    case 'marked':
      return body.isFixed
        ? say('{who} marked “{report}” as fixed', { report })
        : say('{who} marked “{report}” as not fixed', { report });
    case 'acknowledged':
      return say('{who} read the safety guidance for “{report}”', { report });
    case 'submitted':
      return say('{who} submitted “{report}”', { report });
    case 'undone':
      return say('{who} took “{report}” back', { report });
    case 'retried':
      return say('{who} sent “{report}” again', { report });
    case 'outcome':
      return body.outcome.is === 'received'
        ? say('{who} got the tracking number {number} for “{report}”', {
            report,
            number: body.outcome.number,
          })
        : undefined;
    default:
      return undefined;
  }
}
