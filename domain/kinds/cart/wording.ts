import { money } from '../../money/amount.ts';
import type { DecisionBody } from '../../room/decisions/bodies.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { nameOfGuest } from './books/expense.ts';
import { expenseInWords, nameIn, type Named } from './books/wording.ts';
import type { Concern } from './consent/concerns.ts';
import type { Case, Status } from './consent/change-log.ts';
import type { Entry } from './entries.ts';
import { ContentSchema, type Change } from './list/change.ts';
import type { Line } from './list/line.ts';
import type { CartScene } from './types.ts';

const STATUS_WORDS: Readonly<Record<Status, Phrase>> = {
  pending: say('waiting'),
  applied: say('applied'),
  rejected: say('rejected'),
  withdrawn: say('withdrawn'),
  lapsed: say('lapsed'),
};

export function lineInWords({ goods, quantity }: Pick<Line, 'goods' | 'quantity'>): string {
  return quantity === 1 ? goods.name : `${quantity} × ${goods.name}`;
}

export function describeChange(change: Change, subject: Line | undefined, scene: Named): Phrase {
  const { currency, books } = scene.terms;
  const item = subject?.goods.name ?? say('an item');
  switch (change.type) {
    case 'add':
      return change.claim
        ? say('Add and claim {item}', { item: lineInWords(change) })
        : say('Add {item}', { item: lineInWords(change) });
    case 'remove':
      return say('Remove {item}', { item });
    case 'claim':
      return say('Claim {item}', { item });
    case 'release':
      return say('Release the claim on {item}', { item });
    case 'swap':
      return say('Swap {item} for {other}', { item, other: change.goods.name });
    case 'quantity':
      return say('Make it {count} × {item}', { item, count: change.quantity });
    case 'amend':
      return change.price === undefined || change.price === subject?.goods.price
        ? say('Change the details of {item}', { item })
        : say('Price {item} at {amount}', { item, amount: money(change.price, currency) });
    case 'split':
      if (change.by === 'even') return say('Split evenly');
      return change.by === 'item' ? say('Split by item') : say('Split by shares');
    case 'guard':
      return say('Ask first only above {amount}', { amount: money(change.amount, currency) });
    case 'book':
      return change.expense.paid.length > 0
        ? expenseInWords(change.expense, scene)
        : say('Move {count} item to the history|Move {count} items to the history', {
            count: change.items.length,
          });
    case 'import':
      return say('Import {count} expense|Import {count} expenses', {
        count: change.expenses.length,
      });
    case 'correct':
      return say('Correct to {expense}', { expense: expenseInWords(change.expense, scene) });
    case 'unbook': {
      const { expense } = books.get(change.booking) ?? {};
      return say('Remove {item}', { item: expense ? expenseInWords(expense, scene) : item });
    }
  }
}

export function describeCase({ content, subject }: Case, scene: CartScene): Phrase {
  return describeChange(content.change, subject, scene);
}

/** For a place inside a sentence. */
export function quoted(change: Phrase): Phrase {
  return say('“{text}”', { text: change });
}

/** To the member whom it concerns. */
export function describeConcern(concern: Concern, { terms }: CartScene): Phrase {
  switch (concern.reason) {
    case 'takes':
      return say('You claimed this.');
    case 'doubles':
      return say('It doubles something that you claimed.');
    case 'removes':
      return say('This is your item.');
    case 'counter':
      return say('It is a counter-offer to your proposal.');
    case 'corrects':
      return say('You noted this.');
    case 'guard':
      return say('So far you are asked about whatever costs you more than {amount}.', {
        amount: money(terms.basket.guard, terms.currency),
      });
    case 'rise':
      return say('It costs you {amount}.', { amount: money(concern.rise, terms.currency) });
    case 'part':
      return say('You would pay {percent}% of what is split.', {
        percent: Math.round(Number(concern.about) / 10_000),
      });
    case 'split':
      return say('Your share would rise to {share}.', {
        share: money(concern.share, terms.currency),
      });
    case 'cap':
      return say('Your share would be {share}, above your cap of {cap}.', {
        share: money(concern.share, terms.currency),
        cap: money(terms.basket.capOf(concern.member), terms.currency),
      });
  }
}

