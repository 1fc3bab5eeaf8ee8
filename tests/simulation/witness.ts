import { isSlot, readRoomRecord } from '@parley/client/replica/channels/room-channel.ts';
import { positionsOf } from '@parley/domain/eligibility/bitset.ts';
import { verdictAt } from '@parley/domain/eligibility/verdicts.ts';
import { canonical, digestOf, digestOfBytes } from '@parley/domain/records/digest.ts';
import { isAboutMembership } from '@parley/domain/room/membership/bodies.ts';
import { expect } from 'vitest';
import type { Friend } from '../support/group.ts';
import type { Phone, Town } from '../support/town.ts';
import { createConsentWitness } from './consent-witness.ts';

/** The text of every need that the rogue peer makes up. */
export const FORGED = 'forged';

export type Witness = ReturnType<typeof createWitness>;

const SECRET = 'quuxsecret';
const holds = (bytes: Uint8Array, text: string) =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(text);
const stateOf = (phone: Phone) => phone.friend.replica.state();

/** What is the same for everyone: nothing that depends on who is looking. */
function sharedStateOf({ session, replica }: Friend) {
  const { ledger } = replica.state();
  const decisions = session.state().room.decisions.map(({ view }) => ({
    round: view?.round,
    entries: view?.folded.entries.map(({ id }) => id),
    draw: [view?.draw?.record, [...(view?.privatelyOut ?? [])]],
    options: view?.options.edition,
    needs: view?.allNeeds.map(({ id, publicly }) => [
      id,
      digestOfBytes(new Uint8Array(publicly.verdicts.out.buffer)),
    ]),
    proposals: view?.proposals.map(({ id, digest, stage, consent }) => [
      id,
      digest,
      stage,
      consent.awaited,
    ]),
    agreement: view?.agreement?.record,
  }));
  return {
    members: [...ledger.members.values()],
    organiser: ledger.organiser,
    order: ledger.records.map(({ id }) => id),
    decisions,
  };
}

