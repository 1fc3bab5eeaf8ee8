import type { AnyCommand, Views } from '@parley/domain/commands/command.ts';
import { digestOf } from '@parley/domain/records/digest.ts';

/** Names what a call relied on, to see later whether that still holds. */
export function basisOf(command: AnyCommand, views: Views, input: Record<string, unknown>): string {
  return digestOf([views.decision.id, command.dependsOn?.(views, input)]);
}
