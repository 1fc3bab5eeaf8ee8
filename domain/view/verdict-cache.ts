import type { Verdicts } from '../eligibility/verdicts.ts';
import type { Kind } from '../decision/kind.ts';
import { canonical } from '../records/digest.ts';

const MOST_REMEMBERED = 3000;

const remembered = new WeakMap<object, Map<string, Promise<Verdicts>>>();

/** A rule's verdicts, worked out once for each world. */
export function verdictsOfRule(kind: Kind, rule: unknown, world: object): Promise<Verdicts> {
  if (!remembered.has(world)) remembered.set(world, new Map());
  const byRule = remembered.get(world)!;
  const key = canonical(rule);
  if (!byRule.has(key)) {
    if (byRule.size >= MOST_REMEMBERED) byRule.delete(byRule.keys().next().value!);
    const verdicts = Promise.resolve(kind.needs!.verdicts(rule, world));
    byRule.set(key, verdicts);
    // Code that failed to load may load next time.
    verdicts.catch(() => byRule.delete(key));
  }
  return byRule.get(key)!;
}
