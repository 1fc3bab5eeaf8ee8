import { expect, it, onTestFinished, vi } from 'vitest';
import { saveLabel, saveUnlabelledWords } from './bell-labels.ts';

it('shows a notification for every push, whatever it holds and whatever is stored', async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const listeners = new Map();
  const shown: string[] = [];
  const stored = new Map<string, Response>();
  const cache = {
    put: async (path, response) => stored.set(path, response),
    match: async (path) => stored.get(path)?.clone(),
  };
  vi.stubGlobal('caches', { open: async () => cache });
  vi.stubGlobal('self', {
    addEventListener: (type, listen) => listeners.set(type, listen),
    registration: { showNotification: (title, { body = '' }) => shown.push(`${title}: ${body}`) },
  });
  (await import('./notifications.ts')).showNotifications();
  const push = (text?: string) =>
    new Promise((waitUntil) =>
      listeners.get('push')({ data: text && { json: () => JSON.parse(text) }, waitUntil }),
    );

  const words = { decided: 'Decided', answer_needed: 'Answer' };
  await saveLabel('kept', { title: 'Dinner', path: '/room', words, endpoint: '' } as any);
  await saveUnlabelledWords('News');
  await push('{"tag":"kept","news":"decided"}');
  for (const text of ['{"tag":"erased","news":"decided"}', 'not JSON', undefined]) await push(text);
  vi.stubGlobal('caches', { open: () => Promise.reject(new Error('The store is gone.')) });
  await push('{"tag":"kept","news":"decided"}');
  expect(shown).toEqual(['Dinner: Decided', ...Array(3).fill('Parley: News'), 'Parley: ']);
});
