// Page-only, all of them: no tool changes the crew or anyone's availability.
import * as v from 'valibot';
import { commandsOf, type Views } from '../../../commands/command.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { entering, inBatches } from '../../../decision/entries.ts';
import { contactEntries, contactsIn } from '../secrets.ts';
import { CrewIdSchema, JobSchema, LONGEST, MOST, ResourceSchema } from '../shapes.ts';
import { SettingsSchema, withCoarseBase } from '../shapes.ts';
import { TieSchema, type Entry } from '../terms.ts';
import type { CrewTypes } from '../types.ts';

const define = commandsOf<CrewTypes>();

export const TOO_MANY = refuse(
  'crew_too_large',
  say('A crew has at most {jobs} jobs, and {resources} volunteers and resources.', {
    jobs: MOST.jobs,
    resources: MOST.resources,
  }),
);

export const isOrganiser = ({ room }: Views<CrewTypes>): boolean => room.isOrganiser;

export const setCrew = define({
  name: 'set_crew',
  input: v.strictObject({ settings: SettingsSchema }),
  when: isOrganiser,
  run: (context, { settings }) => entering<Entry>(context, [{ type: 'settings', settings }]),
});

export const editCrew = define({
  name: 'edit_crew',
  input: v.strictObject({
    jobs: v.optional(v.array(JobSchema), []),
    resources: v.optional(v.array(ResourceSchema), []),
    contacts: v.optional(
      v.array(v.tuple([CrewIdSchema, v.pipe(v.string(), v.maxLength(LONGEST.contact))])),
      [],
    ),
    remove: v.optional(v.array(CrewIdSchema), []),
  }),
  when: isOrganiser,
  run(context, { jobs, resources, contacts, remove }) {
    const { scene } = context.decision;
    const sizeWith = (
      known: ReadonlyMap<string, unknown>,
      put: readonly { id: string }[],
    ): number => new Set([...known.keys(), ...put.map(({ id }) => id)]).size;
    if (sizeWith(scene.terms.jobs, jobs) > MOST.jobs) return TOO_MANY;
    if (sizeWith(scene.terms.resources, resources) > MOST.resources) return TOO_MANY;
    const known = contactsIn(scene);
    const changed = [...contacts, ...remove.map((id) => [id, ''] as const)].filter(
      ([id, contact]) => contact !== (known.get(id) ?? ''),
    );
    return entering<Entry>(context, [
      ...inBatches(remove).map((ids): Entry => ({ type: 'remove', ids })),
      ...inBatches(jobs).map((put): Entry => ({ type: 'jobs', put })),
      ...inBatches(resources.map(withCoarseBase)).map((put): Entry => ({ type: 'resources', put })),
      ...contactEntries(changed, scene, context.chance),
    ]);
  },
});

export const tieVolunteers = define({
  name: 'tie_volunteers',
  input: v.strictObject({
    ties: v.array(v.strictObject({ resource: CrewIdSchema, tie: TieSchema })),
  }),
  when: isOrganiser,
  run: (context, { ties }) =>
    entering<Entry>(
      context,
      ties.map((each) => ({ type: 'tie', ...each })),
    ),
});
