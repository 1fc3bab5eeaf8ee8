import * as v from 'valibot';
import { has } from '../eligibility/bitset.ts';
import { answerAt, verdictAt, VerdictSchema } from '../eligibility/verdicts.ts';
import { ok } from '../result.ts';
import { activityOf, type Activity } from '../view/activity.ts';
import { facetsOf } from '../view/need-preview.ts';
import type { RoomView } from '../view/room-view.ts';
import { ruledOutIn } from '../view/ruled-out.ts';
import { atStep, defineCommand, isUndecided, type Views, type Reply } from './command.ts';
import { findNeed, findOption, NeedIdSchema, OptionIdSchema } from './lookup.ts';
import { CursorSchema, pageOf } from './paging.ts';
import { MatchingSchema, verdictsOfWords } from './needs/screening.ts';
import { standingOffers } from './needs/offers.ts';
import { forAgent } from './for-agent.ts';

const READING = { readOnly: true, untrustedContent: true } as const;

/** Most who ask for the options want only the best few. */
const BEST_FEW_CHARACTERS = 650;

const hasOptions = ({ decision }: Views): boolean => decision.options.size > 0;

function optionRow({ room, decision }: Views, option: number): Reply {
  const { options, verdicts, draw, privatelyOut, shortlist, likes } = decision;
  const isDrawn = draw && shortlist().some((each) => each.option === option);
  const liking = likes.get(options.idAt(option));
  return {
    id: options.idAt(option),
    name: forAgent(options.labelAt(option), room),
    verdict: verdictAt(verdicts, option),
    ...(has(verdicts.unscreened, option) && { unscreened: true }),
    ...(liking && { likes: liking.by.length + liking.anonymous }),
    ...(isDrawn && { drawn: true }),
    ...(privatelyOut.has(option) && { ruledOutPrivately: true }),
  };
}

function activityRow({ at, words, throughAgent }: Activity, room: RoomView): Reply {
  const when = new Date(at);
  return {
    at: when.toJSON()?.slice(0, 16),
    what: forAgent(words, room),
    ...(throughAgent && { throughAgent }),
  };
}

export const listFacets = defineCommand({
  name: 'list_facets',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    ...READING,
    description:
      'What the facts say about the options that remain: words to state as a need, how many options work for each, and how many are unknown.',
  },
  when: hasOptions,
  run({ room, decision }, { cursor }) {
    const { rows, next } = pageOf(facetsOf(decision), cursor, ({ name, suggestions, unknown }) => ({
      name: forAgent(name, room),
      works: Object.fromEntries(
        suggestions.slice(0, 20).map(({ words, works }) => [forAgent(words, room), works]),
      ),
      unknown,
    }));
    return ok({ reply: () => ({ facets: rows, next }) });
  },
});

export const listOptions = defineCommand({
  name: 'list_options',
  input: v.strictObject({
    verdict: v.optional(v.pipe(VerdictSchema, v.description('Without it, all that are not out.'))),
    matching: v.optional(MatchingSchema),
    name: v.optional(
      v.pipe(v.string(), v.maxLength(100), v.description('Part of an option’s name.')),
    ),
    cursor: CursorSchema,
  }),
  tool: {
    ...READING,
    description:
      'The options with their verdicts, best first. Once a shortlist is drawn with the private needs, it leads. unscreened: it may work, and only a ballot can tell.',
    isNext: (step, { decision }) => step === 'propose' && !!decision.kind.process.picks,
  },
  when: hasOptions,
  async run(context, { verdict, matching, name, cursor }) {
    const { room, decision } = context;
    const { options, verdicts } = decision;
    const match = matching === undefined ? undefined : await verdictsOfWords(context, matching);
    if (match && !match.ok) return match;

    const candidates = verdict === 'out' ? ruledOutIn(decision) : decision.ranked();
    const found = candidates.filter(
      (option) =>
        (!verdict || verdictAt(verdicts, option) === verdict) &&
        (!match || verdictAt(match.value, option) === 'works') &&
        (!name ||
          forAgent(options.labelAt(option), room).toLowerCase().includes(name.toLowerCase())),
    );
    const size = cursor === 0 ? BEST_FEW_CHARACTERS : undefined;
    const { rows, next } = pageOf(
      found,
      cursor,
      (option) => optionRow({ room, decision }, option),
      size,
    );
    return ok({ reply: () => ({ total: found.length, options: rows, next }) });
  },
});

