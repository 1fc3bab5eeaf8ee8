import type { Tool, ToolResult } from './tool.ts';
import type { Toolbox } from './toolbox.ts';

const CALLS_REMEMBERED = 50;

export interface ToolCall {
  readonly name: string;
  readonly input: unknown;
  readonly result: ToolResult;
}

export interface ToolChange {
  readonly added: readonly Tool[];
  readonly removed: readonly Tool[];
}

/** Where an agent meets a toolbox: the live set of tools, and the calls made so far. */
export interface LiveTools {
  tools(): readonly Tool[];
  /** Newest first. They stay in memory, and never enter the room. */
  calls(): readonly ToolCall[];
  /** When it resolves, `tools()` follows what the call did. */
  call(name: string, input: unknown): Promise<ToolResult>;
  /** Looks again at which tools can be used. */
  refresh(): Promise<void>;
  /** Told of each call and each change. */
  subscribe(listener: (change: ToolChange) => void): () => void;
}

export async function openLiveTools(toolbox: Toolbox): Promise<LiveTools> {
  const listeners = new Set<(change: ToolChange) => void>();
  let tools = await toolbox.tools();
  let calls: readonly ToolCall[] = [];

  async function look(isNews: boolean): Promise<void> {
    const now = await toolbox.tools();
    const added = now.filter((tool) => !tools.includes(tool));
    const removed = tools.filter((tool) => !now.includes(tool));
    if (added.length + removed.length > 0) tools = now;
    else if (!isNews) return;
    for (const listener of listeners) listener({ added, removed });
  }

  // In turn, so that a slow look cannot overwrite a later one.
  let looking = Promise.resolve();
  const lookInTurn = (isNews: boolean): Promise<void> => {
    const next = (): Promise<void> => look(isNews);
    return (looking = looking.then(next, next));
  };

  return {
    tools: () => tools,
    calls: () => calls,
    async call(name, input) {
      // As an agent gets it: plain JSON, without the keys that have no value.
      const result: ToolResult = JSON.parse(JSON.stringify(await toolbox.call(name, input)));
      calls = [{ name, input, result }, ...calls].slice(0, CALLS_REMEMBERED);
      await lookInTurn(true);
      return result;
    },
    refresh: () => lookInTurn(false),
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
}
