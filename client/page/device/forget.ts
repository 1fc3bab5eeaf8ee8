// What `remembered` and the page's caches hold must go too when someone erases their traces.
import { forgetDrafts } from '../kit/draft.ts';
import { ANSWERS_CACHE } from './page-server.ts';
import { changeRemembered } from './remembered.ts';

/** Forgets each value, and each entry of a value, whose name holds one of these ids. */
export async function forgetAbout(ids: readonly string[]): Promise<void> {
  const isKept = (name: string): boolean => !ids.some((id) => name.includes(id));
  changeRemembered((name, value) => {
    if (!isKept(name)) return undefined;
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).filter(([entry]) => isKept(entry)));
  });
  forgetDrafts(isKept);
  // The questions that it answers name where a report was made.
  await caches.delete(ANSWERS_CACHE);
}

/** Leaves only the language, which the device's next user needs to read the page. */
export function forgetProfile(): void {
  forgetDrafts(() => false);
  changeRemembered((name, value) => (name === 'language' ? value : undefined));
}
