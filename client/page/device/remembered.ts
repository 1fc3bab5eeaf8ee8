import { createSignal, type Accessor } from 'solid-js';
import * as v from 'valibot';
import { toast } from '../kit/toast.tsx';
import { t } from '../language.ts';

const PREFIX = 'parley-1/';

export type Remembered<Value> = readonly [Accessor<Value>, (value: Value) => void];

/**
 * A value that stays on this device, outside any room, and is the same in every tab. Make each
 * once, at the top of a module. What belongs to a room or decision goes under its id in an object,
 * so that erasing the room finds it.
 */
export function remembered<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Remembered<Value> {
  const key = PREFIX + name;
  function read(): Value {
    try {
      return v.parse(schema, JSON.parse(localStorage.getItem(key)!));
    } catch {
      return fallback;
    }
  }
  const [value, setValue] = createSignal(read());
  addEventListener('storage', (event) => event.key === key && setValue(read));

  function write(next: Value): void {
    setValue(() => next);
    try {
      localStorage.setItem(key, JSON.stringify(next ?? null));
    } catch {
      toast(t('This device refused to save that, so it lasts only until the page closes.'), {
        isTrouble: true,
      });
    }
  }
  return [value, write];
}

/** Changes every stored value, those of modules that are not loaded too. `undefined` deletes. */
export function changeRemembered(change: (name: string, value: unknown) => unknown): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const next = change(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key)!));
    if (next === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(next));
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}
