import type { Tags } from '../../../region/region.ts';

const IN_A_LANGUAGE = /^name:[a-z]{2,3}(?:[-_][\w-]+)?$/;

/** Some places are named only in a language. English goes first, as the most widely read. */
export function nameIn(tags: Tags): string | undefined {
  const named = (key: string): string | undefined => tags.get(key)?.trim() || undefined;
  return (
    named('name') ??
    named('name:en') ??
    named('int_name') ??
    [...tags.keys()]
      .filter((key) => IN_A_LANGUAGE.test(key))
      .sort()
      .map(named)
      .find(Boolean)
  );
}
