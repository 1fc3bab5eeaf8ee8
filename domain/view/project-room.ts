import type { Kind } from '../decision/kind.ts';
import type { AnonymousEntry, Givens, Opening, Packs, Scene } from '../decision/scene.ts';
import { namelessIn } from '../privacy/shown.ts';
import type { DeviceId, MemberId } from '../records/ids.ts';
import { refuse, type Result } from '../result.ts';
import {
  currentRoster,
  standingOf,
  takingPartIn,
  termsAsAgreed,
  type Standing,
} from '../room/decisions/consent.ts';
import { agreementOf, lastAgreementOf } from '../room/decisions/decision.ts';
import { decisionRecordsIn, foldDecisions } from '../room/decisions/fold.ts';
import { parseOnce } from '../room/decisions/parse-once.ts';
import type { DeviceRole, Ledger, Slot } from '../room/ledger.ts';
import { NOW } from '../room/membership/roster.ts';
import { packIn } from '../room/packs.ts';
import { say } from '../words/phrase.ts';
import { privateNeedId } from './known-needs.ts';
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

export type Projector = (records: RoomRecords) => Promise<RoomView>;

/** Makes views of one room, and keeps what is costly to work out again. */
export function createProjector(library: Library, unbox?: Packs['unbox']): Projector {
  const worlds = new Map<string, { key: string; world: Result<object> }>();
  const kinds = new Map<string, Kind>();
  let folded: { ledger: Ledger; standings: Standing[] } | undefined;

  async function standingsOf(ledger: Ledger): Promise<Standing[]> {
    if (folded?.ledger === ledger) return folded.standings;
    const names = decisionRecordsIn(ledger).flatMap(({ body }) =>
      body.type === 'decision.open' ? [body.kind] : [],
    );
    for (const name of new Set(names)) {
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

  return async ({ ledger, slots, self }) => {
    const notes = personalNotesIn(slots);
    const decisions: DecisionTab[] = [];
    let givens: Givens = {};

    for (const standing of await standingsOf(ledger)) {
      const { id, title } = standing.decision;
      const kind = kinds.get(standing.decision.kind.name)!;
      const tab = { id, kind: kind.name, title };
      try {
        const anonymous = anonymousEntriesIn(slots, id, kind);
        const world = await worldOf(kind, standing, ledger, anonymous);
        if (!world.ok) {
          decisions.push({ ...tab, trouble: world });
          continue;
        }
        const own = kind.schemas.own && parseOnce(kind.schemas.own, notes.own.get(id));
        const scene: Scene = {
          decision: id,
          ledger,
          self: self.member,
          device: self.device,
          takingPart: agreementOf(standing.decision)?.takingPart ?? takingPartIn(standing),
          terms: standing.terms,
          agreedTerms: standing.agreedTerms,
          world: world.value,
          own,
          givens,
          anonymous,
        };
        const view = await projectDecision(kind, standing, scene, slots, notes);
        givens = { ...givens, ...handedOn(kind, standing, scene) };
        decisions.push({ ...tab, view });
      } catch (error) {
        // One decision that cannot be shown must not take the room's other decisions with it.
        const message = say('This decision could not be worked out: {cause}', {
          cause: String(error),
        });
        decisions.push({ ...tab, trouble: refuse('unreadable_decision', message) });
      }
    }
    return {
      ledger,
      slots,
      self: self.member,
      role: self.role,
      isOrganiser: ledger.roster.isOrganiser(self, NOW),
      decisions,
      givens,
      notes,
    };
  };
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
