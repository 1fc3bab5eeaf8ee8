import { refuse } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';

/** On a first visit, the network can go before all of the app is stored. */
export const NOT_LOADED = refuse(
  'not_loaded',
  say('Part of Parley is not on this device yet. Go online, then reload.'),
);
