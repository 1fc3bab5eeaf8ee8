// Page-only, all of them: what a volunteer says, or the organiser for them.
import * as v from 'valibot';
import { commandsOf, type Views } from '../../../commands/command.ts';
import { refuse, type Refusal } from '../../../result.ts';
import { nameOf } from '../../../view/activity.ts';
import { say } from '../../../words/phrase.ts';
import { entering } from '../../../decision/entries.ts';
import { briefIn, stampOf, volunteersOf } from '../plan/brief.ts';
import { confirmedAtOnce } from '../plan/confirmations.ts';
import { rotaInForce } from '../plan/rota.ts';
import { openingsFor } from '../plan/openings.ts';
import { privateHoursEntry } from '../secrets.ts';
import { CrewIdSchema, keyOf, MOST, ResourceSchema, SpansSchema } from '../shapes.ts';
import { idOfMember, type Entry } from '../terms.ts';
import type { CrewTypes } from '../types.ts';
import { TOO_MANY } from './edits.ts';

const define = commandsOf<CrewTypes>();

const NOT_YOURS = refuse('not_yours', say('Only they or the organiser can answer for them.'));
const TAKEN = refuse('job_full', say('That job has no open place now.'));

function isSelf({ decision, room }: Views<CrewTypes>, resource: string): boolean {
  return volunteersOf(decision.scene, room.self).some(({ id }) => id === resource);
}

function whyNotFor(views: Views<CrewTypes>, resource: string): Refusal | undefined {
  const mayAnswer = views.room.isOrganiser && views.decision.scene.terms.resources.has(resource);
  return mayAnswer || isSelf(views, resource) ? undefined : NOT_YOURS;
}

/** A yes to a job that they are not on takes an open place there. */
export const answerShift = define({
  name: 'answer_shift',
  input: v.strictObject({ job: CrewIdSchema, resource: CrewIdSchema, isComing: v.boolean() }),
  run(context, { isComing, ...pair }) {
    const brief = briefIn(context.decision.scene);
    const [job, rota] = [brief.jobs.get(pair.job), rotaInForce(context.decision)];
    const refusal = whyNotFor(context, pair.resource);
    if (refusal || !job) return refusal ?? TAKEN;
    const isTaking = isComing && !rota.some((each) => keyOf(each) === keyOf(pair));
    if (isTaking) {
      const opening = openingsFor(brief, rota, pair.resource).find((each) => each.job === job);
      if (!opening) return TAKEN;
      if (opening.obstacle) return refuse('checks_failed', opening.obstacle.message);
      if (brief.takes.size >= MOST.takes)
        return refuse(
          'too_many_takes',
          say('No more jobs can be taken here. The organiser can still put you on it.'),
        );
    }
    const promised = isComing && confirmedAtOnce(brief, rota, pair);
    if (promised)
      return refuse(
        'double_booked',
        say(
          '{other} is confirmed already, and nobody can do both that and {job}. Turn one of them down.',
          {
            other: promised.name,
            job: job.name,
          },
        ),
      );
    const answer = isTaking ? 'take' : isComing ? 'yes' : 'no';
    return entering<Entry>(context, [{ type: 'answer', ...pair, answer, stamp: stampOf(job) }]);
  },
});

/** They know that they are off these jobs: they have read it, or the organiser has told them. */
export const noteShiftsOff = define({
  name: 'note_shifts_off',
  input: v.strictObject({ resource: CrewIdSchema, jobs: v.array(CrewIdSchema) }),
  run: (context, input) =>
    whyNotFor(context, input.resource) ?? entering<Entry>(context, [{ type: 'noted', ...input }]),
});

export const setHours = define({
  name: 'set_hours',
  input: v.strictObject({
    resource: CrewIdSchema,
    available: v.optional(SpansSchema),
    isPrivate: v.optional(v.boolean(), false),
  }),
  run(context, { resource, available, isPrivate }) {
    const refusal = whyNotFor(context, resource);
    if (refusal) return refusal;
    if (!isPrivate || !available)
      return entering<Entry>(context, [{ type: 'hours', resource, available }]);
    if (!isSelf(context, resource))
      return refuse('not_yours', say('Only they can make their hours private.'));
    const { decision, chance } = context;
    return entering<Entry>(context, [
      privateHoursEntry(resource, available, decision.scene, chance),
    ]);
  },
});

export const dropOut = define({
  name: 'drop_out',
  input: v.strictObject({ resource: CrewIdSchema, isOut: v.optional(v.boolean(), true) }),
  run: (context, input) =>
    whyNotFor(context, input.resource) ?? entering<Entry>(context, [{ type: 'out', ...input }]),
});

/** A member who came by the room's own link becomes a new volunteer, never an existing one. */
export const enlist = define({
  name: 'enlist',
  input: v.strictObject({ skills: v.optional(ResourceSchema.entries.skills, []) }),
  when: ({ decision, room }) => !decision.scene.terms.resources.has(idOfMember(room.self)),
  run(context, { skills }) {
    const { ledger, self, terms } = context.decision.scene;
    if (terms.resources.size >= MOST.resources) return TOO_MANY;
    const volunteer = { id: idOfMember(self), name: nameOf(ledger, self), quantity: 1, skills };
    return entering<Entry>(context, [{ type: 'enlist', volunteer }]);
  },
});
