import { Edits } from '../../decision/edits.ts';
import type { Amount } from '../../money/amount.ts';
import { modestAmountIn } from '../../money/modest.ts';
import { digestOf } from '../../records/digest.ts';
import type { MemberId, RecordId } from '../../records/ids.ts';
import { proposalIdIn } from '../../room/decisions/apply.ts';
import type { BodyOf, DecisionBody } from '../../room/decisions/bodies.ts';
import { startsOutOf } from '../../room/decisions/decision.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import { isByPerson, type Counted, type Ledger } from '../../room/ledger.ts';
import { enterInBooks } from './books/booking-steps.ts';
import { Books } from './books/books.ts';
import { EarlierPayments } from './books/earlier-payments.ts';
import type { Product } from './catalogue/product.ts';
import { Products } from './catalogue/products.ts';
import { groundOf } from './consent/concerns.ts';
import {
  approvalDigestOf,
  ChangeLog,
  isWithinMandate,
  SHARES,
  type Case,
} from './consent/change-log.ts';
import { EntrySchema, type Entry, type Payee } from './entries.ts';
import { Basket } from './list/basket.ts';
import { ContentSchema, isToBooks, type Content } from './list/change.ts';
import { RuleSchema } from './needs/rule.ts';

export interface Terms {
  readonly currency: string;
  readonly products: readonly Product[];
  /** Their ids, and those that they had before they were renamed. */
  readonly productIds: ReadonlySet<string>;
  /** The records that made the catalogue what it is. */
  readonly edition: string;
  readonly basket: Basket;
  readonly changes: ChangeLog;
  readonly caseOf: ReadonlyMap<Content, Case>;
  /** It holds no amount yet, so its currency can still change. */
  readonly isBlank: boolean;
  readonly books: Books;
  readonly earlier: EarlierPayments;
  /** It has payments from before the books, and no device has yet said that they are closed. */
  readonly awaitsClosing: boolean;
  readonly payees: ReadonlyMap<string, Payee>;
  readonly mandates: ReadonlyMap<MemberId, Amount>;
  /** The entries that had an effect, with the name of the item that each was about. */
  readonly counted: ReadonlyMap<RecordId, string | undefined>;
}

/** What a passkey signs for a mandate, because it stands in for approvals to come. */
export function mandateDigestOf(decision: string, mandate: Entry): string {
  return digestOf([decision, mandate]);
}

