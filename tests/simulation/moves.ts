import type { DecisionPlan } from '@parley/domain/commands/decisions.ts';
import { standInsOf } from '@parley/domain/room/membership/absence.ts';
import type { Surroundings } from '@parley/client/session/executor.ts';
import { openRoomFile } from '@parley/client/replica/entering/room-files.ts';
import { visitRoom } from '@parley/client/replica/rooms.ts';
import { expect } from 'vitest';
import { unwrap } from '../support/replicas.ts';
import type { Friend } from '../support/group.ts';
import type { Phone, Town } from '../support/town.ts';
import type { Witness } from './witness.ts';
import { previewNeed } from '@parley/domain/view/need-preview.ts';
import { ENGLISH } from '@parley/domain/words/language.ts';

export interface Turn {
  readonly town: Town;
  readonly phone: Phone;
  readonly friend: Friend;
  readonly witness: Witness;
  pick<Item>(items: readonly Item[]): Item;
  chance(share: number): boolean;
}

/** Something that a person does. The room may refuse it, and that is no failure. */
export type Move = (turn: Turn) => Promise<unknown>;

/** By name, with how often each is drawn. */
export type Moves = Record<string, [weight: number, move: Move]>;

/** What a kind adds to the simulation. Each file in kinds/ has one as its default export. */
export interface KindStory {
  plan(): Promise<Partial<DecisionPlan>> | Partial<DecisionPlan>;
  readonly surroundings?: Partial<Surroundings>;
  /** Needs as people type them. With none, no need is stated. */
  readonly phrases: readonly string[];
  readonly moves: Moves;
  /** Throws if a device shows one of the kind's limits broken in silence. */
  check?(friend: Friend): void;
}

const anOption = ({ friend, pick }: Turn) => {
  const view = friend.view();
  const option = pick(view.ranked().slice(0, 4));
  return option === undefined ? 'none' : view.options.idAt(option);
};
const anOwnNeed = ({ friend, pick }: Turn) =>
  pick(friend.view().needs.filter(({ mine }) => mine))?.id ?? 'none';
const aProposal = ({ friend, pick, chance }: Turn) => {
  const open = friend.view().proposals.filter(({ stage }) => stage !== 'closed');
  // Most people rally to the first, or nothing would ever be agreed.
  return chance(0.8) ? open[0] : pick(open);
};

const stateAsPreviewed =
  (phrases: readonly string[]): Move =>
  async ({ friend, pick }) => {
    const [text, visibility] = [pick(phrases), pick(['shared', 'private'] as const)];
    const { chance, zone } = friend.session.surroundings;
    const preview = await previewNeed(friend.view(), text, {
      language: ENGLISH,
      visibility,
      now: chance.now(),
      zone,
    });
    const stated = await friend.tries('state_need', { text, visibility });
    // An agent that shares what may be a private need has only asked its person.
    if (preview.ok && stated.ok && !stated.value.staged)
      expect(friend.view().counts, `the preview of “${text}” is what follows`).toEqual(
        preview.value.counts,
      );
  };

const approve: Move = (turn) => {
  const proposal = aProposal(turn);
  const ballot = proposal?.ballot?.doubts.length ? turn.pick(['yes', 'no']) : undefined;
  if (ballot === 'yes') turn.witness.noteWaiver(turn.friend, proposal.digest);
  return turn.friend.tries('respond_to_proposal', {
    proposal: proposal?.id ?? 'none',
    response: 'approve',
    ...(ballot && { ballot }),
  });
};

const settle: Move = ({ friend }) =>
  friend.tries('lock_agreement', {
    proposal: friend.view().proposals.find(({ stage }) => stage === 'approved')?.id,
  });

const takeOffer: Move = async ({ friend, pick }) => {
  const { offers, counts, situation } = friend.view();
  const offer = pick(offers);
  const taken = await friend.tries('respond_to_offer', {
    offer: offer?.id ?? 'none',
    response: 'accept',
  });
  if (!taken.ok || situation !== 'impasse' || offer.change.to === 'writes') return;
  const gain = friend.view().counts.works - counts.works;
  if (offer.upTo) expect(gain, 'an offer’s bound holds').toBeLessThanOrEqual(offer.gain);
  else expect(gain, 'an offer brings what it said').toBe(offer.gain);
};

