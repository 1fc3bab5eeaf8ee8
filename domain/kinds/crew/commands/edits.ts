// Page-only, all of them: no tool changes the crew or anyone's availability. `seen` is what a
// form opened with, where that may be older than the terms.
import * as v from 'valibot';
import { commandsOf, type Views } from '../../../commands/command.ts';
import { refuse } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { editsTo, editsToRows, REMOVED_MEANWHILE } from '../../../decision/edits.ts';
import { entering, inBatches } from '../../../decision/entries.ts';
import { isUntyped, withTypeAsked } from '../plan/thing-types.ts';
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
  input: v.strictObject({ settings: SettingsSchema, seen: v.optional(SettingsSchema) }),
  when: isOrganiser,
  run(context, { settings, seen = context.decision.scene.terms.settings }) {
    return entering<Entry>(
      context,
      editsTo(seen, settings).map((edit) => ({ type: 'settings', settings: edit })),
    );
  },
});

export const editCrew = define({
  name: 'edit_crew',
  input: v.strictObject({
    jobs: v.optional(v.array(JobSchema), []),
    resources: v.optional(v.array(ResourceSchema), []),
    seen: v.optional(
      v.strictObject({ job: v.optional(JobSchema), resource: v.optional(ResourceSchema) }),
      {},
    ),
    contacts: v.optional(
      v.array(v.tuple([CrewIdSchema, v.pipe(v.string(), v.maxLength(LONGEST.contact))])),
      [],
    ),
    remove: v.optional(v.array(CrewIdSchema), []),
  }),
  when: isOrganiser,
  run(context, { jobs, resources, seen, contacts, remove }) {
    const { scene } = context.decision;
    const sizeWith = (
      known: ReadonlyMap<string, unknown>,
      put: readonly { id: string }[],
    ): number => new Set([...known.keys(), ...put.map(({ id }) => id)]).size;
    if (sizeWith(scene.terms.jobs, jobs) > MOST.jobs) return TOO_MANY;
    if (sizeWith(scene.terms.resources, resources) > MOST.resources) return TOO_MANY;
    if (seen.job && !scene.terms.jobs.has(seen.job.id)) return REMOVED_MEANWHILE;
    if (seen.resource && !scene.terms.resources.has(seen.resource.id)) return REMOVED_MEANWHILE;
    const kept = <Row extends { id: string }>(all: ReadonlyMap<string, Row>): Row[] =>
      [...all.values()].filter(({ id }) => !remove.includes(id));
    const jobEdits = editsToRows(seen.job ? [seen.job] : kept(scene.terms.jobs), jobs, [
      'skills',
      'things',
    ]);
    const allJobs = [...kept(scene.terms.jobs), ...jobs];
    // A job can come after the thing that it asks for.
    const untyped =
      jobs.length > 0 && resources.length === 0
        ? kept(scene.terms.resources).filter(isUntyped)
        : [];
    const resourceEdits = editsToRows(
      seen.resource ? [seen.resource] : kept(scene.terms.resources),
      [...resources, ...untyped].map((each) => withTypeAsked(withCoarseBase(each), allJobs)),
      ['skills'],
    );
    const known = contactsIn(scene);
    const changed = [...contacts, ...remove.map((id) => [id, ''] as const)].filter(
      ([id, contact]) => contact !== (known.get(id) ?? ''),
    );
    return entering<Entry>(context, [
      ...inBatches(remove).map((ids): Entry => ({ type: 'remove', ids })),
      ...inBatches(jobEdits).map((put): Entry => ({ type: 'jobs', put })),
      ...inBatches(resourceEdits).map((put): Entry => ({ type: 'resources', put })),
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
