import type { Connection } from './connection.ts';
import type { Wait } from './waiting.ts';

const PATIENCE_MS = 5000;

/**
 * Whether the keeper, or a member who is online, holds other records at an address than those that
 * `digest` stands for. It loads nothing. With nobody to ask, there is no news.
 */
export function askForNews(
  connection: Connection,
  wait: Wait,
  address: string,
  digest: string,
): Promise<boolean> {
  return new Promise((resolve) => {
    const request = connection.nextRequest();
    const cancel = wait(PATIENCE_MS, PATIENCE_MS, () => end(false));
    const leave = connection.join(address, {
      onOpen: () => connection.send(address, { type: 'check', request, digest }),
      onFrame(frame) {
        const isAnswer =
          frame.type === 'checked' || frame.type === 'alone' || frame.type === 'refused';
        if (isAnswer && frame.request === request) end(frame.type === 'checked' && !frame.isSame);
      },
      onClose: () => end(false),
    });
    function end(hasNews: boolean): void {
      cancel();
      leave();
      resolve(hasNews);
    }
  });
}
