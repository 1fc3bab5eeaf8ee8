import type { Command } from '@parley/domain/commands/command.ts';
import type { Person } from '@parley/domain/kinds/cart/books/expense.ts';
import { nameIn } from '@parley/domain/kinds/cart/books/wording.ts';
import { proposeChange } from '@parley/domain/kinds/cart/commands/proposing.ts';
import { waitingIn, waitingOf, type Waiting } from '@parley/domain/kinds/cart/consent/inbox.ts';
import type { Terms } from '@parley/domain/kinds/cart/terms.ts';
import type { CartTypes } from '@parley/domain/kinds/cart/types.ts';
import { describeCase } from '@parley/domain/kinds/cart/wording.ts';
import { money, type Amount } from '@parley/domain/money/amount.ts';
import type { Result } from '@parley/domain/result.ts';
import type * as v from 'valibot';
import { reported, toast } from '../../page/kit/toast.tsx';
import { t, tell } from '../../page/language.ts';
import { useDecision, type DecisionPage } from '../../page/decision/decision-context.ts';
import { useRoom, type RoomPage } from '../../page/room/room-context.ts';

export type Request = v.InferInput<typeof proposeChange.input>['change'];

export interface CartPage extends RoomPage, Pick<DecisionPage<CartTypes>, 'decision'> {
  terms(): Terms;
  /** A guest's too. */
  nameOf(person: Person): string;
  spell(amount: Amount): string;
  /** “Waiting for Ben and a private cap”. */
  waitingFor(waiting: Waiting): string;
  /** Proposes a change, and says so if it has to wait. A refusal is the caller's to show. */
  propose(change: Request): Promise<Result<unknown>>;
  /** The same, and shows a refusal. */
  change(change: Request): Promise<Result<unknown>>;
  /** Runs a command that changes the books, and says what became of it. */
  note<Schema extends Command['input']>(
    command: Command<Schema>,
    input: v.InferInput<Schema>,
  ): Promise<Result<unknown>>;
}

export function useCart(): CartPage {
  const room = useRoom();
  const { decision } = useDecision<CartTypes>();
  const terms = (): Terms => decision().scene.terms;

  function waitingFor({ awaited, privateCaps, assessment, case: { made } }: Waiting): string {
    if (!assessment) return t('Waiting for its item to be added');
    if (privateCaps === 'declined') return t('A private cap does not allow it.');
    const people = [
      ...room.namesOf(awaited),
      ...(privateCaps === 'awaited' ? [t('a private cap')] : []),
    ];
    return people.length > 0
      ? t('Waiting for {people}', { people })
      : t('It applies when {name} is next online', { name: room.nameOf(made.member) });
  }

  async function propose(change: Request): Promise<Result<unknown>> {
    const result = await room.session.run(proposeChange, { change });
    const waiting =
      result.ok && waitingIn(decision()).find(({ id }) => id === result.value.proposal);
    if (waiting) toast(waitingFor(waiting));
    return result;
  }

  const note: CartPage['note'] = async (command, input) => {
    const result = await room.session.run(command, input);
    for (const { id } of result.ok ? (result.value.noted as { id: string }[]) : []) {
      const each = terms().changes.cases.get(id);
      if (each?.status === 'pending')
        toast(t('It does not count yet. {why}', { why: waitingFor(waitingOf(decision(), each)) }));
      else if (each && ['book', 'import'].includes(each.content.change.type))
        toast(t('Noted: {change}', { change: describeCase(each, decision().scene) }), {
          topic: 'noted',
        });
    }
    return result;
  };

  return {
    ...room,
    nameOf: (person) => nameIn(decision().scene, person),
    note,
    decision,
    terms,
    spell: (amount) => tell(money(amount, terms().currency)),
    waitingFor,
    propose,
    change: async (change) => reported(await propose(change)),
  };
}
