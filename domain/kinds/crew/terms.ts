import { setIfUndefined } from 'lib0/map';
import * as v from 'valibot';
import { Edits, editSchema, isOvertaken, type Edit } from '../../decision/edits.ts';
import { ConfidedSchema, GrantSchema } from '../../privacy/confided.ts';
import type { Confided, Grant, Grants } from '../../privacy/confided.ts';
import { shortDigestOf } from '../../records/digest.ts';
import type { InvitationId, MemberId } from '../../records/ids.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import type { Counted, Ledger } from '../../room/ledger.ts';
import { CrewIdSchema, isVolunteer, JobSchema, keyOf, MOST, ResourceSchema } from './shapes.ts';
import { SettingsSchema, SpansSchema, usualSettings } from './shapes.ts';
import type { Job, Pair, Resource, Settings, Span } from './shapes.ts';

const [job, resource] = [CrewIdSchema, CrewIdSchema];
const grants = v.pipe(v.array(GrantSchema), v.maxLength(200));

/** Who speaks for a volunteer: whoever comes in by an invitation, or a member. */
export const TieSchema = v.object({
  invitation: v.optional(IdSchema),
  member: v.optional(IdSchema),
});
export type Tie = v.InferOutput<typeof TieSchema>;

export const EntrySchema = v.variant('type', [
  v.object({ type: v.literal('settings'), settings: editSchema(SettingsSchema) }),
  v.object({ type: v.literal('jobs'), put: v.array(editSchema(JobSchema)) }),
  v.object({ type: v.literal('resources'), put: v.array(editSchema(ResourceSchema)) }),
  v.object({ type: v.literal('remove'), ids: v.array(CrewIdSchema) }),
  v.object({ type: v.literal('contacts'), contacts: ConfidedSchema, grants }),
  v.object({ type: v.literal('grants'), grants }),
  v.object({ type: v.literal('tie'), resource, tie: TieSchema }),
  v.object({ type: v.literal('enlist'), volunteer: ResourceSchema }),
  v.object({ type: v.literal('out'), resource, isOut: v.boolean() }),
  v.object({ type: v.literal('hours'), resource, available: v.optional(SpansSchema) }),
  v.object({
    type: v.literal('private-hours'),
    resource,
    hours: ConfidedSchema,
    fits: ConfidedSchema,
    grants,
  }),
  v.object({ type: v.literal('fits'), resource, hours: IdSchema, fits: ConfidedSchema, grants }),
  v.object({
    type: v.literal('answer'),
    job,
    resource,
    answer: v.picklist(['yes', 'no', 'take']),
    stamp: IdSchema,
  }),
  v.object({
    type: v.literal('shown'),
    resource,
    on: v.array(v.tuple([job, IdSchema])),
    off: v.array(job),
  }),
  v.object({ type: v.literal('noted'), resource, jobs: v.array(job) }),
]);
export type Entry = v.InferOutput<typeof EntrySchema>;

/** What a volunteer has said of their own hours. It comes before what the organiser typed. */
export type Hours =
  | { readonly isPrivate: false; readonly available?: Span[] }
  /** `hours` is for the volunteer alone. `fits` tells the organiser which jobs lie within them. */
  | { readonly isPrivate: true; readonly hours: Confided; readonly fits: Confided };

export interface Answer {
  readonly isComing: boolean;
  /** The job's time and place as they were then. */
  readonly stamp: string;
  readonly isTheirOwn: boolean;
}

/** A shift as its volunteer last knew it. It outlasts the job, so that they can be told of that. */
export interface Known extends Pair {
  readonly as: Job;
  readonly stamp: string;
  readonly record: string;
}

/** A volunteer took an open place. */
export type Take = Pair & { readonly id: string };

export interface Terms {
  readonly settings: Settings;
  readonly jobs: ReadonlyMap<string, Job>;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly out: ReadonlySet<string>;
  readonly ties: ReadonlyMap<string, Tie>;
  readonly hours: ReadonlyMap<string, Hours>;
  /** By `keyOf`, like the takes, which are in the order they were made. */
  readonly answers: ReadonlyMap<string, Answer>;
  readonly takes: ReadonlyMap<string, Take>;
  readonly known: ReadonlyMap<string, Known>;
  /** The later come first, where two are about one volunteer. */
  readonly contacts: readonly Confided[];
  readonly grants: Grants;
  /** The records that had an effect. */
  readonly counted: ReadonlySet<string>;
}

