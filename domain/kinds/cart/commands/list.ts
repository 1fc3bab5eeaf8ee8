import type { AnyCommand } from '../../../commands/command.ts';
import { applyCleared, delegateSubstitutes, editCatalogue } from './page-only.ts';
import { markPaid, noteExpenses, setPayee } from './paying.ts';
import { proposeChange } from './proposing.ts';
import { getRoomState, listPendingProposals, searchCatalog } from './reading.ts';
import { respondToChange } from './responding.ts';
import { goAheadUnscreened } from './going-ahead.ts';

export const CART_COMMANDS: readonly AnyCommand[] = [
  searchCatalog,
  getRoomState,
  proposeChange,
  listPendingProposals,
  respondToChange,
  markPaid,
  noteExpenses,
  setPayee,
  goAheadUnscreened,
  editCatalogue,
  delegateSubstitutes,
  applyCleared,
];