/** Why a proposal did not go through. */
export function describeSetback({ rejection, content }: Case, scene: CartScene): Phrase {
  if (!rejection && 'booking' in content.change) return say('That expense has been removed.');
  if (!rejection) return say('Its item is no longer on the list.');
  if (!rejection.member) return say('A private cap does not allow it.');
  const name = nameIn(scene, rejection.member);
  return rejection.note
    ? say('{name} said no: “{note}”', { name, note: rejection.note })
    : say('{name} said no.', { name });
}

/** The trail keeps every proposal, with what became of it. */
export function describeRecord(
  { body }: Counted<DecisionBody>,
  scene: CartScene,
): Phrase | undefined {
  const { caseOf, changes } = scene.terms;
  const each =
    body.type === 'proposal.make'
      ? caseOf.get(parseOnce(ContentSchema, body.content)!)
      : changes.cases.get('proposal' in body ? body.proposal : '');
  if (!each) return undefined;
  const proposal = quoted(describeCase(each, scene));
  switch (body.type) {
    case 'proposal.make':
      if (each.content.change.type === 'book' && each.status === 'applied')
        return say('{who} noted {proposal}', { proposal });
      return say('{who} proposed {proposal} ({status})', {
        proposal,
        status: STATUS_WORDS[each.status],
      });
    case 'proposal.approve':
      return say('{who} approved {proposal}', { proposal });
    case 'proposal.withdraw':
      return say('{who} withdrew the proposal of {proposal}', { proposal });
    case 'proposal.unscreened':
      return say('{who} went ahead with {proposal} before every private need had answered', {
        proposal,
      });
    case 'proposal.respond':
      if (body.response === 'recommend') return say('{who} recommends {proposal}', { proposal });
      if (body.response === 'retract')
        return say('{who} took back their answer on {proposal}', { proposal });
      return body.note
        ? say('{who} objected to {proposal}: “{note}”', { proposal, note: body.note })
        : say('{who} objected to {proposal}', { proposal });
    default:
      return undefined;
  }
}

export function describeEntry({ id, body }: Counted<Entry>, scene: CartScene): Phrase | undefined {
  const { counted, currency, changes, books } = scene.terms;
  if (!counted.has(id)) return undefined;
  const item = counted.get(id)!.item ?? say('an item');
  switch (body.type) {
    case 'opening':
    case 'declined-privately':
    case 'earlier-closed':
      return undefined;
    case 'currency':
      return say('{who} set the currency to {currency}', { currency: body.currency });
    case 'dispute': {
      const expense = quoted(expenseInWords(books.get(body.booking)!.expense, scene));
      return body.note === null
        ? say('{who} no longer disputes {expense}', { expense })
        : say('{who} disputes {expense}: “{note}”', { expense, note: body.note });
    }
    case 'guest': {
      const name = nameOfGuest(body.guest);
      return body.isMe
        ? say('{who} took over the balance of {name}', { name })
        : say('{who} gave back the balance of {name}', { name });
    }
    case 'collector':
      return body.member
        ? say('{who} noted that {name} collects the money first', {
            name: nameIn(scene, body.member),
          })
        : say('{who} ended the collection');
    case 'products':
      return say(
        '{who} changed {count} product in the catalogue|{who} changed {count} products in the catalogue',
        { count: body.put.length + body.remove.length },
      );
    case 'tick':
      if (body.state === 'bought') return say('{who} ticked off {item}', { item });
      return body.state === 'open'
        ? say('{who} marked {item} as still to buy', { item })
        : say('{who} found {item} out of stock', { item });
    case 'payment': {
      const amount = money(body.amount, currency);
      return body.to
        ? say('{who} sent {amount} to {name}', { amount, name: nameIn(scene, body.to) })
        : say('{who} paid {amount} for the shopping', { amount });
    }
    case 'payment-undone':
      return say('{who} took back a payment');
    case 'payee':
      return say('{who} changed how they are paid back');
    case 'mandate':
      return body.extra === null
        ? say('{who} no longer lets their agent accept substitutes')
        : say('{who} lets their agent accept substitutes up to {amount} dearer', {
            amount: money(body.extra, currency),
          });
    case 'substitute-accepted':
    case 'cleared': {
      const proposal = quoted(describeCase(changes.cases.get(body.proposal)!, scene));
      return body.type === 'cleared'
        ? say('{who} passed on what the private caps say to {proposal}', { proposal })
        : say('{who} approved {proposal} through their agent', { proposal });
    }
  }
}