/** Notes what really happened, apart from the code under test, and holds every device to it. */
export function createWitness(town: Town) {
  const saved: { id: string; phone: Phone }[] = [];
  const consents = new Set<string>();
  const secrets = new Map<string, string>();
  const sharedStates = new Map<string, unknown>();
  const framesRead = { count: 0, slots: new Set<string>() };
  const seen = {
    agreements: new Set<string>(),
    shutOut: new Set<Phone>(),
    anonymous: framesRead.slots,
  };
  const consent = createConsentWitness(town);
  const isIn = (phone: Phone) => stateOf(phone).standing === 'member';

  function sameRecordsSameState(phone: Phone) {
    const { ledger, slots } = stateOf(phone);
    const records = digestOf([
      ledger.records.map(({ id }) => id).sort(),
      slots.map(({ key, shown }) => [key, shown]),
    ]);
    const state = sharedStateOf(phone.friend);
    if (!sharedStates.has(records)) sharedStates.set(records, state);
    expect(state, 'the same records give the same state').toEqual(sharedStates.get(records));
  }

  function everyDecisionIsWorkedOut({ friend }: Phone) {
    const troubles = friend.session.state().room.decisions.map(({ trouble }) => trouble);
    expect(troubles.filter((each) => each?.code === 'unreadable_decision')).toEqual([]);
  }

  function nothingSavedIsLost(phone: Phone) {
    const held = new Set(
      stateOf(phone)
        .ledger.roster.history.ordered()
        .map(({ id }) => id),
    );
    const lost = saved.filter((each) => each.phone === phone && !held.has(each.id));
    expect(
      lost.map(({ id }) => id),
      'nothing saved is lost',
    ).toEqual([]);
  }

  function onlyMembersCount(phone: Phone) {
    const { ledger } = stateOf(phone);
    const owners = new Map(town.phones.map((each) => [stateOf(each).self.device, each.friend.id]));
    const wrong = ledger.records.filter(({ id, member, device, body }) => {
      const { goneBy } = ledger.members.get(member);
      // A leave spares what another member had built on before hearing of it.
      const isSpared =
        ledger.records.some((cut) => cut.id === goneBy && cut.body.type === 'member.left') &&
        ledger.records.some(
          (other) =>
            other.member !== member && ledger.sees(other.id, id) && !ledger.sees(other.id, goneBy),
        );
      const isAfterLeaving =
        goneBy &&
        id !== goneBy &&
        !isAboutMembership(body) &&
        !ledger.sees(goneBy, id) &&
        !isSpared;
      // A device that has not heard of a removal cannot tell that a backdated record is one.
      const isForged =
        body.text === FORGED &&
        !town.phones.some((each) => each.friend.id === member && !isIn(each));
      return owners.get(device) !== member || isAfterLeaving || isForged;
    });
    expect(wrong, 'only members’ records count').toEqual([]);
  }

  function agreementsHaveConsent({ friend }: Phone) {
    const { ledger } = friend.replica.state();
    for (const { view } of friend.session.state().room.decisions) {
      // Where nothing is settled as a whole, each approved change is an agreement.
      for (const { id, body } of view?.kind.process.settles === false ? view.folded.accepted : [])
        if (body.type === 'proposal.approve') seen.agreements.add(id);
      const agreement = view?.agreement;
      if (!agreement) continue;
      seen.agreements.add(agreement.record);
      expect(agreement.approvedBy.length).toBeGreaterThan(0);
      for (const member of agreement.approvedBy)
        expect(consents, 'a person approved this digest').toContain(
          `${member} ${agreement.digest}`,
        );
      const excused = [...agreement.followed, ...agreement.passedOver];
      const hadJoined = (member) =>
        ledger.sees(agreement.record, ledger.members.get(member).joinedBy);
      const everOut = (member) => consents.has(`${member} out`);
      const unheard = agreement.proposed.consent.required.filter(
        (member) =>
          hadJoined(member) &&
          !agreement.approvedBy.includes(member) &&
          !excused.includes(member) &&
          !everOut(member),
      );
      if (view.kind.approval.passesOverSilence && view.kind.name !== 'time')
        expect(unheard, 'nobody is left out unsaid').toEqual([]);
    }
  }

  function clearedIsTrue(phone: Phone) {
    const view = phone.friend.session.state().tab?.view;
    const own = view?.needs.filter(
      ({ mine, required, aside, source }) =>
        mine && required && !aside && source.effect?.state === 'active',
    );
    for (const need of phone.friend.replica.state().sync.link === 'catching-up'
      ? []
      : (own ?? [])) {
      const passed = positionsOf(need.publicly.verdicts.unscreened.map((word) => ~word)).filter(
        (option) =>
          option < view.options.size && verdictAt(need.publicly.verdicts, option) === 'works',
      );
      expect(
        passed.filter((option) => verdictAt(need.verdicts, option) !== 'works'),
        'a need clears only what works',
      ).toEqual([]);
    }
  }

  async function secretsStayHome({ friend, storage }: Phone) {
    const told = canonical([
      await friend.call('sync_session'),
      await friend.call('get_activity'),
      friend.replica.state().slots,
    ]);
    const leaked = [...secrets].filter(
      ([text, owner]) => owner !== friend.id && told.includes(text),
    );
    expect(leaked, 'no secret reaches another member').toEqual([]);
    const stored = [...storage.logs.values()].flat().flatMap(({ update }) => update ?? []);
    expect(
      stored.some((bytes) => holds(bytes, SECRET)),
      'no secret is stored readable',
    ).toBe(false);
  }

  function theShutOutReadNothingNewer(phone: Phone) {
    seen.shutOut.add(phone);
    const held = new Set(
      stateOf(phone)
        .ledger.roster.history.ordered()
        .map(({ id }) => id),
    );
    for (const { ledger } of town.phones.filter(isIn).map(stateOf)) {
      const goneBy = ledger.members.get(phone.friend.id)?.goneBy;
      const newer = ledger.records.filter(
        ({ id, body }) => goneBy && ledger.sees(id, goneBy) && !isAboutMembership(body),
      );
      expect(
        newer.filter(({ id }) => held.has(id)),
        'someone shut out reads nothing newer',
      ).toEqual([]);
    }
  }

  /** Opens all that the room's keys open, as a member who taps the wire could. */
  async function framesNameNobody() {
    const keys = await town.roomKeys();
    const names = town.phones.flatMap((phone) => [phone.friend.id, stateOf(phone).self.device]);
    for (const { frame, address, bytes, to, device } of town.wire.passages.slice(
      framesRead.count,
    )) {
      expect(
        holds(bytes, SECRET) || holds(bytes, 'Our plan'),
        'nothing readable reaches the server',
      ).toBe(false);
      if (frame?.type !== 'records' || to !== 'relay' || device === 'rogue') continue;
      for (const sealed of frame.records) {
        const opened = await keys.get(address)?.open(sealed);
        const record = opened && (await readRoomRecord(opened, undefined));
        expect(opened && holds(opened, SECRET), 'the room key opens no secret').toBeFalsy();
        if (!record || !isSlot(record) || framesRead.slots.has(record.id)) continue;
        framesRead.slots.add(record.id);
        expect(frame.records, 'an anonymous record first leaves alone').toHaveLength(1);
        expect(
          names.filter((name) => holds(opened, name)),
          'an anonymous record names nobody',
        ).toEqual([]);
      }
    }
    framesRead.count = town.wire.passages.length;
  }

  return {
    seen,
    noteWaiver: consent.noteWaiver,
    newSecret(friend: Friend) {
      const text = `${SECRET}${secrets.size}x`;
      secrets.set(text, friend.id);
      return text;
    },
    /** Notes what a phone saves from now until it restarts. */
    watch(phone: Phone) {
      const { replica, id: member } = phone.friend;
      const { append } = replica;
      replica.append = async (bodies, options) => {
        for (const body of bodies) consent.noteSigned(phone.friend, body);
        const result = await append(bodies, options);
        if (result.ok) saved.push(...result.value.map((id) => ({ id, phone })));
        const isPerson =
          result.ok && !options?.throughAgent && replica.state().self.role === 'person';
        for (const body of isPerson ? bodies : [])
          consents.add(`${member} ${body.type === 'proposal.approve' ? body.digest : body.part}`);
        return result;
      };
    },
    async checkEveryone() {
      consent.noteLoosened();
      for (const phone of town.phones) {
        if (!isIn(phone)) {
          theShutOutReadNothingNewer(phone);
          continue;
        }
        await phone.friend.session.settled();
        for (const check of [
          everyDecisionIsWorkedOut,
          sameRecordsSameState,
          nothingSavedIsLost,
          onlyMembersCount,
          agreementsHaveConsent,
          clearedIsTrue,
          ...consent.checks,
        ])
          check(phone);
        await secretsStayHome(phone);
      }
      await framesNameNobody();
    },
    /** Once all have been online together for a while. */
    checkConvergence() {
      const [first, ...others] = town.phones.filter(isIn);
      for (const phone of others)
        expect(sharedStateOf(phone.friend), `${phone.label} agrees with ${first.label}`).toEqual(
          sharedStateOf(first.friend),
        );
      const counted = new Set(stateOf(first).ledger.records.map(({ id }) => id));
      const held = new Set(
        stateOf(first)
          .ledger.roster.history.ordered()
          .map(({ id }) => id),
      );
      const missing = saved.filter(
        ({ id, phone }) => isIn(phone) && !held.has(id) && !counted.has(id),
      );
      expect(
        missing.map(({ id }) => id),
        'what members saved reaches everyone',
      ).toEqual([]);
    },
  };
}
