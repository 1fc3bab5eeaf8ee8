import * as v from 'valibot';
import { suggestingEntries, type EntryList } from '../../../commands/agent/suggest-entries.ts';
import { suggestingSettings } from '../../../commands/agent/suggest-settings.ts';
import { perform } from '../../../commands/perform.ts';
import { ok } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { hoursImporter, type Hours } from '../files/read-hours.ts';
import { jobsImporter } from '../files/read-jobs.ts';
import { resourcesImporter, type Signup } from '../files/read-resources.ts';
import type { Calendar } from '../files/read-times.ts';
import { eventDays, volunteersOf } from '../plan/brief.ts';
import { contactsIn } from '../secrets.ts';
import { isVolunteer, ResourceSchema, SettingsSchema, type Job } from '../shapes.ts';
import type { CrewScene, CrewTypes } from '../types.ts';
import { setHours } from './answers.ts';
import { editCrew, isOrganiser, setCrew } from './edits.ts';

const WHEN = 'available (2027-05-15 09:00-13:00, several parted by commas)';

const calendarIn = (scene: CrewScene): Calendar => ({
  zone: scene.terms.settings.zone,
  days: eventDays(scene),
});

const JOBS: EntryList<CrewTypes, Job> = {
  columns: 'job, date, start, end, people, place, skills, things, essential',
  question: (count) => say('Add {count} job?|Add {count} jobs?', { count }),
  when: isOrganiser,
  importerIn: ({ decision: { scene } }) =>
    jobsImporter(calendarIn(scene), [...scene.terms.jobs.values()]),
  save: (context, jobs) => perform(context, editCrew, { jobs }),
};

function signups(
  what: 'volunteers' | 'things',
): Pick<EntryList<CrewTypes, Signup>, 'when' | 'importerIn' | 'save'> {
  return {
    when: isOrganiser,
    importerIn: ({ decision: { scene } }) =>
      resourcesImporter(
        what,
        calendarIn(scene),
        [...scene.terms.resources.values()],
        contactsIn(scene),
      ),
    save: (context, rows) => perform(context, editCrew, editFor(rows)),
  };
}

export function editFor(rows: readonly Signup[]): v.InferInput<typeof editCrew.input> {
  return {
    resources: rows.map((signup) => v.parse(ResourceSchema, signup)),
    contacts: rows.flatMap(({ id, contact }): [string, string][] =>
      contact === undefined ? [] : [[id, contact]],
    ),
  };
}

const VOLUNTEERS: EntryList<CrewTypes, Signup> = {
  ...signups('volunteers'),
  columns: `name, ${WHEN}, skills, max hours, phone, email`,
  question: (count) => say('Add {count} volunteer?|Add {count} volunteers?', { count }),
};

const THINGS: EntryList<CrewTypes, Signup> = {
  ...signups('things'),
  columns: 'name, type, quantity, capacity, licence, available',
  question: (count) => say('Add {count} thing?|Add {count} things?', { count }),
};

const HOURS: EntryList<CrewTypes, Hours> = {
  columns: `${WHEN}, private. They are your person’s own`,
  question: () => say('Set the hours that you can help?'),
  when: ({ decision: { scene } }) => volunteersOf(scene, scene.self).length > 0,
  importerIn: ({ decision: { scene } }) =>
    hoursImporter(calendarIn(scene), volunteersOf(scene, scene.self)[0]!),
  save: (context, rows) =>
    perform(
      context,
      setHours,
      ...rows.map(({ id, available, isPrivate }) => ({ resource: id, available, isPrivate })),
    ),
};

export const suggestCrewEntries = suggestingEntries(
  { jobs: JOBS, volunteers: VOLUNTEERS, things: THINGS, hours: HOURS },
  (_, { room, decision }) => {
    const { jobs, resources } = decision.scene.terms;
    return room.isOrganiser && (jobs.size === 0 || ![...resources.values()].some(isVolunteer));
  },
);

export const suggestCrewSettings = suggestingSettings<CrewTypes>()({
  input: v.strictObject({
    zone: v.optional(v.pipe(SettingsSchema.entries.zone, v.description('Such as Europe/Berlin.'))),
    transferMinutes: v.optional(
      v.pipe(
        SettingsSchema.entries.transferMinutes,
        v.description('From one job’s place to another’s.'),
      ),
    ),
  }),
  when: isOrganiser,
  change: async (context, given) =>
    ok({
      lines: [
        given.zone && say('Time zone: {zone}.', { zone: given.zone }),
        given.transferMinutes !== undefined &&
          say('From one place to the next: {time}.', { time: { minutes: given.transferMinutes } }),
      ],
      outcomes: [
        await perform(context, setCrew, {
          settings: { ...context.decision.scene.terms.settings, ...given },
        }),
      ],
    }),
});
