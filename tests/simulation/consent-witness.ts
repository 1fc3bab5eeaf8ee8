import { expect } from 'vitest';
import type { Friend } from '../support/group.ts';
import type { Phone, Town } from '../support/town.ts';

const viewsOf = ({ session }: Friend) =>
  session.state().room.decisions.flatMap(({ view }) => view ?? []);

/** Whether a private need of theirs is not known to work for it, by its own verdicts and no ballot. */
const standsAgainst = (friend: Friend, digest: string) =>
  viewsOf(friend)
    .flatMap(({ proposals }) => proposals)
    .find((proposal) => proposal.digest === digest)
    ?.answers.some(
      ({ need, answer }) => need.mine && need.source.from === 'effect' && answer !== 'works',
    );

/** Holds every device to the invariants about who counts, and what may be settled and unsettled. */
export function createConsentWitness(town: Town) {
  /** Answers given against a private need that has been neither waived nor loosened since. */
  const against = new Set<string>();
  const waived = new Set<string>();
  const settled = new Map<string, any>();

  function eachCountsOnce({ friend }: Phone) {
    for (const { needs, likes, proposals, scene, folded } of viewsOf(friend)) {
      const isIn = (member) =>
        !scene.ledger.members.get(member).goneBy && folded.parts.get(member) !== 'out';
      const owners = needs.flatMap(({ owner }) => owner ?? []);
      const voters = proposals.map(({ poll }) => poll?.voters ?? []);
      expect(
        [...owners, ...voters.flat()].filter((member) => !isIn(member)),
        'only those who take part count',
      ).toEqual([]);
      for (const members of [...voters, ...[...likes.values()].map(({ by }) => by)])
        expect(new Set(members).size, 'each counts once').toBe(members.length);
    }
  }

  function nothingIsAgreedAgainstANeed({ friend }: Phone) {
    for (const { agreement } of viewsOf(friend)) {
      if (!agreement) continue;
      const answered = [...agreement.approvedBy, ...agreement.followed].map(
        (member) => `${member} ${agreement.digest}`,
      );
      expect(
        answered.filter((each) => against.has(each) && !waived.has(each)),
        'nothing is agreed against a need of someone who answered',
      ).toEqual([]);
    }
  }

  function onlyTheEntitledUnsettle({ friend, label }: Phone) {
    const { ledger } = friend.replica.state();
    for (const { id, folded, agreement, round } of viewsOf(friend)) {
      const before = settled.get(`${label} ${id}`);
      settled.set(`${label} ${id}`, agreement && { ...agreement, round, counted: ledger.records });
      if (!before || agreement?.record === before.record) continue;
      const { approvedBy, followed, passedOver } = before;
      const asked = [...approvedBy, ...followed, ...passedOver];
      const wasReopened = folded.accepted.some(
        ({ body, member, byOrganiser }) =>
          body.type === 'decision.reopen' &&
          body.round === before.round &&
          (byOrganiser || asked.includes(member)),
      );
      const lostToRival = folded.agreements[before.round]?.length > 1;
      const counted = new Set(ledger.records.map((record) => record.id));
      const fresh = ledger.records.filter(
        (record) => !before.counted.some((each) => each.id === record.id),
      );
      const wasCut =
        before.counted.some((record) => !counted.has(record.id)) ||
        fresh.some(({ body }) => /^member\.(removed|left)/.test(body.type));
      expect(
        wasReopened || lostToRival || wasCut,
        'what is settled changes only by a visible act of someone entitled',
      ).toBe(true);
    }
  }

  return {
    noteWaiver: (friend: Friend, digest: string) => void waived.add(`${friend.id} ${digest}`),
    /** Call as a person's device signs it. */
    noteSigned(friend: Friend, body) {
      if (/^proposal\.(approve|follow)$/.test(body.type) && standsAgainst(friend, body.digest))
        against.add(`${friend.id} ${body.digest}`);
    },
    /** A need that was loosened, or that one of their devices has not heard of, no longer binds. */
    noteLoosened() {
      for (const each of against) {
        const [member, digest] = each.split(' ');
        if (
          town.phones.some(
            ({ friend }) => friend.id === member && standsAgainst(friend, digest) === false,
          )
        )
          against.delete(each);
      }
    },
    checks: [eachCountsOnce, nothingIsAgreedAgainstANeed, onlyTheEntitledUnsettle],
  };
}
