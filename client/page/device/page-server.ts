import { ok, type Result } from '@parley/domain/result.ts';
import { serverAt } from '../../sync/ask-server.ts';

export const ANSWERS_CACHE = 'answers';

const server = serverAt(location.origin);

/** What is only read is kept, and stands in for the server while that cannot be reached. */
export async function askServer(path: string, body?: object): Promise<Result<unknown>> {
  const answer = await server(path, body);
  if (body) return answer;
  try {
    const cache = await caches.open(ANSWERS_CACHE);
    if (answer.ok) await cache.put(path, new Response(JSON.stringify(answer.value)));
    const kept = !answer.ok && (await cache.match(path));
    return kept ? ok(await kept.json()) : answer;
  } catch {
    return answer;
  }
}
