import { createSignal, onCleanup, type Accessor } from 'solid-js';
import * as v from 'valibot';

const PREFIX = 'parley-draft-1/';

export type Draft<Value> = readonly [Accessor<Value>, (value: Value) => void];

/**
 * A signal that survives a reload of this tab, and ends with the tab. The value must be JSON.
 * What belongs to a room has the room's id in its name, so that erasing the room finds it.
 */
export function createDraft<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  blank: Value,
): Draft<Value> {
  const key = PREFIX + name;
  function read(): Value {
    try {
      return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ''));
    } catch {
      return blank;
    }
  }
  const [value, setValue] = createSignal(read());

  function write(next: Value): void {
    setValue(() => next);
    const json = JSON.stringify(next);
    try {
      if (json === JSON.stringify(blank)) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, json);
    } catch {
      // Nothing has called it saved, and it is still on the screen.
    }
  }
  return [value, write];
}

/** A draft that also ends with the calling component, as when its sheet is closed on purpose. */
export function createSheetDraft<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  blank: Value,
): Draft<Value> {
  onCleanup(() => sessionStorage.removeItem(PREFIX + name));
  return createDraft(name, schema, blank);
}

export function forgetDrafts(isKept: (name: string) => boolean): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(PREFIX) && !isKept(key)) sessionStorage.removeItem(key);
}
