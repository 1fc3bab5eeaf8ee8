import { createEffect, createMemo, createSignal, onCleanup, type Accessor } from 'solid-js';

/** A good connection has done its work by then, a record's wait in the outbox included. */
const A_MOMENT_MS = 3000;

/** True once `holds` has been so without a break, for a notice that would otherwise flash up. */
export function createLasting(holds: Accessor<boolean>): Accessor<boolean> {
  const isSo = createMemo(holds);
  const [hasLasted, setLasted] = createSignal(false);
  createEffect(() => {
    setLasted(false);
    if (!isSo()) return;
    const timer = setTimeout(() => setLasted(true), A_MOMENT_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return () => isSo() && hasLasted();
}
