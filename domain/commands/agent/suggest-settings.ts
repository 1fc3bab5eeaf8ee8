import type * as v from 'valibot';
import type { KindTypes } from '../../decision/scene.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';
import { commandsOf } from '../command.ts';
import type { AnyCommand, Command, Context, Outcome, ToolSpec } from '../command.ts';

/** What some settings would change, a sentence for each, and how the person would set them. */
export interface Change<T extends KindTypes> {
  readonly lines: readonly Phrase[];
  apply(): Promise<Result<Outcome<T>>>;
}

interface Settings<Schema extends AnyCommand['input'], T extends KindTypes>
  extends Pick<Command<Schema, T>, 'input' | 'when' | 'slow'>, Pick<ToolSpec<T>, 'isNext'> {
  change(context: Context<T>, input: v.InferOutput<Schema>): Result<Change<T>>;
}

/** A kind's `suggest_settings`. */
export function suggestingSettings<T extends KindTypes>(): <Schema extends AnyCommand['input']>(
  settings: Settings<Schema, T>,
) => AnyCommand {
  return ({ change, isNext, ...command }) =>
    commandsOf<T>()({
      ...command,
      name: 'suggest_settings',
      tool: {
        description:
          'Stage the decision’s settings, such as a town to load places for, or a trip’s dates, stops and budget. What you leave out is kept. Your person sees the changes, and applies them with one tap.',
        isNext,
        guide: () => ({ settings: Object.keys(command.input.entries).join(', ') }),
      },
      run(context, input) {
        const made = change({ ...context, caller: 'person' }, input);
        if (!made.ok) return made;
        const { lines, apply } = made.value;
        if (lines.length === 0) return refuse('invalid_input', say('Give at least one setting.'));
        return context.caller === 'person'
          ? apply()
          : ok({ staged: inTurn([say('Change the settings?'), ...lines]) });
      },
    });
}
