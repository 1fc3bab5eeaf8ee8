import * as v from 'valibot';
import type { KindTypes } from '../decision/scene.ts';
import { ok, type Result } from '../result.ts';
import { together } from '../room/writes.ts';
import type { AnyCommand, Command, Context, Outcome } from './command.ts';
import { invalidInput } from './invalid-input.ts';

/** What another command would write for each of these inputs, all or none. */
export async function perform<Schema extends AnyCommand['input'], T extends KindTypes>(
  context: Context<T>,
  command: Command<Schema>,
  ...inputs: v.InferInput<Schema>[]
): Promise<Result<Outcome<T>>> {
  const outcomes: Outcome[] = [];
  for (const given of inputs) {
    const input = v.safeParse(command.input, given);
    if (!input.success) return invalidInput(input.issues);
    const outcome = await command.run(context as unknown as Context, input.output);
    if (!outcome.ok) return outcome;
    outcomes.push(outcome.value);
  }
  return ok(together(outcomes));
}
