import * as v from 'valibot';
import type { KindTypes } from '../../decision/scene.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { together, type Writes } from '../../room/writes.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { inTurn } from '../../words/sentences.ts';
import {
  commandsOf,
  type AnyCommand,
  type Command,
  type Context,
  type ToolSpec,
} from '../command.ts';
import { strayKey } from '../invalid-input.ts';

/** A setting that was left out has neither. */
interface Change {
  /** A sentence for each setting. */
  readonly lines: readonly (Phrase | false | '' | undefined)[];
  /** What the person's own editors would write. */
  readonly outcomes: readonly (Result<Writes> | false | undefined)[];
}

interface Settings<Schema extends AnyCommand['input'], T extends KindTypes>
  extends Pick<Command<Schema, T>, 'input' | 'when'>, Pick<ToolSpec<T>, 'isNext'> {
  /** The keys of the input that the page fills in when the person confirms. */
  readonly fromPage?: readonly string[];
  /** It is given the context of the person. */
  change(context: Context<T>, input: v.InferOutput<Schema>): Promise<Result<Change>>;
}

/** A kind's `suggest_settings`. */
export function suggestingSettings<T extends KindTypes>(): <Schema extends AnyCommand['input']>(
  settings: Settings<Schema, T>,
) => AnyCommand {
  return ({ change, isNext, fromPage = [], ...command }) => {
    const forAgents = Object.entries(command.input.entries).filter(
      ([key]) => !fromPage.includes(key),
    );
    return commandsOf<T>()({
      ...command,
      name: 'suggest_settings',
      inputFor: () => v.strictObject(Object.fromEntries(forAgents)),
      tool: {
        description:
          'Stage the decision’s settings, such as a town to load places for, or a trip’s dates, stops and budget. What you leave out is kept. Your person sees the changes, and applies them with one tap.',
        inChat: true,
        isNext,
        guide: () => ({ settings: forAgents.map(([key]) => key).join(', ') }),
      },
      async run(context, input) {
        const stray = context.caller === 'agent' && fromPage.find((key) => key in input);
        if (stray) return strayKey(stray);
        const made = await change({ ...context, caller: 'person' }, input);
        if (!made.ok) return made;
        const lines = made.value.lines.flatMap((line) => line || []);
        if (lines.length === 0) return refuse('invalid_input', say('Give at least one setting.'));
        const writes: Writes[] = [];
        for (const outcome of made.value.outcomes.flatMap((each) => each || [])) {
          if (!outcome.ok) return outcome;
          writes.push(outcome.value);
        }
        return context.caller === 'person'
          ? ok(together(writes))
          : ok({ staged: inTurn([say('Change the settings?'), ...lines]) });
      },
    });
  };
}
