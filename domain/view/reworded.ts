import type { Understood } from '../decision/needs.ts';

/**
 * A text with one of its needs in other words. What joined that need to its neighbours goes too,
 * so that no "and" or "not" is left to cast doubt on the new words.
 */
export function reworded(
  text: string,
  needs: readonly Understood[],
  replaced: Understood,
  words: string,
): string {
  let cursor = 0;
  const spans = needs.map((need) => {
    const start = Math.max(text.indexOf(need.text, cursor), text.indexOf(need.text), 0);
    cursor = start + need.text.length;
    return { need, start, end: cursor };
  });
  const own = spans.find(({ need }) => need === replaced)!;
  const others = spans.filter(({ need }) => !need.aside);
  const before = others.findLast(({ end }) => end <= own.start);
  const after = others.find(({ start }) => start >= own.end);
  return [before && text.slice(0, before.end), words, after && text.slice(after.start)]
    .filter(Boolean)
    .join('; ');
}
