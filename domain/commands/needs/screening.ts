import * as v from 'valibot';
import { countOf, positionsOf } from '../../eligibility/bitset.ts';
import { tally } from '../../eligibility/tally.ts';
import {
  answerAt,
  verdictAt,
  verdictsFrom,
  VerdictSchema,
  type Answer,
  type Verdicts,
} from '../../eligibility/verdicts.ts';
import { coverEverything } from '../../privacy/cover-everything.ts';
import { fingerprintBytesFor, fingerprintsOf } from '../../privacy/fingerprints.ts';
import { ok, refuse, type Result } from '../../result.ts';
import { IdSchema, LONGEST_NEED } from '../../room/decisions/bodies.ts';
import { verdictsOfRule } from '../../view/verdict-cache.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { defineCommand, isUndecided, type Context } from '../command.ts';
import { findOption, findOwnNeed, findProposal, ProposalIdSchema } from '../lookup.ts';
import { changePrivateNeed, keptOf } from './need-edits.ts';
import { understand } from '../../view/need-preview.ts';
import { addNeeds, nameOfOwnNeed } from './need-writes.ts';

export const MatchingSchema = v.pipe(
  v.string(),
  v.maxLength(LONGEST_NEED),
  v.description('Picks options by their facts, in the words of list_facets. It is not stored.'),
);

const MOST_NAMED = 5;

const GroupSchema = v.strictObject({
  verdict: VerdictSchema,
  options: v.optional(v.pipe(v.array(IdSchema), v.maxLength(5000), v.description('Option ids.'))),
  matching: v.optional(MatchingSchema),
  match: v.optional(
    v.pipe(
      VerdictSchema,
      v.description('Which options `matching` picks: by default those where it works.'),
    ),
    'works',
  ),
  proposal: v.optional(ProposalIdSchema),
});

const inputWith = <Group extends v.GenericSchema>(group: Group) =>
  v.strictObject({
    need: v.optional(
      v.pipe(IdSchema, v.description('Left out, the verdicts are those of a new need.')),
    ),
    groups: v.optional(
      v.pipe(v.array(group), v.maxLength(50), v.description('Later groups override earlier ones.')),
      [],
    ),
    rest: v.optional(
      v.pipe(VerdictSchema, v.description('For every option that has no verdict yet.')),
    ),
  });

export const screenOptions = defineCommand({
  name: 'screen_options',
  input: inputWith(GroupSchema),
  tool: {
    description:
      'State or update an agent-only need, which you keep to yourself, by its verdicts. A group gives one verdict to listed options, to all that match some facts, or to a proposal, so one call can cover every option. Only verdicts are kept, sealed, and the room learns no more of them than of a private need.',
    inChat: true,
    onConnector: {
      description:
        'State or update an agent-only need, by verdicts on ids only: judge the options yourself, and put the need’s words in no call. A group gives one verdict to listed options or to a proposal, and `rest` covers the others. The verdicts are sealed like a private need.',
      input: inputWith(v.omit(GroupSchema, ['matching', 'match'])),
    },
  },
  when: (views) => isUndecided(views) && views.decision.options.size > 0,
  dependsOn: ({ decision: { options } }) => [
    options.edition,
    options.amended.map((at) => options.stampAt(at)),
  ],
  async run(context, { need: id, groups, rest }) {
    const { decision } = context;
    const found = id === undefined ? ok(undefined) : findOwnNeed(decision, id);
    if (!found.ok) return found;
    const need = found.value;
    if (need && need.test?.by !== 'agent')
      return refuse(
        'not_agent_only',
        say('Only an agent-only need is screened. Leave “need” out.'),
      );
    if (!need && groups.length === 0 && !rest)
      return refuse('invalid_input', say('Give “groups” or “rest”.'));

    const { options, kind } = decision;
    const answers = Array.from({ length: options.size }, (_, at): Answer =>
      need ? answerAt(need.verdicts, at) : 'unscreened',
    );
    const plans = new Map(
      (need && keptOf(need))?.told?.answers
        .filter(([, stamp]) => stamp === '')
        .map((each) => [each[0], each]),
    );
    for (const group of groups) {
      const picked = await optionsPicked(context, group);
      if (!picked.ok) return picked;
      for (const option of picked.value) answers[option] = group.verdict;
      if (group.proposal === undefined) continue;
      const proposal = findProposal(decision, group.proposal);
      if (!proposal.ok) return proposal;
      const { option, digest } = proposal.value;
      if (option === undefined) plans.set(digest, [digest, '', group.verdict]);
      else answers[option] = group.verdict;
    }

    const verdicts = verdictsFrom(options.size, (at) =>
      answers[at] === 'unscreened' ? (rest ?? 'unscreened') : answers[at]!,
    );
    const told = coverEverything(options, verdicts);
    if (fingerprintBytesFor(options.size) > 0) told.fingerprints = fingerprintsOf(options);
    told.answers.push(...plans.values());
    const written = need
      ? ok({ ...(await changePrivateNeed(decision, need, { told })), names: [] as string[] })
      : await addNeeds(
          context,
          [{ text: '', test: { by: 'agent' }, required: true, told }],
          'quiet',
        );
    if (!written.ok) return written;
    const { slots, names } = written.value;
    const { works, out } = tally(options.size, [verdicts]).counts;
    const outByName = (): Phrase[] => positionsOf(verdicts.out).map((at) => options.labelAt(at));
    return ok({
      slots,
      summary: say(
        'Keep a need that only your assistant knows. It rules out {out}, and leaves {works}.',
        {
          out: out > 0 && out <= MOST_NAMED ? outByName() : kind.options!.count(out),
          works: kind.options!.count(works),
        },
      ),
      reply: (after) => ({
        need: id ?? after.decision.needs.find((each) => names.includes(nameOfOwnNeed(each)!))?.id,
        withoutVerdict: countOf(verdicts.unscreened),
        counts: after.decision.counts,
      }),
    });
  },
});

/** What some words say of every option, if the kind can check them all. */
export async function verdictsOfWords(
  { decision, language, chance }: Context,
  words: string,
): Promise<Result<Verdicts>> {
  const { kind, scene, options } = decision;
  const read = await understand(decision, words, {
    language,
    visibility: 'private',
    now: chance.now(),
  });
  // A refusal is kept in the person's trail, so one that quotes the words is not passed on.
  if (!read.ok && !read.message.values) return read;
  if (!read.ok || read.value.length === 0 || read.value.some(({ rule }) => rule === undefined)) {
    return refuse(
      'not_checkable',
      say('The facts cannot answer those words. Use the words that the facets suggest.'),
    );
  }
  const each = await Promise.all(
    read.value.map(({ rule }) => verdictsOfRule(kind, rule, scene.world)),
  );
  return ok(tally(options.size, each).verdicts);
}

async function optionsPicked(
  context: Context,
  group: v.InferOutput<typeof GroupSchema>,
): Promise<Result<number[]>> {
  const picked: number[] = [];
  for (const id of group.options ?? []) {
    const option = findOption(context.decision, id);
    if (!option.ok) return option;
    picked.push(option.value);
  }
  if (group.matching === undefined) return ok(picked);
  const verdicts = await verdictsOfWords(context, group.matching);
  if (!verdicts.ok) return verdicts;
  for (let option = 0; option < verdicts.value.size; option++) {
    if (verdictAt(verdicts.value, option) === group.match) picked.push(option);
  }
  return ok(picked);
}
