import type { AnyCommand } from '../../../commands/command.ts';
import { applyCleared, delegateSubstitutes, editCatalogue } from './page-only.ts';
import { addExpense, claimGuest, disputeExpense } from './expenses.ts';
import { listExpenses, noteExpenses, removeExpense } from './expenses.ts';
import { setPayee } from './payee.ts';
import { closePurchase, markPaid, setCollector } from './paying.ts';
import { addLines, proposeChange } from './proposing.ts';
import { getRoomState, listPendingProposals, searchCatalog } from './reading.ts';
import { respondToChange } from './responding.ts';
import { suggestEntries, suggestSettings } from './suggestions.ts';
import { goAheadUnscreened } from './going-ahead.ts';

export const CART_COMMANDS: readonly AnyCommand[] = [
  searchCatalog,
  getRoomState,
  proposeChange,
  listPendingProposals,
  respondToChange,
  markPaid,
  addExpense,
  listExpenses,
  closePurchase,
  removeExpense,
  disputeExpense,
  noteExpenses,
  claimGuest,
  setCollector,
  addLines,
  suggestEntries,
  suggestSettings,
  setPayee,
  goAheadUnscreened,
  editCatalogue,
  delegateSubstitutes,
  applyCleared,
];
