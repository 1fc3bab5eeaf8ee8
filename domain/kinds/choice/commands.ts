import * as v from 'valibot';
import { commandsOf, isUndecided, type AnyCommand } from '../../commands/command.ts';
import { findOption, OptionIdSchema } from '../../commands/lookup.ts';
import { entering, entryRecord } from '../../decision/entries.ts';
import type { Scene } from '../../decision/scene.ts';
import type { Shown } from '../../privacy/shown.ts';
import { ok, refuse } from '../../result.ts';
import type { SlotWrite } from '../../room/ledger.ts';
import { say } from '../../words/phrase.ts';
import { idOf, labelOf, MOST_CHOICES, repeats, TOO_MANY_CHOICES, type Choice } from './choice.ts';
import { readChoices } from './read-choices.ts';
import { choicesIn, entriesFor, type ChoiceTypes, type Entry, type Listed } from './terms.ts';
import { suggestingEntries, type EntryList } from '../../commands/agent/suggest-entries.ts';
import { perform } from '../../commands/perform.ts';
import { choicesImporter, type ChoiceRow } from './choice-table.ts';

const define = commandsOf<ChoiceTypes>();

/** Each suggestion has a slot of its own, so that no two can be tied to one person. */
function suggestion(decision: string, id: string, choice?: Choice): SlotWrite {
  const entry: Entry | undefined = choice && { type: 'add', choices: [choice] };
  const shown: Shown | null = entry ? { type: 'entry', decision, entry } : null;
  return { name: `choice ${decision} ${id}`, shown, kept: null };
}

export const addChoices = define({
  name: 'add_choices',
  input: v.strictObject({
    choices: v.pipe(
      v.array(v.string()),
      v.maxLength(MOST_CHOICES),
      v.description('Each is a name, an http or https link, or a name and then its link.'),
    ),
    anonymous: v.optional(v.pipe(v.boolean(), v.description('Suggest them without a name.'))),
  }),
  tool: {
    description:
      'Add choices to the list that the group picks from. One that is there already is not added again. Adding binds nobody, and is not a like.',
    isNext: (_, { decision }) => decision.options.size === 0,
  },
  when: isUndecided,
  run(context, { choices: texts, anonymous }) {
    const { id: decision, scene } = context.decision;
    const { list } = scene.world;
    const typed = readChoices(...texts);
    if (!typed.ok) return typed;
    if (typed.value.length === 0) return refuse('bad_choice', say('Type a name or paste a link.'));
    const fresh = typed.value.filter((each) => !list.some(({ choice }) => repeats(each, choice)));
    if (list.length + fresh.length > MOST_CHOICES) return TOO_MANY_CHOICES;
    const struck = anonymous && fresh.find((each) => scene.terms.struck.has(idOf(each)));
    if (struck)
      return refuse(
        'bad_choice',
        say('The organiser took “{name}” off the list. It can come back only with your name.', {
          name: labelOf(struck),
        }),
      );
    return ok({
      ...(anonymous
        ? { slots: fresh.map((each) => suggestion(decision, idOf(each), each)) }
        : { records: entriesFor(fresh).map((entry) => entryRecord(decision, entry)) }),
      reply: () => ({ added: fresh.length, alreadyThere: typed.value.length - fresh.length }),
    });
  },
});

function isOwnSuggestion({ anonymous }: Scene<ChoiceTypes>, id: string): boolean {
  return anonymous.some((each) => each.mine && choicesIn(each).map(idOf).includes(id));
}

export function mayRemove(scene: Scene<ChoiceTypes>, { id, by }: Listed): boolean {
  if (scene.self === scene.ledger.organiser) return true;
  const isProposed = scene.terms.proposed.some((each) => idOf(each) === id);
  return !isProposed && (by ? by === scene.self : isOwnSuggestion(scene, id));
}

export const removeChoice = define({
  name: 'remove_choice',
  input: v.strictObject({ option: OptionIdSchema }),
  when: isUndecided,
  run(context, { option: id }) {
    const { scene } = context.decision;
    const option = findOption(context.decision, id);
    if (!option.ok) return option;
    const listed = scene.world.list[option.value]!;
    if (!mayRemove(scene, listed))
      return refuse('not_yours', say('Only the organiser can take this one off the list.'));
    // The organiser strikes their own suggestion like any other, so that nothing sets it apart.
    return listed.by || context.room.isOrganiser
      ? entering<Entry>(context, [{ type: 'remove', id }])
      : ok({ slots: [suggestion(scene.decision, id)] });
  },
});

const CHOICES: EntryList<ChoiceTypes, ChoiceRow> = {
  columns: 'name, link',
  question: (count) => say('Add {count} choice?|Add {count} choices?', { count }),
  when: isUndecided,
  importerIn: ({ decision }) =>
    choicesImporter(decision.scene.world.list.map(({ choice }) => choice)),
  save: (context, rows) => perform(context, addChoices, { choices: rows.map(({ text }) => text) }),
};

export const CHOICE_COMMANDS: readonly AnyCommand[] = [
  addChoices,
  removeChoice,
  suggestingEntries({ choices: CHOICES }),
];