/** An invitation for one person admits one, so no other member can come to match it. */
export function memberOf(tie: Tie | undefined, { roster }: Ledger): MemberId | undefined {
  const invitation = roster.invitations.get(tie?.invitation as InvitationId);
  if (invitation?.admits === 'one-person') return invitation.uses[0]?.member;
  return tie?.member as MemberId | undefined;
}

export function foldTerms(entries: readonly Counted<Entry>[], ledger: Ledger): Terms {
  const terms = {
    settings: usualSettings('UTC'),
    jobs: new Map<string, Job>(),
    resources: new Map<string, Resource>(),
    out: new Set<string>(),
    ties: new Map<string, Tie>(),
    hours: new Map<string, Hours>(),
    answers: new Map<string, Answer>(),
    takes: new Map<string, Take>(),
    known: new Map<string, Known>(),
    contacts: [] as Confided[],
    grants: new Map<string, (Grant & { by: MemberId })[]>(),
  };
  const { jobs, resources, out, ties, hours, answers, takes, known } = terms;

  const edits = new Edits(ledger);
  /** It stays in the trail, though a later word stands. */
  const isLate = (key: string, record: Counted<Entry>): boolean => !edits.wins(key, record);
  /** In step with `terms.contacts`. */
  const contactRecords: Counted<Entry>[] = [];

  function putAll<Row extends { id: string }>(
    record: Counted<Entry>,
    all: Map<string, Row>,
    put: readonly Edit<Row>[],
    schema: v.GenericSchema<unknown, Row>,
    most: number,
  ): true {
    for (const edit of put) {
      const key = `${record.body.type} ${edit.id}`;
      const row = edits.merge(key, all.get(edit.id), edit, record, (each) => v.is(schema, each));
      if (row && (all.has(edit.id) || all.size < most)) all.set(edit.id, row);
    }
    return true;
  }

  function know(pair: Pair, stamp: string, record: Counted<Entry>): void {
    const as = jobs.get(pair.job);
    if (as)
      known.set(keyOf(pair), {
        job: pair.job,
        resource: pair.resource,
        as,
        stamp,
        record: record.id,
      });
  }

  /** Once they are off a job, their yes must not count again if a later plan puts them back. */
  function forgetYes(key: string, record: Counted<Entry>): void {
    if (answers.get(key)?.isComing && !edits.isOvertaken(`answer ${key}`, record))
      answers.delete(key);
  }

  function applyOrganisers(record: Counted<Entry>): unknown {
    const { body } = record;
    switch (body.type) {
      case 'settings':
        return (terms.settings = edits.merge('settings', terms.settings, body.settings, record)!);
      case 'jobs':
        return putAll(record, jobs, body.put, JobSchema, MOST.jobs);
      case 'resources':
        return putAll(record, resources, body.put, ResourceSchema, MOST.resources);
      case 'remove':
        for (const id of body.ids)
          for (const each of [jobs, resources, out, ties, hours]) each.delete(id);
        // Importing the same name again gives the same id, and must not bring an old word back.
        for (const said of [answers, takes])
          for (const key of said.keys())
            if (key.split(' ').some((id) => body.ids.includes(id))) said.delete(key);
        for (const [key, { resource: id }] of known) if (body.ids.includes(id)) known.delete(key);
        return true;
      case 'contacts': {
        const at = contactRecords.findLastIndex((other) => isOvertaken(record, other, ledger)) + 1;
        contactRecords.splice(at, 0, record);
        return terms.contacts.splice(at, 0, body.contacts);
      }
      case 'tie':
        return (
          resources.has(body.resource) &&
          (isLate(`tie ${body.resource}`, record) || ties.set(body.resource, body.tie))
        );
      default:
        return false;
    }
  }

  function apply(record: Counted<Entry>): unknown {
    const { body, member, byOrganiser } = record;
    const isKnown = 'resource' in body && resources.has(body.resource);
    const isTheirOwn = isKnown && memberOf(ties.get(body.resource), ledger) === member;
    const mayAnswer = isTheirOwn || (isKnown && byOrganiser);
    switch (body.type) {
      case 'grants':
        return true;
      case 'enlist': {
        const { volunteer } = body;
        const isNew = volunteer.id === idOfMember(member) && !resources.has(volunteer.id);
        if (!isNew || !isVolunteer(volunteer) || resources.size >= MOST.resources) return false;
        resources.set(volunteer.id, volunteer);
        return ties.set(volunteer.id, { member });
      }
      case 'out':
        if (mayAnswer && isLate(`out ${body.resource}`, record)) return true;
        return mayAnswer && (body.isOut ? out.add(body.resource) : out.delete(body.resource));
      case 'hours':
        if (mayAnswer && isLate(`hours ${body.resource}`, record)) return true;
        return (
          mayAnswer && hours.set(body.resource, { isPrivate: false, available: body.available })
        );
      case 'private-hours':
        if (isTheirOwn && isLate(`hours ${body.resource}`, record)) return true;
        return (
          isTheirOwn &&
          hours.set(body.resource, { isPrivate: true, hours: body.hours, fits: body.fits })
        );
      case 'fits': {
        // A device that had not heard of newer hours must not bring the old ones back.
        const said = hours.get(body.resource);
        const isCurrent = isTheirOwn && said?.isPrivate && said.hours.key === body.hours;
        return isCurrent && hours.set(body.resource, { ...said, fits: body.fits });
      }
      case 'answer': {
        if (!mayAnswer || !jobs.has(body.job)) return false;
        const key = keyOf(body);
        if (isLate(`answer ${key}`, record)) return true;
        if (body.answer !== 'yes') takes.delete(key);
        if (body.answer === 'take' && takes.size < MOST.takes)
          takes.set(key, { job: body.job, resource: body.resource, id: record.id.slice(0, 12) });
        if (body.answer === 'no') known.delete(key);
        else know(body, body.stamp, record);
        return answers.set(key, { isComing: body.answer !== 'no', stamp: body.stamp, isTheirOwn });
      }
      case 'shown':
        if (!isTheirOwn) return false;
        for (const [id, stamp] of body.on) {
          const pair = { job: id, resource: body.resource };
          if (!known.has(keyOf(pair))) know(pair, stamp, record);
        }
        for (const id of body.off) forgetYes(keyOf({ job: id, resource: body.resource }), record);
        return true;
      case 'noted':
        for (const id of mayAnswer ? body.jobs : []) {
          const key = keyOf({ job: id, resource: body.resource });
          known.delete(key);
          forgetYes(key, record);
        }
        return mayAnswer;
      default:
        return byOrganiser && applyOrganisers(record);
    }
  }

  const counted = new Set<string>();
  for (const entry of entries) {
    // No agent edits the crew or anyone's availability, whatever it signs.
    if (entry.role !== 'person' || entry.throughAgent || !apply(entry)) continue;
    counted.add(entry.id);
    for (const grant of 'grants' in entry.body ? entry.body.grants : [])
      setIfUndefined(terms.grants, grant.key, (): (Grant & { by: MemberId })[] => []).push({
        ...grant,
        by: entry.member,
      });
  }
  return { ...terms, counted };
}

export function idOfMember(member: MemberId): string {
  return shortDigestOf(member).slice(0, 12);
}

/** What a plan is judged by. Contacts, links and confirmations are no part of it. */
export function judgedBy(terms: Terms): unknown {
  const { settings, jobs, resources, out, hours, answers, takes } = terms;
  return [
    settings,
    [...jobs.values()],
    [...resources.values()],
    [...out].sort(),
    [...hours].map(([id, said]) => [id, said.isPrivate ? said.fits.key : said.available]),
    [...answers].flatMap(([key, { isComing }]) => (isComing ? [] : [key])).sort(),
    [...takes.values()],
  ];
}