export function decisionMoves({ phrases }: KindStory): Moves {
  const ifPhrases = (weight: number) => (phrases.length > 0 ? weight : 0);
  return {
    'states a need': [ifPhrases(3), stateAsPreviewed(phrases)],
    'keeps a secret': [
      ifPhrases(1.5),
      async ({ friend, witness, chance }) => {
        const text = witness.newSecret(friend);
        return chance(0.5)
          ? friend.tries('state_need', { text, visibility: 'private' })
          : friend.agent('state_need', { text, visibility: 'private' });
      },
    ],
    'withdraws a need': [
      2,
      (turn) => turn.friend.tries('withdraw_need', { need: anOwnNeed(turn) }),
    ],
    'sets a need aside': [
      1,
      (turn) =>
        turn.friend.tries('set_need_aside', { need: anOwnNeed(turn), aside: turn.chance(0.7) }),
    ],
    'steps up': [1, (turn) => turn.friend.tries('step_up', { need: anOwnNeed(turn), rung: 'map' })],
    'takes an offer': [2, takeOffer],
    'is done': [2, ({ friend }) => friend.tries('set_ready')],
    'rules one out': [
      0.5,
      (turn) =>
        turn.friend.tries('rule_out_option', { option: anOption(turn), visibility: 'private' }),
    ],
    likes: [
      1,
      (turn) =>
        turn.friend.tries('like_option', {
          option: anOption(turn),
          visibility: turn.pick(['shared', 'private']),
        }),
    ],
    proposes: [
      3,
      (turn) =>
        turn.friend.tries('propose_option', {
          option: anOption(turn),
          anonymous: turn.chance(0.3),
        }),
    ],
    approves: [8, approve],
    'has everyone answer, and settles': [
      2,
      async (turn) => {
        const { town } = turn;
        for (const { friend } of town.phones)
          if (friend.session.state().tab?.view) await approve({ ...turn, friend });
        await town.pass(3000, 500);
        return settle(turn);
      },
    ],
    'objects or retracts': [
      1,
      (turn) =>
        turn.friend.tries('respond_to_proposal', {
          proposal: aProposal(turn)?.id ?? 'none',
          response: turn.pick(['object', 'retract']),
        }),
    ],
    'has an agent approve': [
      1,
      (turn) =>
        turn.friend.agent('respond_to_proposal', {
          proposal: aProposal(turn)?.id ?? 'none',
          response: 'approve',
        }),
    ],
    'goes ahead': [
      4,
      async (turn) => {
        const proposal = aProposal(turn);
        if (!proposal) return;
        await turn.friend.tries('go_ahead_unscreened', { proposal: proposal.id });
        await turn.friend.tries('pass_over', { proposal: proposal.id });
        if (turn.chance(0.2)) await turn.friend.tries('call_open_round', { proposal: proposal.id });
      },
    ],
    'says how they take part': [
      1,
      ({ friend, pick }) => friend.tries('set_part', { part: pick(['in', 'out', 'follows']) }),
    ],
    settles: [6, settle],
    reopens: [2, ({ friend }) => friend.tries('reopen_decision')],
  };
}

export const networkMoves: Moves = {
  'goes offline': [2, async ({ phone }) => phone.setOnline(false)],
  'comes online': [6, async ({ phone }) => phone.setOnline(true)],
  restarts: [2, ({ phone, witness }) => phone.restart().then(() => witness.watch(phone))],
  'finds the keeper wiped': [0.4, async ({ town }) => town.wire.store.rooms.clear()],
};

const MOST_PHONES = 7;

async function letIn({ town, witness }: Turn, name: string, link) {
  if (!link.ok || town.phones.length >= MOST_PHONES) return;
  await town.pass(1000);
  const phone = await town.join(name, link.value);
  if (phone) witness.watch(phone);
}

async function askForSeat(turn: Turn) {
  const { town, friend, witness } = turn;
  const link = await friend.replica.inviteFragment();
  const other = turn.pick(town.phones.filter((each) => each.friend.id !== friend.id));
  if (!link.ok || !other || town.phones.length >= MOST_PHONES) return;
  await town.pass(1000);
  const phone = town.addPhone(other.name);
  const asking = visitRoom(phone.device, link.value).then(async (visit) => {
    if (!visit.ok) return visit;
    const asked = await visit.value.askForSeat(other.friend.id);
    if (!asked.ok) await visit.value.close();
    return asked;
  });
  if (await phone.enter(asking)) witness.watch(phone);
}

async function restoreFromFile({ town, phone: old, friend, witness }: Turn) {
  if (town.phones.length >= MOST_PHONES || friend.replica.state().standing !== 'member') return;
  const file = unwrap(await town.until(friend.replica.exportFile('an invented passphrase')));
  const phone = town.addPhone(old.name);
  expect(await phone.enter(openRoomFile(phone.device, file, 'an invented passphrase'))).toBe(true);
  witness.watch(phone);
}

