import type { AnyCommand } from '../commands/command.ts';
import type { Kind } from '../decision/kind.ts';
import { addingDecisions } from '../commands/decisions.ts';
import { coreCommandsFor } from '../commands/catalogue.ts';

interface Listed {
  /** Its types are lost here. The projection pairs a kind only with its own decisions. */
  kind(): Promise<unknown>;
  commands(): Promise<readonly AnyCommand[]>;
}

/** Every kind of decision. Each loads only when a room holds one, and its commands when asked for. */
const KINDS = new Map<string, Listed>(
  Object.entries({
    place: {
      kind: async () => (await import('./place/kind.ts')).placeKind,
      commands: async () => (await import('./place/commands/list.ts')).PLACE_COMMANDS,
    },
    trip: {
      kind: async () => (await import('./trip/kind.ts')).tripKind,
      commands: async () => (await import('./trip/commands/list.ts')).TRIP_COMMANDS,
    },
    crew: {
      kind: async () => (await import('./crew/kind.ts')).crewKind,
      commands: async () => (await import('./crew/commands/list.ts')).CREW_COMMANDS,
    },
    cart: {
      kind: async () => (await import('./cart/kind.ts')).cartKind,
      commands: async () => (await import('./cart/commands/list.ts')).CART_COMMANDS,
    },
    time: {
      kind: async () => (await import('./time/kind.ts')).timeKind,
      commands: async () => (await import('./time/commands/list.ts')).TIME_COMMANDS,
    },
    report: {
      kind: async () => (await import('./report/kind.ts')).reportKind,
      commands: async () => (await import('./report/commands/list.ts')).REPORT_COMMANDS,
    },
    choice: {
      kind: async () => (await import('./choice/kind.ts')).choiceKind,
      commands: async () => (await import('./choice/commands.ts')).CHOICE_COMMANDS,
    },
  }),
);

export const KIND_NAMES: readonly string[] = [...KINDS.keys()];

export async function loadKind(name: string): Promise<Kind | undefined> {
  return (await KINDS.get(name)?.kind()) as Kind | undefined;
}

let addDecision: AnyCommand | undefined;

/** Every command there is while a decision of this kind is in view. */
export async function commandsFor(kind: Kind): Promise<readonly AnyCommand[]> {
  addDecision ??= addingDecisions(KIND_NAMES);
  return [...coreCommandsFor(kind), addDecision, ...(await KINDS.get(kind.name)!.commands())];
}
