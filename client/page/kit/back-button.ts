// Each open sheet has an entry in the browser's history, so that Back closes it. A sheet that is
// closed another way leaves its entry for the next one: removing it would race with navigation.
import { onCleanup } from 'solid-js';

const closers: (() => void)[] = [];
const sheetsOfEntry = (): number => history.state?.sheets ?? 0;
let current = { address: location.href, sheets: sheetsOfEntry() };

/** For as long as the calling component is shown, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): void {
  closers.push(close);
  onCleanup(() => closers.splice(closers.indexOf(close), 1));
  if (closers.length > sheetsOfEntry()) write('pushState', location.href, closers.length);
}

/** Puts another address into the history. It takes the place of a sheet's entry. */
export function addAddress(address: string, { replaces = false } = {}): void {
  write(replaces || sheetsOfEntry() > 0 ? 'replaceState' : 'pushState', address, 0);
}

/** Calls `onArrive` when Back or Forward leads to another address. Call it once. */
export function followHistory(onArrive: () => void): void {
  addEventListener('popstate', () => {
    const left = current;
    current = { address: location.href, sheets: sheetsOfEntry() };
    if (current.address !== left.address) return onArrive();
    if (current.sheets >= left.sheets) return;
    const above = closers.slice(current.sheets).reverse();
    if (above.length === 0) history.back();
    for (const close of above) close();
  });
}

function write(how: 'pushState' | 'replaceState', address: string, sheets: number): void {
  history[how]({ sheets }, '', address);
  current = { address: location.href, sheets };
}
