import * as v from 'valibot';
import { inBatches } from '../../decision/entries.ts';
import type { OptionList } from '../../decision/options.ts';
import type { AnonymousEntry } from '../../decision/scene.ts';
import type { MemberId } from '../../records/ids.ts';
import { IdSchema, type DecisionBody } from '../../room/decisions/bodies.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Counted } from '../../room/ledger.ts';
import { ChoiceSchema, idOf, labelOf, MOST_CHOICES, type Choice } from './choice.ts';

export const EntrySchema = v.variant('type', [
  v.object({
    type: v.literal('add'),
    choices: v.pipe(v.array(ChoiceSchema), v.maxLength(MOST_CHOICES)),
  }),
  v.object({ type: v.literal('remove'), id: IdSchema }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

export interface Listed {
  readonly id: string;
  readonly choice: Choice;
  /** Whoever first added it with their name. */
  readonly by?: MemberId;
}

export interface Terms {
  readonly added: ReadonlyMap<string, Listed>;
  /** These stay on the list when whoever suggested them takes that back. */
  readonly proposed: readonly Choice[];
  /** What the organiser took off, however it came there. */
  readonly struck: ReadonlySet<string>;
  /** The entries that had an effect, with the choices that they had it on. */
  readonly counted: ReadonlyMap<string, readonly Choice[]>;
}

export interface ChoiceTypes {
  readonly entry: Entry;
  readonly terms: Terms;
  readonly world: { readonly list: readonly Listed[]; readonly options: OptionList };
  readonly rule: never;
  readonly content: Choice;
  readonly own: never;
}

export function foldTerms(
  entries: readonly Counted<Entry>[],
  _: unknown,
  accepted: readonly Counted<DecisionBody>[],
): Terms {
  const added = new Map<string, Listed>();
  const struck = new Set<string>();
  const counted = new Map<string, Choice[]>();
  for (const { id: record, body, member, byOrganiser } of entries) {
    if (body.type === 'remove') {
      const known = added.get(body.id);
      if (!byOrganiser && known?.by !== member) continue;
      added.delete(body.id);
      if (byOrganiser) struck.add(body.id);
      counted.set(record, known ? [known.choice] : []);
      continue;
    }
    for (const choice of body.choices) {
      const id = idOf(choice);
      if (added.has(id) || added.size >= MOST_CHOICES) continue;
      added.set(id, { id, choice, by: member });
      struck.delete(id);
      counted.set(record, [...(counted.get(record) ?? []), choice]);
    }
  }
  const proposed = accepted.flatMap(({ body }) =>
    'content' in body ? (parseOnce(ChoiceSchema, body.content) ?? []) : [],
  );
  return { added, proposed, struck, counted };
}

export function choicesIn({ entry }: AnonymousEntry<Entry>): Choice[] {
  return entry.type === 'add' ? entry.choices : [];
}

/** Signed choices in the order that they came. The others have no order, so they follow by name. */
export function listOf(terms: Terms, anonymous: readonly AnonymousEntry<Entry>[]): Listed[] {
  const byName = (a: Choice, b: Choice): number =>
    labelOf(a) + idOf(a) < labelOf(b) + idOf(b) ? -1 : 1;
  const list = new Map(terms.added);
  for (const choice of [...terms.proposed, ...anonymous.flatMap(choicesIn)].sort(byName)) {
    const id = idOf(choice);
    if (!list.has(id) && !terms.struck.has(id) && list.size < MOST_CHOICES)
      list.set(id, { id, choice });
  }
  return [...list.values()];
}

export function entriesFor(choices: readonly Choice[]): Entry[] {
  return inBatches(choices).map((batch) => ({ type: 'add', choices: batch }));
}
