import { commandsFor } from '@parley/domain/kinds/list.ts';
import { placeKind } from '@parley/domain/kinds/place/kind.ts';
import { dueEffects } from '@parley/domain/privacy/disclose.ts';
import { dueToBallots } from '@parley/domain/privacy/due.ts';
import { ok } from '@parley/domain/result.ts';
import { createProjector } from '@parley/domain/view/project-room.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';
import * as v from 'valibot';
import { unwrap } from '../../support/replicas.ts';
import type { Area, City, CommonNeed } from './cities.ts';

const COMMANDS = await commandsFor(placeKind);

export type PaperRoom = ReturnType<typeof paperRoom>;

/**
 * The real commands, fold and projection over records held in a list, without keys or a network.
 * The first member is the organiser, and a device does nothing unless its member is visiting.
 */
export function paperRoom(city: City, { area, random }: Area, organiser: string) {
  const terms = { ...city.scene.terms, area };
  const kind = {
    ...placeKind,
    foldTerms: () => terms,
    loadWorld: async () => ok(city.scene.world),
  };
  const project = createProjector({ kind: async () => kind, pack: async () => undefined } as any);
  const chance = {
    now: () => 0,
    randomBytes: (length) => Uint8Array.from({ length }, () => random() * 256),
  };
  const slots = new Map<string, any>();
  let ledger: any = {
    members: new Map(),
    organiser,
    records: [],
    roster: {
      isOrganiser: ({ member }) => member === organiser,
      deviceOf: ({ device }) => device,
      isConnector: () => false,
    },
    organiserAt: () => organiser,
    sees: (later, earlier) => Number(earlier) < Number(later),
    showsConsent: () => true,
  };

  function write(member: string, { records = [], slots: writes = [] }: any) {
    for (const body of records) {
      const author = { member, device: member, role: 'person', byOrganiser: member === organiser };
      const record = { ...author, id: `${ledger.records.length}`, version: 2, at: 0, body };
      ledger = { ...ledger, records: [...ledger.records, record] };
    }
    for (const { name, shown, kept } of writes) {
      const key = `${member} ${name}`;
      const versions = [...(slots.get(key)?.mine.own.kept ?? []), { value: kept, role: 'person' }];
      const theirs = { key, shown };
      slots.set(key, { member, theirs, mine: { ...theirs, own: { name, kept: versions } } });
    }
    return records.length + writes.length > 0;
  }

  async function seenBy(member: string) {
    const visible = [...slots.values()].map((slot) =>
      slot.member === member ? slot.mine : slot.theirs,
    );
    const room = await project(
      {
        ledger,
        slots: visible,
        self: { member, device: member, role: 'person' },
      } as any,
      0,
    );
    return { room, decision: room.decisions[0].view! };
  }

  /** What the member's device does by itself while the page is open. */
  async function visit(member: string) {
    if (!ledger.members.has(member)) {
      ledger.members.set(member, {
        id: member,
        name: member,
        joinedBy: `${ledger.records.length}`,
      });
      write(member, { records: [{ type: 'member.joined', name: member }] });
      if (member === organiser)
        write(member, {
          records: [{ type: 'decision.open', decision: 'dinner', kind: 'place', title: 'Dinner' }],
        });
    }
    for (;;) {
      const { room, decision } = await seenBy(member);
      if (write(member, { slots: await dueEffects(room) })) continue;
      if (!write(member, dueToBallots(decision, true, 0))) return decision;
    }
  }

  async function does(member: string, name: string, input: object = {}) {
    const command = COMMANDS.find((each) => each.name === name)!;
    const context = {
      ...(await seenBy(member)),
      caller: 'person',
      chance,
      language: ENGLISH,
      proveConsent: async () => ok(undefined),
    };
    write(member, unwrap(await command.run(context as any, v.parse(command.input, input))));
    return visit(member);
  }

  return {
    seenBy,
    visit,
    does,
    needs: (member: string, { rule }: CommonNeed, visibility: 'shared' | 'private') =>
      does(member, 'state_need', { rule, visibility }),
    /** Proposes the first of their shortlist that they could propose. */
    async proposes(member: string) {
      const { shortlist, ranked, options } = await visit(member);
      const [option] = [...shortlist().map((each) => each.option), ...ranked()].filter((each) =>
        ranked().includes(each),
      );
      await does(member, 'propose_option', { option: options.idAt(option) });
      return option;
    },
    /** Answers the newest proposal, and waives no need that the place is not known to meet. */
    async answers(member: string) {
      const proposal = (await visit(member)).proposals.at(-1)!.id;
      return does(member, 'respond_to_proposal', { proposal, response: 'approve', ballot: 'no' });
    },
  };
}
