import { createSignal } from 'solid-js';
import type * as v from 'valibot';
import { createDraft, type Draft } from '../kit/draft.ts';
import { useRoom } from './room-context.ts';

/** What is typed or chosen for the decision in view, and not yet sent. It survives a reload. */
export function useDraft<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  blank: Value,
): Draft<Value> {
  const { session, isRehearsal } = useRoom();
  if (!isRehearsal)
    return createDraft(`${session.replica.room}/${session.state().tab?.id}/${name}`, schema, blank);
  const [value, setValue] = createSignal(blank);
  return [value, (next) => void setValue(() => next)];
}
