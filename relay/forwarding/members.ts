import type { Frame, Outgoing } from '@parley/domain/wire/frames.ts';
import type { Peer } from './peer.ts';
import type { Source } from './source.ts';

type Reply = Frame<'checked' | 'listed' | 'found'>;

interface Question {
  readonly member: Peer;
  /** Random, so that the member cannot tell which questions come from one device. */
  readonly request: number;
  readonly isCheck: boolean;
  /** Until it is answered. */
  resolve?(reply?: Reply): void;
}

/** Without a keeper, one of a room's members stands in for it. */
export class Members {
  readonly #address: string;
  readonly #peers: ReadonlySet<Peer>;
  /** By asker. */
  readonly #latest = new Map<Peer, Question>();
  /** Those who let a question time out, as a sleeping phone does, and have not spoken since. */
  readonly #silent = new Set<Peer>();

  constructor(address: string, peers: ReadonlySet<Peer>) {
    this.#address = address;
    this.#peers = peers;
  }

  /** An `ask` goes to whoever answered the `check` before it. Nothing, if the asker is alone. */
  sourceFor(asker: Peer, purpose: 'check' | 'ask'): Source | undefined {
    const last = this.#latest.get(asker);
    const isThere = last !== undefined && this.#peers.has(last.member);
    if (isThere && last.resolve) this.#silent.add(last.member);
    const goesOn = isThere && purpose === 'ask' && last.isCheck && !last.resolve;
    last?.resolve?.();
    this.#latest.delete(asker);
    this.#silent.delete(asker);
    const member = goesOn ? last.member : this.#anyoneBut(asker);
    return member && this.sourceAt(member, asker);
  }

  sourceAt(member: Peer, asker: Peer): Source {
    const put = (question: (request: number) => Outgoing): Promise<Reply | undefined> =>
      new Promise((resolve) => {
        if (!this.#peers.has(member) || !this.#peers.has(asker)) return resolve(undefined);
        const request = Math.floor(Math.random() * 2 ** 32);
        const frame = question(request);
        this.#latest.get(asker)?.resolve?.();
        this.#latest.set(asker, { member, request, isCheck: frame.type === 'check', resolve });
        member.send(this.#address, frame);
      });
    return {
      async isSame(digest) {
        const reply = await put((request) => ({ type: 'check', request, digest }));
        return reply?.type === 'checked' ? reply.isSame : undefined;
      },
      async list(after) {
        const reply = await put((request) => ({ type: 'list', request, after }));
        return reply?.type === 'listed' ? reply.listed : undefined;
      },
      async read(ids) {
        const reply = await put((request) => ({ type: 'read', request, ids }));
        return reply?.type === 'found' ? reply.records : undefined;
      },
    };
  }

  passBack(member: Peer, reply: Reply): void {
    this.#silent.delete(member);
    for (const question of this.#latest.values()) {
      if (question.member !== member || question.request !== reply.request) continue;
      question.resolve?.(reply);
      question.resolve = undefined;
    }
  }

  forget(peer: Peer): void {
    this.#silent.delete(peer);
    for (const [asker, { member, resolve }] of this.#latest) {
      if (asker !== peer && member !== peer) continue;
      resolve?.();
      this.#latest.delete(asker);
    }
  }

  #anyoneBut(asker: Peer): Peer | undefined {
    const others = [...this.#peers].filter((peer) => peer !== asker && !peer.isMirror);
    const awake = others.filter((peer) => !this.#silent.has(peer));
    const choice = awake.length > 0 ? awake : others;
    return choice[Math.floor(Math.random() * choice.length)];
  }
}