export function foldTerms(accepted: readonly Counted<DecisionBody>[], ledger: Ledger): Terms {
  let currency: string | undefined;
  let edition = '';
  const edits = new Edits(ledger);
  const products = new Products(edits);
  const basket = new Basket();
  const books = new Books();
  const earlier = new EarlierPayments(basket, books);
  const closings: RecordId[] = [];
  let firstGuarded: RecordId | undefined;
  const changes = new ChangeLog(basket, books, edits);
  const caseOf = new Map<Content, Case>();
  const payees = new Map<MemberId, Payee>();
  const mandates = new Map<MemberId, Amount>();
  const counted = new Map<RecordId, string | undefined>();

  const isBlank = (): boolean =>
    !edition && changes.cases.size + basket.lines.size + basket.caps.size + books.size === 0;

  /** The pending proposal that a record speaks of, which is then judged again. */
  function pendingCase(id: string): Case | undefined {
    const found = changes.cases.get(id);
    if (found?.status !== 'pending') return undefined;
    changes.review(found);
    return found;
  }

  function approve(each: Case, { id, member }: Counted, grounds: readonly string[]): void {
    (each.approvals ??= new Map()).set(member, { record: id, grounds });
  }

  function enter(record: Counted<BodyOf<'decision.entry'>>, entry: Entry): boolean {
    const { id, member } = record;
    const byPerson = isByPerson(record);
    switch (entry.type) {
      case 'opening':
        if (currency || !record.byOrganiser || changes.cases.size > 0) return false;
        currency = entry.currency;
        basket.guard = modestAmountIn(currency);
        for (const [at, line] of entry.lines.entries())
          basket.take(
            basket.stepFor({ type: 'add', ...line, claim: false }, member, `first${at}`) ?? {},
          );
        return true;
      case 'currency':
        if (!record.byOrganiser || !isBlank()) return false;
        currency = entry.currency;
        basket.guard = modestAmountIn(currency);
        return true;
      case 'products':
        for (const product of entry.remove) products.remove(product);
        for (const product of entry.put) products.put(product, record);
        edition += id;
        return true;
      case 'tick':
        if (!edits.wins(`tick ${entry.line}`, record)) return true;
        if (entry.state === 'open') basket.ticks.delete(entry.line);
        else basket.ticks.set(entry.line, { state: entry.state, by: member });
        changes.wake(entry.line);
        return true;
      case 'imported':
      case 'dispute':
      case 'guest':
        earlier.close();
        changes.wake(SHARES);
        return byPerson && enterInBooks(books, member, entry);
      case 'collector':
        if (entry.member && !basket.members.has(entry.member)) return false;
        if (edits.wins('collector', record)) basket.collector = entry.member ?? undefined;
        return true;
      case 'payment': {
        const to = entry.to as MemberId | undefined;
        if (to && (to === member || !ledger.members.has(to))) return false;
        earlier.note(record, entry);
        return true;
      }
      case 'payment-undone':
        return earlier.undo(entry.payment, member);
      case 'earlier-closed':
        if (earlier.isOpen) closings.push(id);
        return true;
      case 'payee':
        if (!byPerson) return false;
        payees.set(
          member,
          edits.merge(`payee ${member}`, payees.get(member) ?? {}, entry.payee, record)!,
        );
        return true;
      case 'mandate':
        if (entry.extra === null)
          return edits.wins(`mandate ${member}`, record) && mandates.delete(member);
        if (!byPerson || !ledger.showsConsent(record, mandateDigestOf(record.body.decision, entry)))
          return false;
        if (edits.wins(`mandate ${member}`, record)) mandates.set(member, entry.extra);
        return true;
      default: {
        const each = pendingCase(entry.proposal);
        return each !== undefined && enterOnCase(record, entry, each);
      }
    }
  }

  function enterOnCase(
    record: Counted,
    entry: Extract<Entry, { proposal: string }>,
    each: Case,
  ): boolean {
    const { member } = record;
    switch (entry.type) {
      case 'cleared':
        each.clearance = entry.clearance;
        return true;
      case 'declined-privately':
        if (each.made.member !== member) return false;
        each.rejection = { note: '' };
        changes.close(each, 'rejected', record.id);
        return true;
      case 'substitute-accepted': {
        const found = changes.assess(each);
        if (!found || !isWithinMandate(each, found, member, mandates.get(member))) return false;
        approve(each, record, found.concerns.filter((one) => one.member === member).map(groundOf));
        return true;
      }
    }
  }

  function answer(
    record: Counted,
    body: Extract<DecisionBody, { proposal: string }>,
    each: Case,
  ): void {
    const { id, member } = record;
    if (body.type === 'proposal.withdraw') changes.close(each, 'withdrawn', id);
    if (body.type === 'proposal.unscreened') each.isOverridden = true;
    if (body.type === 'proposal.approve' && body.digest === approvalDigestOf(each.id, body.steps))
      approve(each, record, body.steps);
    if (body.type !== 'proposal.respond' || body.response === 'recommend') return;
    each.approvals?.delete(member);
    if (body.response === 'object' && changes.assess(each)?.awaited.includes(member)) {
      each.rejection = { member, note: body.note };
      changes.close(each, 'rejected', id);
    }
  }

  function noteCap({ member: owner }: Counted, need: BodyOf<'need.set'>): void {
    const rule = need.test.by === 'rule' ? parseOnce(RuleSchema, need.test.rule) : undefined;
    const key = `${owner} ${need.name}`;
    if (rule?.is === 'cap' && need.required && need.state === 'active')
      basket.caps.set(key, { owner, amount: rule.amount });
    else basket.caps.delete(key);
    changes.wake(SHARES);
  }

  function take(record: Counted<DecisionBody>): void {
    const { body, member } = record;
    if (body.type === 'decision.entry') {
      const entry = parseOnce(EntrySchema, body.entry)!;
      const name = 'line' in entry ? basket.lines.get(entry.line)?.goods.name : undefined;
      if (enter({ ...record, body }, entry)) counted.set(record.id, name);
    } else if (body.type === 'proposal.make') {
      const content = parseOnce(ContentSchema, body.content)!;
      const id = proposalIdIn(body, content);
      if (body.round !== 0 || changes.cases.has(id)) return;
      // Nobody gets round the guard by writing an old record after newer ones.
      const isGuarded =
        content.rules !== undefined ||
        isToBooks(content.change) ||
        content.change.type === 'guard' ||
        (firstGuarded !== undefined && ledger.sees(record.id, firstGuarded));
      if (isGuarded) {
        firstGuarded ??= record.id;
        earlier.close();
      }
      caseOf.set(content, changes.open(id, record, content, body.note, isGuarded));
    } else if (body.type === 'need.set') noteCap(record, body);
    else if (body.type === 'decision.part') {
      if (body.part === 'out') basket.countedOut.add(member);
      else basket.countedOut.delete(member);
      changes.wake(SHARES);
    } else if ('proposal' in body && pendingCase(body.proposal))
      answer(record, body, pendingCase(body.proposal)!);
  }

  // Who shares the total is whoever is in the room at that place in the order, not who is now.
  const members = [...ledger.members.values()];
  const joins = new Map(members.map(({ id, joinedBy }) => [joinedBy, id]));
  const exits = new Map(members.map(({ id, goneBy }) => [goneBy, id]));
  const decision = accepted[0]?.body.decision ?? '';
  for (const member of members) if (startsOutOf(decision, member)) basket.countedOut.add(member.id);
  let next = 0;
  for (const { id } of ledger.records) {
    const isOurs = accepted[next]?.id === id;
    // Not at the closing itself, whose writer may have lacked some of the earlier records.
    if (earlier.isOpen && closings.some((closing) => ledger.sees(id, closing))) earlier.close();
    if (isOurs) take(accepted[next++]!);
    else if (joins.has(id)) basket.members.add(joins.get(id)!);
    else if (exits.has(id)) basket.members.delete(exits.get(id)!);
    else continue;
    if (!isOurs) for (const each of changes.pending) changes.review(each);
    changes.advance(id);
  }

  earlier.split();
  return {
    currency: currency ?? 'EUR',
    products: products.list(),
    productIds: products.ids(),
    edition,
    basket,
    changes,
    caseOf,
    isBlank: isBlank(),
    books,
    earlier,
    awaitsClosing: earlier.isOpen && closings.length === 0,
    payees,
    mandates,
    counted,
  };
}