export const inspectOptions = defineCommand({
  name: 'inspect_options',
  input: v.strictObject({
    options: v.pipe(v.array(OptionIdSchema), v.minLength(1), v.maxLength(20)),
    cursor: CursorSchema,
  }),
  tool: {
    ...READING,
    description:
      'The facts of some options, and what each need says of them, with the fact behind it.',
  },
  when: hasOptions,
  async run({ room, decision }, { options: ids, cursor }) {
    const { kind, scene } = decision;
    const inspected: Reply[] = [];
    for (const id of ids) {
      const option = findOption(decision, id);
      if (!option.ok) return option;
      const answers = decision.needs
        .filter((need) => !need.aside)
        .map((need) => ({ need, verdict: answerAt(need.verdicts, option.value) }))
        .sort((a, b) => Number(a.verdict === 'works') - Number(b.verdict === 'works'))
        .slice(0, 8)
        .map(async ({ need: { label, test }, verdict }) => ({
          need: forAgent(label, room),
          verdict,
          because:
            test?.by === 'rule'
              ? forAgent(await kind.needs!.explain(test.rule, option.value, scene), room)
              : undefined,
        }));
      inspected.push({
        ...optionRow({ room, decision }, option.value),
        facts: kind.options!.factsOf(option.value, scene),
        needs: await Promise.all(answers),
      });
    }
    const { rows, next } = pageOf(inspected, cursor, (row) => row);
    return ok({ reply: () => ({ options: rows, next }) });
  },
});

export const previewWithoutNeed = defineCommand({
  name: 'preview_without_need',
  input: v.strictObject({ need: NeedIdSchema }),
  tool: {
    ...READING,
    description:
      'The counts if one need were not there, and some options that would then work. It changes nothing.',
  },
  when: ({ decision }) => decision.needs.length > 0,
  run({ room, decision }, { need: id }) {
    const need = findNeed(decision, id);
    if (!need.ok) return need;
    const { options, verdicts, counts } = decision;
    const without = need.value.verdictsWithout();
    const gained = Array.from({ length: options.size }, (_, option) => option).filter(
      (option) => verdictAt(without, option) === 'works' && verdictAt(verdicts, option) !== 'works',
    );
    const { rows } = pageOf(
      gained,
      0,
      (option) => ({ id: options.idAt(option), name: forAgent(options.labelAt(option), room) }),
      600,
    );
    return ok({
      reply: () => ({ now: counts, without: need.value.countsWithout, wouldWork: rows }),
    });
  },
});

export const listOffers = defineCommand({
  name: 'list_offers',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    ...READING,
    description:
      'When nothing works: the smallest changes of your person’s own that would help. Nobody else sees them.',
    isNext: atStep('offer'),
  },
  when: isUndecided,
  run({ room, decision }, { cursor }) {
    const { rows, next } = pageOf(
      standingOffers(decision),
      cursor,
      ({ id, need, words, gain, upTo, delegated }) => ({
        id,
        need: need.id,
        offer: forAgent(words, room),
        gain,
        upTo,
        delegated,
        declined: decision.declinedOffers.some((each) => each.id === id) || undefined,
      }),
    );
    return ok({ reply: () => ({ situation: decision.situation, offers: rows, next }) });
  },
});

export const getActivity = defineCommand({
  name: 'get_activity',
  input: v.strictObject({ cursor: CursorSchema }),
  tool: {
    ...READING,
    description:
      'Who did what, newest first, and whether through their agent. Private acts are not in it.',
  },
  run({ room }, { cursor }) {
    const { rows, next } = pageOf(activityOf(room), cursor, (line) => activityRow(line, room));
    return ok({ reply: () => ({ activity: rows, next }) });
  },
});