const anotherMember = ({ friend, town, pick }: Turn) =>
  pick(town.phones.filter((each) => each.friend.id !== friend.id))?.friend.id;
const say = ({ friend }: Turn, body) => friend.replica.append([body]);
const hasCompany = ({ friend }: Turn) =>
  [...friend.replica.state().ledger.members.values()].filter(({ goneBy }) => !goneBy).length > 2;

export const membershipMoves: Moves = {
  'invites a friend': [
    1,
    async (turn) =>
      letIn(
        turn,
        turn.pick(['Dev', 'Eva', 'Ben']),
        await turn.friend.replica.invite({ admits: turn.pick(['anyone', 'one-person']) }),
      ),
  ],
  'pairs a device': [
    0.7,
    async (turn) =>
      letIn(
        turn,
        turn.phone.name,
        await turn.friend.replica.invite({ admits: turn.pick(['own-device', 'own-agent']) }),
      ),
  ],
  'drops a device': [
    0.7,
    async (turn) => {
      const other = turn.town.phones.find(
        (each) => each !== turn.phone && each.friend.id === turn.friend.id,
      );
      return (
        other &&
        say(turn, { type: 'device.dropped', device: other.friend.replica.state().self.device })
      );
    },
  ],
  'removes someone': [
    1,
    async (turn) =>
      hasCompany(turn) && say(turn, { type: 'member.removed', member: anotherMember(turn) }),
  ],
  leaves: [0.2, async (turn) => hasCompany(turn) && say(turn, { type: 'member.left' })],
  'hands over': [
    0.7,
    (turn) => say(turn, { type: 'organiser.named', member: anotherMember(turn) }),
  ],
  'backs someone as organiser': [
    1,
    (turn) => say(turn, { type: 'organiser.backed', member: anotherMember(turn) }),
  ],
  'takes over as organiser': [1, (turn) => say(turn, { type: 'organiser.replaced' })],
  'asks for a seat from a new browser': [0.6, askForSeat],
  'answers a request for a seat': [
    2,
    (turn) =>
      say(turn, {
        type: turn.chance(0.8) ? 'seat.confirmed' : 'seat.declined',
        request: [...turn.friend.replica.state().ledger.roster.seatRequests.keys()].at(-1),
      }),
  ],
  'settles a stand-in, or shuts it out': [
    2,
    async (turn) => {
      const { roster } = turn.friend.replica.state().ledger;
      const standIn = turn.pick([...roster.seats.keys()].flatMap((id) => standInsOf(roster, id)));
      const type = turn.pick(['seat.settled', 'seat.undone']);
      return standIn && say(turn, { type, member: standIn.member, device: standIn.id });
    },
  ],
  'takes the role back': [0.5, (turn) => say(turn, { type: 'organiser.returned' })],
  'opens a room file on a wiped device': [0.3, restoreFromFile],
  'works the door': [
    0.7,
    (turn) => say(turn, { type: turn.pick(['door.closed', 'door.opened', 'door.opened']) }),
  ],
  'revokes a link': [
    0.5,
    (turn) =>
      say(turn, {
        type: 'invitation.revoked',
        invitation: turn.pick([...turn.friend.replica.state().ledger.roster.invitations.keys()]),
      }),
  ],
  'lets a week pass': [0.2, async ({ town }) => (town.weather.daysSkipped += 8)],
};

/** At their usual weights these seldom meet, so one run draws them far more often. */
export const claimMoves: Moves = {
  'confirms their own request for a seat': [
    5,
    async (turn) => {
      await askForSeat(turn);
      await turn.town.pass(2000);
      const request = [...turn.friend.replica.state().ledger.roster.seatRequests.keys()].at(-1);
      return say(turn, { type: 'seat.confirmed', request });
    },
  ],
  'has everyone’s backing and takes over': [
    10,
    async (turn) => {
      for (const { friend } of turn.town.phones)
        await friend.replica.append([{ type: 'organiser.backed', member: turn.friend.id }]);
      await turn.town.pass(2000);
      if (turn.chance(0.5)) turn.town.weather.daysSkipped += 1;
      return say(turn, { type: 'organiser.replaced' });
    },
  ],
  'answers for their own stand-in': [
    12,
    async (turn) => {
      const [standIn] = standInsOf(turn.friend.replica.state().ledger.roster, turn.friend.id);
      const type = turn.pick(['seat.settled', 'seat.undone']);
      return standIn && say(turn, { type, member: standIn.member, device: standIn.id });
    },
  ],
  'returns as organiser': [12, membershipMoves['takes the role back'][1]],
};
