import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { inTurn } from '../words/sentences.ts';

type Issue = v.BaseIssue<unknown>;

const PROBLEMS_NAMED = 4;
const LONGEST_KEY = 80;

/** Names each key that is wrong or missing. It repeats no value, which may be long, or private. */
export function invalidInput(issues: readonly Issue[], keys: readonly string[] = []): Refusal {
  const problems = issues.flatMap((issue) => problemsIn(issue, ''));
  const hasStray = issues.some(({ expected, path }) => expected === 'never' && path?.length === 1);
  return refuse(
    'invalid_input',
    inTurn([
      inTurn(problems, PROBLEMS_NAMED),
      ...(hasStray && keys.length > 0 ? [say('The inputs are {keys}.', { keys })] : []),
    ]),
  );
}

export function readInput<Schema extends v.StrictObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  given: unknown,
): Result<v.InferOutput<Schema>> {
  const input = v.safeParse(schema, given);
  return input.success ? ok(input.output) : invalidInput(input.issues, Object.keys(schema.entries));
}

/** For a key that only a person's page may give. */
export function strayKey(field: string): Refusal {
  return refuse('invalid_input', say('“{field}” is not an input here.', { field }));
}

function problemsIn(issue: Issue, within: string): Phrase[] {
  const path = [within, v.getDotPath(issue)].filter(Boolean).join('.');
  // Of a union's shapes, the one that was meant is the one that failed further in.
  const deeper = issue.issues?.filter((each) => each.path) ?? [];
  if (deeper.length > 0) return problemsIn(deeper[0]!, path);
  const field = path.slice(0, LONGEST_KEY) || 'input';
  if (issue.expected === 'never') return [say('“{field}” is not an input here.', { field })];
  if (issue.input === undefined) return [say('“{field}” is missing.', { field })];
  return [say('“{field}” does not fit: it must be {rule}.', { field, rule: ruleOf(issue) })];
}

function ruleOf({ kind, type, expected, requirement, input, message }: Issue): string {
  // Valibot's own messages begin so, and quote the value. Ours say what is wanted.
  if (!message.startsWith('Invalid ')) return message;
  const unit = typeof input === 'string' ? 'characters' : 'items';
  if (type === 'max_length') return `at most ${String(requirement)} ${unit}`;
  if (type === 'min_length') return `at least ${String(requirement)} ${unit}`;
  if (type === 'max_value' || type === 'min_value') return `${expected}`;
  return kind === 'schema' ? `${expected}` : `${type} ${expected ?? ''}`.trim();
}
