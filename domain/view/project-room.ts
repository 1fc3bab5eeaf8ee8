import type { Kind } from '../decision/kind.ts';
import type { AnonymousEntry, Givens, Opening, Packs, Scene } from '../decision/scene.ts';
import { namelessIn } from '../privacy/shown.ts';
import type { DeviceId, MemberId } from '../records/ids.ts';
import { ok, refuse, type Refusal, type Result } from '../result.ts';
import { DecisionBodySchema } from '../room/decisions/bodies.ts';
import {
  currentRoster,
  standingOf,
  takingPartIn,
  termsAsAgreed,
  type Standing,
} from '../room/decisions/consent.ts';
import { agreementOf, lastAgreementOf } from '../room/decisions/decision.ts';
import { foldDecisions } from '../room/decisions/fold.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { DeviceRole, Ledger, Slot } from '../room/ledger.ts';
import { NOW } from '../room/membership/roster.ts';
import { packIn } from '../room/packs.ts';
import { sharedStart } from '../room/resuming/resumable-fold.ts';
import { say } from '../words/phrase.ts';
import { privateNeedId } from './known-needs.ts';
import { withLaterTime } from './later-time.ts';
import { personalNotesIn } from './personal-notes.ts';
import { projectDecision } from './project-decision.ts';
import type { DecisionTab, RoomView } from './room-view.ts';

/** What a device holds of a room. */
export interface RoomRecords {
  readonly ledger: Ledger;
  readonly slots: readonly Slot[];
  readonly self: {
    readonly member: MemberId;
    readonly device: DeviceId;
    readonly role: DeviceRole;
  };
}

/** What ships with the app. */
export interface Library {
  kind(name: string): Promise<Kind | undefined>;
  /** The invented sample of a kind whose own `open` does not hold one. */
  sample?(kind: string, now: number, zone: string): Promise<Opening | undefined>;
  pack(hash: string): Promise<Result<Uint8Array> | undefined>;
}

/** One decision's scene, and what its agreement hands on. */
interface Link {
  readonly scene: Result<Scene>;
  readonly gives?: Givens;
}

export type Projector = (records: RoomRecords, now: number) => Promise<RoomView>;

/** Makes views of one room, and keeps what is costly to work out again. */
export function createProjector(library: Library, unbox?: Packs['unbox'], zone = 'UTC'): Projector {
  const worlds = new Map<string, { key: string; world: Result<object> }>();
  const kinds = new Map<string, Kind>();
  const kindNames = new Set<string>();
  let folded: { ledger: Ledger; standings: Standing[] } | undefined;

  async function standingsOf(ledger: Ledger): Promise<Standing[]> {
    if (folded?.ledger === ledger) return folded.standings;
    const { records } = ledger;
    for (const { body } of records.slice(sharedStart(records, folded?.ledger.records ?? []))) {
      const opening = body.type === 'decision.open' && parseOnce(DecisionBodySchema, body);
      if (opening && opening.type === 'decision.open') kindNames.add(opening.kind);
    }
    for (const name of kindNames) {
      const kind = kinds.get(name) ?? (await library.kind(name));
      if (kind) kinds.set(name, kind);
    }
    const decisions = foldDecisions(ledger, new Map(kinds));
    const roster = currentRoster(ledger);
    folded = {
      ledger,
      standings: decisions.map((each) => standingOf(each, decisions, ledger, roster)),
    };
    return folded.standings;
  }

  async function worldOf(
    kind: Kind,
    { decision, terms }: Standing,
    ledger: Ledger,
    anonymous: readonly AnonymousEntry[],
  ): Promise<Result<object>> {
    const key = kind.worldKey(terms, anonymous);
    const before = worlds.get(decision.id);
    if (before?.key === key && before.world.ok) return before.world;
    const world = await kind.loadWorld(
      terms,
      {
        read: async (hash) => (await library.pack(hash)) ?? packIn(ledger, hash),
        unbox,
      },
      anonymous,
    );
    worlds.set(decision.id, { key, world });
    return world;
  }

  return async ({ ledger, slots, self }, now) => {
    const notes = personalNotesIn(slots);
    const standings = await standingsOf(ledger);
    const kindOf = ({ decision }: Standing): Kind => kinds.get(decision.kind.name)!;

    async function linkOf(standing: Standing, givens: Givens): Promise<Link> {
      const [kind, { id }] = [kindOf(standing), standing.decision];
      const anonymous = anonymousEntriesIn(slots, id, kind);
      const world = await worldOf(kind, standing, ledger, anonymous);
      if (!world.ok) return { scene: world };
      const scene: Scene = {
        decision: id,
        ledger,
        self: self.member,
        device: self.device,
        now,
        takingPart: agreementOf(standing.decision)?.takingPart ?? takingPartIn(standing),
        terms: standing.terms,
        agreedTerms: standing.agreedTerms,
        world: world.value,
        own: kind.schemas.own && parseOnce(kind.schemas.own, notes.own.get(id)),
        givens,
        anonymous,
      };
      return { scene: ok(scene), gives: handedOn(kind, standing, scene) };
    }

    const chain: Link[] = [];
    let givens: Givens = {};
    for (const standing of standings) {
      const link = await linkOf(standing, givens).catch((error) => ({ scene: unreadable(error) }));
      chain.push(link);
      givens = { ...givens, ...chain.at(-1)!.gives };
    }

    const decisions: DecisionTab[] = [];
    for (const [at, standing] of standings.entries()) {
      const [kind, { scene }, { id, title }] = [kindOf(standing), chain[at]!, standing.decision];
      const tab = { id, kind: kind.name, title };
      if (!scene.ok) {
        decisions.push({ ...tab, trouble: scene });
        continue;
      }
      const later = chain.slice(at + 1).map(({ gives }) => gives);
      const timed = kind.takesLaterTime ? withLaterTime(scene.value, standing, later) : scene.value;
      try {
        decisions.push({
          ...tab,
          view: await projectDecision(kind, standing, timed, slots, notes),
        });
      } catch (error) {
        decisions.push({ ...tab, trouble: unreadable(error) });
      }
    }
    return {
      ledger,
      slots,
      self: self.member,
      role: self.role,
      zone,
      isConnector: ledger.roster.isConnector(ledger.roster.deviceOf(self)),
      isOrganiser: ledger.roster.isOrganiser(self, NOW),
      decisions,
      givens,
      notes,
    };
  };
}

/** One decision that cannot be shown must not take the room's other decisions with it. */
function unreadable(error: unknown): Refusal {
  const message = say('This decision could not be worked out: {cause}', { cause: String(error) });
  return refuse('unreadable_decision', message);
}

function handedOn(
  { gives }: Kind,
  { decision, agreedTerms }: Standing,
  scene: Scene,
): Givens | undefined {
  const agreement = lastAgreementOf(decision);
  if (!agreement || !gives) return undefined;
  const terms = agreedTerms ?? termsAsAgreed(decision, agreement, scene.ledger);
  return gives(agreement.content, { ...scene, agreedTerms: terms });
}

function anonymousEntriesIn(
  slots: readonly Slot[],
  decision: string,
  kind: Kind,
): AnonymousEntry[] {
  return namelessIn(
    slots,
    decision,
  )('entry').flatMap(({ slot, shown }) => {
    const entry = parseOnce(kind.schemas.entry, shown.entry);
    return entry === undefined
      ? []
      : [{ id: privateNeedId(slot), entry, mine: slot.own !== undefined }];
  });
}
