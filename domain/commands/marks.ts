import * as v from 'valibot';
import { likeName, type Shown } from '../privacy/shown.ts';
import { ok } from '../result.ts';
import { LONGEST_NEED, type BodyOf } from '../room/decisions/bodies.ts';
import { defineCommand, isUndecided, picksByHand, stage, type Views } from './command.ts';
import { findOption, OptionIdSchema } from './lookup.ts';
import { addNeeds } from './needs/need-writes.ts';
import type { NextStep } from '../view/decision-state.ts';
import { say, type Phrase } from '../words/phrase.ts';
import { inTurn } from '../words/sentences.ts';
import { questionOnSharing } from './needs/telling.ts';
import { forAgent } from './for-agent.ts';

const VisibilitySchema = v.optional(
  v.pipe(
    v.picklist(['shared', 'private']),
    v.description('private: the others see it, but not whose it is.'),
  ),
  'shared',
);

function signed(act: Phrase, visibility: 'shared' | 'private'): Phrase {
  return visibility === 'shared' ? act : inTurn([act, say('Your name is not shown.')]);
}

export function isPicking(views: Views): boolean {
  return isUndecided(views) && views.decision.kind.process.picks !== undefined;
}

function isMarking(step: NextStep['step'], views: Views): boolean {
  return step === 'state' && picksByHand(views);
}

export const likeOption = defineCommand({
  name: 'like_option',
  input: v.strictObject({
    option: OptionIdSchema,
    liked: v.optional(v.pipe(v.boolean(), v.description('false takes a like back.')), true),
    visibility: VisibilitySchema,
  }),
  tool: {
    description: 'Like an option for your person. Likes order the list, and bind nobody.',
    inChat: true,
    isNext: isMarking,
  },
  when: isPicking,
  run({ decision, caller }, { option, liked, visibility }) {
    const found = findOption(decision, option);
    if (!found.ok) return found;
    const before = decision.likes.get(option)?.mine;
    const after = liked ? visibility : undefined;
    if (before === after) return ok({});
    if (caller === 'agent' && before === 'private' && after === 'shared')
      return stage(
        say('Put your name to your like of {option}?', {
          option: decision.options.labelAt(found.value),
        }),
      );

    const record: BodyOf<'option.like'> = {
      type: 'option.like',
      decision: decision.id,
      option,
      liked: after === 'shared',
    };
    const shown: Shown | null =
      after === 'private' ? { type: 'like', decision: decision.id, option } : null;
    const label = decision.options.labelAt(found.value);
    return ok({
      summary: after
        ? signed(say('Like {option}.', { option: label }), after)
        : say('Take back your like of {option}.', { option: label }),
      records: [before, after].includes('shared') ? [record] : [],
      slots: [before, after].includes('private')
        ? [{ name: likeName(decision.id, option), shown, kept: null }]
        : [],
    });
  },
});

export const ruleOutOption = defineCommand({
  name: 'rule_out_option',
  input: v.strictObject({ option: OptionIdSchema, visibility: VisibilitySchema }),
  tool: {
    description:
      'Rule one option out for your person. It becomes one of their needs, which withdraw_need takes back.',
    inChat: true,
    isNext: isMarking,
  },
  when: isPicking,
  async run(context, { option, visibility }) {
    const { decision } = context;
    const found = findOption(decision, option);
    if (!found.ok) return found;
    const isOut = decision.needs.some(
      ({ test, mine, aside }) => mine && !aside && test?.by === 'veto' && test.option === option,
    );
    if (isOut) return ok({});
    const text = forAgent(decision.options.labelAt(found.value), context).slice(0, LONGEST_NEED);
    const drafts = [{ text, test: { by: 'veto', option }, required: true }] as const;
    const question = visibility === 'shared' && questionOnSharing(context, drafts);
    if (question) return stage(question);
    const added = await addNeeds(context, drafts, visibility === 'shared' ? 'shared' : 'quiet');
    const summary = signed(say('Rule out {option}.', { option: text }), visibility);
    return added.ok ? ok({ ...added.value, summary }) : added;
  },
});
