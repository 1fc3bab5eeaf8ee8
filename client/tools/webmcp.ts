/// <reference types="webmcp-types" />
import type { LiveTools } from './live-tools.ts';
import type { Tool } from './tool.ts';

/** Keeps the browser's tools the same as the live ones, until the returned function is called. */
export function publishOn(browser: WebMCP.ModelContext, liveTools: LiveTools): () => void {
  const registrations = new Map<Tool, AbortController>();

  function register(tool: Tool): void {
    const registration = new AbortController();
    registrations.set(tool, registration);
    const { signal } = registration;
    browser
      .registerTool({ ...tool, execute: (input) => liveTools.call(tool.name, input) }, { signal })
      .catch((error: unknown) => signal.aborted || reportError(error));
  }

  function unregister(tool: Tool): void {
    registrations.get(tool)?.abort();
    registrations.delete(tool);
  }

  liveTools.tools().forEach(register);
  const unsubscribe = liveTools.subscribe(({ added, removed }) => {
    removed.forEach(unregister);
    added.forEach(register);
  });
  return () => {
    unsubscribe();
    [...registrations.keys()].forEach(unregister);
  };
}
