import * as v from 'valibot';
import { atStep, commandsOf, type Views, type Reply } from '../../../commands/command.ts';
import { CursorSchema, pageOf } from '../../../commands/paging.ts';
import { currencyDigits } from '../../../money/currency.ts';
import { ok } from '../../../result.ts';
import { nameOf } from '../../../view/activity.ts';
import { leadingProposal } from '../../../decision/processes/to-agreement.ts';
import type { DecisionView } from '../../../view/room-view.ts';
import type { ProposalView } from '../../../view/decision-state.ts';
import { render, spell } from '../../../words/language.ts';
import { costOf } from '../catalogue/item.ts';
import { nameOfSubject, type Subject } from '../needs/rule.ts';
import { itemsOf, paymentsFor, poolOf, sharedBrief, spendableIn, totalOf } from '../plan/brief.ts';
import { fairnessOf } from '../plan/fairness.ts';
import { obstacleTo } from '../plan/obstacles.ts';
import { awaitingWishes } from '../plan/wishes.ts';
import { isBestPossible } from '../plan/rationale.ts';
import type { TripTypes } from '../types.ts';

const define = commandsOf<TripTypes>();
const READING = { readOnly: true, untrustedContent: true } as const;
const MOST_NAMES = 8;
const NO_WISHES =
  'Nobody has asked for an activity or meal, so the solver adds none. Ask for wishes first.';

/** The locked plan, or else the open one. Two are open only if they were made apart. */
export function currentProposal(
  decision: DecisionView<TripTypes>,
): ProposalView<TripTypes> | undefined {
  const leading = leadingProposal(decision) as ProposalView<TripTypes> | undefined;
  return decision.agreement?.proposed ?? leading ?? decision.proposals.at(-1);
}

export const getTripContext = define({
  name: 'get_trip_context',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    ...READING,
    description:
      'The trip’s dates, route and money, then page by page its shared needs, travellers and catalogue. Amounts are whole minor units, and an item’s cost is for the whole party. Only people change any of this, on the page. Private needs are not in it: each answers a proposed plan.',
    inChat: true,
    isNext: atStep('invite', 'state', 'propose'),
  },
  run({ decision }, { cursor }) {
    const brief = sharedBrief(decision);
    const { settings, items, travellers } = brief;
    const named = (subject: Subject): string =>
      'item' in subject ? `item ${subject.item}` : spell(nameOfSubject(subject, items));
    const lists = {
      mustHaves: brief.mustHaves.map(named),
      sharedPreferences: brief.sharedPreferences.map(named),
      vetoes: brief.vetoes.map(named),
      travellers: travellers.map(({ name, contribution, ceiling, preferences }) => ({
        name,
        contribution,
        ceiling,
        preferences: preferences.map(
          ({ is, subject, weight }) => `${is} ${named(subject)} ×${weight}`,
        ),
      })),
      items: items.map((item) => {
        const { price: _, per: __, link: ___, ...facts } = item;
        const why = obstacleTo(item, brief)?.words;
        return { ...facts, cost: costOf(item, travellers.length), unusable: why && render(why) };
      }),
    };
    const summary = {
      ...settings,
      usualContribution: undefined,
      decimals: currencyDigits(settings.currency),
      party: travellers.length,
      pool: poolOf(travellers),
      spendable: spendableIn(brief),
      catalogue: items.length,
    };
    return ok({ reply: () => paged(cursor === 0 ? summary : {}, lists, cursor) });
  },
});

export const getAllocationStatus = define({
  name: 'get_allocation_status',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    ...READING,
    description:
      'The proposed or locked plan: its cost, who has yet to approve, any check that it does not pass with how to mend it, its items, and how fair it is to each traveller.',
    isNext: atStep('approve', 'wait', 'arrive'),
  },
  run: (context, { cursor }) => ok({ reply: () => statusOf(context, cursor) }),
});

export function statusOf({ room, decision }: Views<TripTypes>, cursor = 0): Reply {
  const proposal = currentProposal(decision);
  const brief = sharedBrief(decision);
  const wishes = !decision.agreement && awaitingWishes(brief).length > 0 ? NO_WISHES : undefined;
  if (!proposal)
    return { status: 'none', message: 'There is no plan. Call propose_allocation.', wishes };
  const { content, consent, checks, answers, stage } = proposal;
  const items = itemsOf(brief, content.items);
  const cost = totalOf(items, brief.travellers);
  const payments = paymentsFor(cost, brief.travellers);
  const { shares, worst } = fairnessOf(brief, items);
  const percent = (share?: number): number | undefined => share && Math.round(share * 100);
  const isRejected = stage !== 'closed' && consent.objections.size > 0;

  const summary = {
    status: decision.agreement ? 'locked' : isRejected ? 'rejected' : stage,
    proposal: proposal.id,
    cost,
    worstOffPercent: percent(worst),
    wishes,
    bestPossible: isBestPossible(brief, content),
    checksPassed: checks.filter(({ verdict }) => verdict === 'works').length,
    ruledOutPrivately:
      proposal.poll?.outcome === 'no' ||
      answers.some(({ need, publicly }) => need.source.from === 'effect' && publicly === 'out'),
    awaited: (decision.agreement ? [] : consent.awaited)
      .slice(0, MOST_NAMES)
      .map((member) => nameOf(room.ledger, member)),
  };
  const lists = {
    checks: checks
      .filter(({ verdict }) => verdict !== 'works')
      .map(({ name, verdict, message }) => ({ name, verdict, message: render(message) })),
    objections: [...consent.objections].map(
      ([member, note]) => `${nameOf(room.ledger, member)}: ${note}`,
    ),
    items: items.map(({ id, name }) => ({ id, name })),
    travellers: brief.travellers.map(({ name }, at) => ({
      name,
      pays: payments[at],
      metPercent: percent(shares[at]),
    })),
    rationale: proposal.note ? [proposal.note] : [],
  };
  return paged(cursor === 0 ? summary : {}, lists, cursor);
}

/** Several lists read as one, so that a single cursor goes through them all. */
function paged(summary: Reply, lists: Record<string, readonly unknown[]>, cursor: number): Reply {
  const all = Object.entries(lists).flatMap(([list, rows]) => rows.map((row) => ({ list, row })));
  const room = 1300 - JSON.stringify(summary).length;
  const { rows, next } = pageOf(all, cursor, ({ row }) => row, room);
  const page: Record<string, unknown[]> = {};
  for (const { list, row } of all.slice(cursor, cursor + rows.length))
    (page[list] ??= []).push(row);
  return { ...summary, ...page, next };
}
