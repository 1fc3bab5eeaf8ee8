import * as v from 'valibot';
import type { KindTypes } from '../../decision/scene.ts';
import { ok, refuse, type Result } from '../../result.ts';
import type { Importer, Named } from '../../tables/importer.ts';
import type { Answers } from '../../tables/preview.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { commandsOf } from '../command.ts';
import type { AnyCommand, Context, Outcome, ToolSpec, Views } from '../command.ts';
import { readRows, RowsSchema, tableOf } from './read-rows.ts';
import { strayKey } from '../invalid-input.ts';
import { forAgent } from '../for-agent.ts';

/** One of a kind's lists, which a table can fill. */
export interface EntryList<T extends KindTypes, Item extends Named = Named> {
  /** For agents: the columns, with how to write the less plain ones. */
  readonly columns: string;
  question(count: number): Phrase;
  /** Whether this person could fill it in by hand now. */
  when(views: Views<T>): boolean;
  importerIn(views: Views<T>): Importer<Item>;
  /** What the person's own editor would do with these items. */
  save(context: Context<T>, items: Item[]): Promise<Result<Outcome<T>>>;
}

const ROWS_READ_BACK = 4;

/** A kind's `suggest_entries`, by what its lists are called. */
export function suggestingEntries<T extends KindTypes>(
  lists: Readonly<Record<string, EntryList<T>>>,
  isNext?: ToolSpec<T>['isNext'],
): AnyCommand {
  const forAgents = {
    what: v.pipe(
      v.picklist(Object.keys(lists)),
      v.description('The list. sync_session gives each list’s columns.'),
    ),
    rows: RowsSchema,
  };
  const openIn = (views: Views<T>): [string, EntryList<T>][] =>
    Object.entries(lists).filter(([, list]) => list.when(views));

  return commandsOf<T>()({
    name: 'suggest_entries',
    // `answers` is what the person changed in the preview.
    input: v.strictObject({ ...forAgents, answers: v.optional(v.custom<Answers>(Boolean)) }),
    inputFor: () => v.strictObject(forAgents),
    tool: {
      description:
        'Stage a batch of rows for one of the decision’s lists, such as a trip’s items or needs, a crew’s jobs or volunteers, a cart’s lines, places or choices. Your person sees them in a preview, and applies them with one tap. Write dates in full (2027-05-15), times as 14:30, and prices as 12.50. To change an entry, send its whole row again.',
      inChat: true,
      isNext,
      guide: (views) => ({
        lists: Object.fromEntries(openIn(views).map(([what, { columns }]) => [what, columns])),
      }),
    },
    when: (views) => openIn(views).length > 0,
    async run(context, { what, rows, answers }) {
      const list = lists[what]!;
      const isPerson = context.caller === 'person';
      if (answers && !isPerson) return strayKey('answers');
      if (!list.when(context))
        return refuse(
          'not_available',
          say('Your person cannot fill “{what}” now, only {open}.', {
            what,
            open: openIn(context).map(([name]) => name),
          }),
        );
      const [source, importer] = [tableOf(rows), list.importerIn(context)];
      const items = readRows(source, importer, list.columns, answers);
      if (!items.ok) return items;
      const saved = await list.save({ ...context, caller: 'person' }, items.value);
      if (!saved.ok || isPerson) return saved;

      const readAs = items.value
        .slice(0, ROWS_READ_BACK)
        .map((item) =>
          [item.name, ...importer.describe(item)].map((part) => forAgent(part, context)),
        );
      return ok({
        staged: list.question(items.value.length),
        table: { source, importerIn: list.importerIn },
        reply: () => ({
          rows: items.value.length,
          firstReadAs: readAs.map((row) => row.join(' · ')),
        }),
      });
    },
  });
}
