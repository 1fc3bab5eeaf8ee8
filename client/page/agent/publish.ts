import type { LiveTools, ToolChange } from '../../tools/live-tools.ts';
import { publishOn } from '../../tools/webmcp.ts';
import { toast } from '../kit/toast.tsx';
import { t } from '../language.ts';

const MOST_NAMED = 3;

export function publish(browser: WebMCP.ModelContext, liveTools: LiveTools): () => void {
  const stops = [
    publishOn(browser, liveTools),
    toastChanges(liveTools, () => liveTools.calls().length > 0),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Someone with no agent at work, and no drawer open, has no use for news of tools. */
export function toastChanges(
  liveTools: LiveTools,
  isWanted: () => boolean = () => true,
): () => void {
  return liveTools.subscribe(({ added, removed }: ToolChange) => {
    if (!isWanted()) return;
    const news = [newsOfAdded(added), newsOfRemoved(removed)].filter(Boolean).join('. ');
    if (news) toast(news, { topic: 'tools' });
  });
}

function newsOfAdded(tools: ToolChange['added']): string {
  if (tools.length === 0) return '';
  return tools.length > MOST_NAMED
    ? t('Your agent has {count} new tools', { count: tools.length })
    : t('Your agent can now use {tools}', { tools: tools.map(({ name }) => name) });
}

function newsOfRemoved(tools: ToolChange['removed']): string {
  if (tools.length === 0) return '';
  return tools.length > MOST_NAMED
    ? t('{count} tools are gone', { count: tools.length })
    : t('Your agent can no longer use {tools}', { tools: tools.map(({ name }) => name) });
}
