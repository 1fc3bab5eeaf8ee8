import { standInsOf } from '@parley/domain/room/membership/absence.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { MOST_BELLS_AT_ONCE, NEWS, type News } from '@parley/domain/wire/bell.ts';
import * as v from 'valibot';
import type { Session } from '../session/session.ts';
import type { Vault } from '../sync/channel.ts';
import { bellsIn, postJson } from './bells.ts';

export interface DueRing {
  /** The same for one event and one bell. */
  readonly key: string;
  readonly news: News;
  readonly bell: string;
}

/**
 * Whom this member should tell of what they did: those whose answer their proposal awaits, everyone
 * once they have settled, and anyone to whose seat they let in a stand-in. It goes by signed
 * records, so it never points at a private need.
 */
export function ringsDue({ ledger, decisions, self }: RoomView): DueRing[] {
  const others = [...bellsIn(ledger).values()].filter(({ member }) => member !== self);
  const ofSeats = others.flatMap(({ member, record, bell }) =>
    standInsOf(ledger.roster, member)
      .flatMap(({ addedBy }) => addedBy)
      .filter((by) => by.member === self && !ledger.sees(record, by.id))
      .map(({ id }): DueRing => ({ key: id + record, news: 'answer_needed', bell })),
  );
  const ofDecisions = decisions.flatMap(({ view }): DueRing[] => {
    if (!view) return [];
    const { agreement } = view;
    if (agreement) {
      return others
        .filter(({ record }) => agreement.by === self && !ledger.sees(record, agreement.record))
        .map(({ record, bell }) => ({ key: agreement.record + record, news: 'decided', bell }));
    }
    return view.proposals
      .filter(({ stage, proposer, slot }) => stage !== 'closed' && (proposer === self || slot))
      .flatMap(({ id, consent }) =>
        others
          .filter(({ member }) => consent.awaited.includes(member))
          .map(({ record, bell }) => ({ key: id + record, news: 'answer_needed', bell })),
      );
  });
  const ofKinds = decisions
    .flatMap(({ view }) => view?.kind.newsFor?.(view) ?? [])
    .flatMap(({ member, key }) =>
      others
        .filter((other) => other.member === member)
        .map(({ record, bell }): DueRing => ({ key: key + record, news: 'answer_needed', bell })),
    );
  return [...ofSeats, ...ofDecisions, ...ofKinds];
}

const keysIn = (saved: unknown): string[] => v.parse(v.fallback(v.array(v.string()), []), saved);

/**
 * Rings each bell once for each event, and only when the news is there to be fetched. What was done
 * offline rings later.
 */
export function keepRinging(session: Session, vault: Vault, relayUrl: string): void {
  const name = `rung/${session.replica.room}`;
  const tried = new Set<string>();

  async function ring(): Promise<void> {
    const { room, sync } = session.state();
    if (sync.link !== 'live' || (sync.hasKeeper && sync.unkept > 0)) return;
    let due = ringsDue(room).filter(({ key }) => !tried.has(key));
    if (due.length === 0) return;
    for (const { key } of due) tried.add(key);

    // Noted first, so that of two tabs only one rings.
    const noted = await vault.update(name, (saved) => {
      const rung = new Set(keysIn(saved));
      due = due.filter(({ key }) => !rung.has(key));
      return [...rung, ...due.map(({ key }) => key)];
    });
    if (!noted.ok) return;
    for (const news of NEWS) {
      const bells = [...new Set(due.filter((each) => each.news === news).map(({ bell }) => bell))];
      while (bells.length > 0) {
        await postJson(new URL('/push/ring', relayUrl), {
          news,
          bells: bells.splice(0, MOST_BELLS_AT_ONCE),
        });
      }
    }
  }

  void ring();
  session.subscribe(() => void ring());
}
