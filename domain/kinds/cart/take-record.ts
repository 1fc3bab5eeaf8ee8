import { modestAmountIn } from '../../money/modest.ts';
import { digestOf } from '../../records/digest.ts';
import type { MemberId } from '../../records/ids.ts';
import { proposalIdIn } from '../../room/decisions/apply.ts';
import type { BodyOf, DecisionBody } from '../../room/decisions/bodies.ts';
import { parseOnce } from '../../room/decisions/parse-once.ts';
import { isByPerson, type Counted, type Ledger } from '../../room/ledger.ts';
import { enterInBooks } from './books/booking-steps.ts';
import type { CartState } from './cart-state.ts';
import { groundOf } from './consent/concerns.ts';
import { approvalDigestOf, isWithinMandate, SHARES, type Case } from './consent/change-log.ts';
import { EntrySchema, type Entry } from './entries.ts';
import { ContentSchema, isToBooks } from './list/change.ts';
import { RuleSchema } from './needs/rule.ts';

/** What a passkey signs for a mandate, because it stands in for approvals to come. */
export function mandateDigestOf(decision: string, mandate: Entry): string {
  return digestOf([decision, mandate]);
}

/** Changes the state by one of the decision's records. What that sets free is left to `advance`. */
export function takeRecord(state: CartState, taken: Counted<DecisionBody>, ledger: Ledger): void {
  const { edits, products, basket, books, earlier, changes, payees, mandates, counted } = state;
  take(taken);

  /** The pending proposal that a record speaks of, which is then judged again. */
  function pendingCase(id: string): Case | undefined {
    const found = changes.cases.get(id);
    if (found?.status !== 'pending') return undefined;
    changes.review(found);
    return found;
  }

  /** Nobody gets round the guard by writing a record in the old form after newer ones. */
  function knowsOfGuard({ id }: Counted): boolean {
    const first = state.firstGuarded;
    return first === 'opening' || (first !== undefined && ledger.sees(id, first));
  }

  function approve(each: Case, { id, member }: Counted, grounds: readonly string[]): void {
    (each.approvals ??= new Map()).set(member, { record: id, grounds });
  }

  function enter(record: Counted<BodyOf<'decision.entry'>>, entry: Entry): boolean {
    const { id, member } = record;
    const byPerson = isByPerson(record);
    switch (entry.type) {
      case 'opening':
        if (state.currency || !record.byOrganiser || changes.cases.size > 0) return false;
        state.currency = entry.currency;
        basket.guard = modestAmountIn(entry.currency);
        if (entry.rules) state.firstGuarded = 'opening';
        for (const [at, line] of entry.lines.entries())
          basket.take(
            basket.stepFor({ type: 'add', ...line, claim: false }, member, `first${at}`) ?? {},
          );
        return true;
      case 'currency':
        if (!record.byOrganiser || !state.isBlank) return false;
        state.currency = entry.currency;
        basket.guard = modestAmountIn(entry.currency);
        return true;
      case 'products':
        for (const product of entry.remove) products.remove(product);
        for (const product of entry.put) products.put(product, record);
        state.edition += id;
        return true;
      case 'tick':
        if (!edits.wins(`tick ${entry.line}`, record)) return true;
        if (entry.state === 'open') basket.ticks.delete(entry.line);
        else basket.ticks.set(entry.line, { state: entry.state, by: member });
        changes.wake(entry.line);
        return true;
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
        if (knowsOfGuard(record) && entry.amount > basket.guard) return false;
        earlier.note(record, entry);
        return true;
      }
      case 'payment-undone':
        return earlier.undo(entry.payment, member);
      case 'earlier-closed':
        if (earlier.isOpen) state.closings = [...state.closings, id];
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
      if (enter({ ...record, body }, entry)) counted.set(record.id, { item: name });
    } else if (body.type === 'proposal.make') {
      const content = parseOnce(ContentSchema, body.content)!;
      const id = proposalIdIn(body, content);
      if (body.round !== 0 || changes.cases.has(id)) return;
      const isGuarded =
        content.rules !== undefined ||
        isToBooks(content.change) ||
        content.change.type === 'guard' ||
        knowsOfGuard(record);
      if (isGuarded) {
        state.firstGuarded ??= record.id;
        earlier.close();
      }
      changes.open(id, record, content, body.note, isGuarded);
    } else if (body.type === 'need.set') noteCap(record, body);
    else if (body.type === 'decision.part') {
      if (body.part === 'out') basket.countedOut.add(member);
      else basket.countedOut.delete(member);
      changes.wake(SHARES);
    } else if ('proposal' in body && pendingCase(body.proposal))
      answer(record, body, pendingCase(body.proposal)!);
  }
}
