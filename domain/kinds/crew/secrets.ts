import * as v from 'valibot';
import type { Chance } from '../../chance.ts';
import { confide, grantsDue, openConfided } from '../../privacy/confided.ts';
import type { Confided, Grant, Opened, Readers } from '../../privacy/confided.ts';
import type { MemberId } from '../../records/ids.ts';
import { inBatches } from '../../decision/entries.ts';
import type { Packs } from '../../decision/scene.ts';
import { briefIn, liesWithin, spanKey, volunteersOf } from './plan/brief.ts';
import { CrewIdSchema, SpansSchema, type Span } from './shapes.ts';
import { memberOf, type Entry, type Terms } from './terms.ts';
import type { CrewScene, Secrets } from './types.ts';

/** Each takes some milliseconds, so a handover of many goes in turns. */
const GRANTS_AT_ONCE = 20;

const alone = (members: readonly MemberId[]): Readers => ({ members, withAgents: false });
/** An organiser's agent solves for them, so it must know which jobs fit whom. */
const andAgents = (members: readonly MemberId[]): Readers => ({ members, withAgents: true });

const ContactsSchema = v.array(v.tuple([CrewIdSchema, v.string()]));
/** Every job's time, by `spanKey`, so that its length says nothing. */
const FitsSchema = v.array(v.tuple([v.string(), v.boolean()]));

export async function openSecrets(terms: Terms, { unbox }: Packs): Promise<Secrets> {
  const open = <Value>(
    schema: v.GenericSchema<unknown, Value>,
    confided: Confided,
  ): Promise<Opened<Value> | undefined> => openConfided(schema, confided, terms.grants, unbox);
  const contacts = await Promise.all(terms.contacts.map((each) => open(ContactsSchema, each)));
  const hours = new Map<string, Opened<Span[]>>();
  const fits = new Map<string, Opened<[string, boolean][]>>();
  for (const [id, said] of terms.hours) {
    if (!said.isPrivate) continue;
    const [own, told] = [await open(SpansSchema, said.hours), await open(FitsSchema, said.fits)];
    if (own) hours.set(id, own);
    if (told) fits.set(id, told);
  }
  return { contacts: contacts.filter((each) => each !== undefined), hours, fits };
}

/** By volunteer. Empty for all but the organiser. */
export function contactsIn({ world, ledger, self }: CrewScene): ReadonlyMap<string, string> {
  const batches = ledger.organiser === self ? world.secrets.contacts : [];
  return new Map(batches.toReversed().flatMap(({ value }) => value));
}

export function contactEntries(
  contacts: readonly (readonly [string, string])[],
  scene: CrewScene,
  chance: Chance,
): Entry[] {
  return inBatches(contacts).map((batch) => {
    const { confided, grants } = confide(batch, alone([scene.ledger.organiser]), scene, chance);
    return { type: 'contacts', contacts: confided, grants };
  });
}

export function privateHoursEntry(
  resource: string,
  available: readonly Span[],
  scene: CrewScene,
  chance: Chance,
): Entry {
  const { ledger, self } = scene;
  const hours = confide(available, alone([self]), scene, chance);
  const fits = confide(
    fitsOf(available, scene),
    andAgents([self, ledger.organiser]),
    scene,
    chance,
  );
  const grants = [...hours.grants, ...fits.grants];
  return { type: 'private-hours', resource, hours: hours.confided, fits: fits.confided, grants };
}

function fitsOf(available: readonly Span[], scene: CrewScene): [string, boolean][] {
  const spans = [...briefIn(scene).jobs.values()].flatMap(({ when }) => when ?? []);
  return [...new Map(spans.map((span) => [spanKey(span), liesWithin(span, available)]))];
}

/** Answers for jobs that are new or have moved, and keys for devices that are new to a secret. */
export function dueEntries(scene: CrewScene, chance: Chance): Entry[] {
  const { ledger, self, terms, world } = scene;
  const entries: Entry[] = [];
  for (const { id } of volunteersOf(scene, self)) {
    const [said, own] = [terms.hours.get(id), world.secrets.hours.get(id)];
    const told = new Map(world.secrets.fits.get(id)?.value);
    const fits = own && fitsOf(own.value, scene);
    if (!said?.isPrivate || !fits || fits.every(([span]) => told.has(span))) continue;
    const { confided, grants } = confide(fits, andAgents([self, ledger.organiser]), scene, chance);
    entries.push({ type: 'fits', resource: id, hours: said.hours.key, fits: confided, grants });
  }

  const grants: Grant[] = [];
  for (const [opened, readers] of readersOfSecrets(scene)) {
    if (grants.length >= GRANTS_AT_ONCE) break;
    grants.push(...grantsDue(opened, readers, { ledger, self, grants: terms.grants }, chance));
  }
  return grants.length > 0 ? [...entries, { type: 'grants', grants }] : entries;
}

function* readersOfSecrets(scene: CrewScene): Generator<[Opened, Readers]> {
  const { ledger, self, terms, world } = scene;
  const own = (id: string): MemberId[] =>
    memberOf(terms.ties.get(id), ledger) === self ? [self] : [];
  for (const opened of world.secrets.contacts) yield [opened, alone([ledger.organiser])];
  for (const [id, opened] of world.secrets.hours) yield [opened, alone(own(id))];
  for (const [id, opened] of world.secrets.fits)
    yield [opened, andAgents([ledger.organiser, ...own(id)])];
}
