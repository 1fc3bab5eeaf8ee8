import { FRAGMENT_LENGTH, readLink } from '@parley/domain/records/link.ts';
import { secretIn } from '../connector/address.ts';

/** A room's links keep their secret after the `#`. This also finds one that is cut short. */
const FRAGMENT_OF_PAGE = /(?<=\/(?:join|room|open)\/?)#[\w-]+/gi;
const LONG_WORD = /(?:\/mcp\/)?[\w-]{43,}/g;

/** Without any link to a room or a connector that a member may have pasted into a note or a name. */
export function withoutSecrets(text: string): string {
  return text.replace(FRAGMENT_OF_PAGE, '').replace(LONG_WORD, (word) => {
    if (secretIn(word)) return '';
    return readLink(word.slice(-FRAGMENT_LENGTH)).ok ? word.slice(0, -FRAGMENT_LENGTH) : word;
  });
}
