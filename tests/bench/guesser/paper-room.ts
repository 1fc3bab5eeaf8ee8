import { addNeeds } from '@parley/domain/commands/needs/need-writes.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { dueEffects } from '@parley/domain/privacy/disclose.ts';
import { newDecision } from '@parley/domain/room/decisions/apply.ts';
import { personalNotesIn } from '@parley/domain/view/personal-notes.ts';
import { projectDecision } from '@parley/domain/view/project-decision.ts';
import { unwrap } from '../../support/replicas.ts';
import { scene, type CommonNeed } from './berlin.ts';

/** The real projection and disclosure over slots held in a list, without keys or a network. */
export function paperRoom(area, random: () => number) {
  const terms = { ...scene.terms, area };
  const standing: any = {
    decision: newDecision('', placeKind, ''),
    terms,
    members: [],
    leaving: [],
    earlier: [],
  };
  standing.decision.id = 'dinner';
  const chance = {
    now: () => 0,
    randomBytes: (length) => Uint8Array.from({ length }, () => random() * 256),
  };
  const slots = new Map<string, any>();

  async function seenBy(viewer: string) {
    const visible = [...slots.values()].map(({ owner, own, ...slot }) =>
      owner === viewer ? { ...slot, own } : slot,
    );
    const decision = await projectDecision(
      standing,
      { ...scene, terms },
      visible,
      personalNotesIn([]),
    );
    return { decision, room: { decisions: [{ view: decision }] }, chance } as any;
  }

  function write(owner: string, writes) {
    for (const { name, shown, kept } of writes) {
      const versions = [...(slots.get(name)?.own.kept ?? []), { value: kept, role: 'person' }];
      slots.set(name, { key: name, shown, owner, own: { name, kept: versions } });
    }
    return writes.length > 0;
  }

  /** The owner's device is online, with no other, for as long as it has something to say. */
  async function visit(owner: string) {
    while (write(owner, await dueEffects((await seenBy(owner)).room)));
  }

  return {
    visit,
    async state(owner: string, { text, rule }: CommonNeed) {
      const draft = { text, test: { by: 'rule', rule }, required: true } as const;
      write(owner, unwrap(await addNeeds(await seenBy(owner), [draft], 'private')).slots);
      await visit(owner);
    },
    onlooker: async () => (await seenBy('')).decision,
  };
}
