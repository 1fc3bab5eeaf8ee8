// An agent opens no room by itself. It gives its person a link, whose tap makes the room on their
// own device. That device then leaves a pairing link for the agent in a channel of the relay.
import { boxFor } from '@parley/domain/records/boxes.ts';
import { idSchema, type RoomId } from '@parley/domain/records/ids.ts';
import { derive } from '@parley/domain/records/keys.ts';
import { bytesSchema, decodePlain, encodePlain } from '@parley/domain/records/plain-value.ts';
import { sealingKeyOf } from '@parley/domain/records/sealing.ts';
import { ok, refuse, type Result } from '@parley/domain/result.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { encodeUtf8 } from 'lib0/string';
import * as v from 'valibot';
import type { Device } from '../../replica/device.ts';
import { openLetterChannel } from '../../replica/keys/letter-channel.ts';
import type { Replica } from '../../replica/replica.ts';
import { SERVER_UNREACHABLE } from '../../sync/ask-server.ts';
import type { Host } from '../../sync/channel.ts';
import { openRoomTool } from '../entrance.ts';

const VERSION = 1;
const PATIENCE_MS = 10_000;

const OpeningSchema = v.object({
  ...openRoomTool.input.entries,
  isConnector: v.boolean(),
  /** The public box key that the agent made for this one link. */
  to: idSchema(),
});
export type Opening = v.InferOutput<typeof OpeningSchema>;

const AnswerSchema = v.object({
  version: v.literal(VERSION),
  room: idSchema<RoomId>(),
  /** The pairing link's fragment. */
  boxed: bytesSchema,
});
type Answer = v.InferOutput<typeof AnswerSchema>;

/** It holds no secret. It ends in a digit, which chat apps never take for punctuation. */
export function openingLink(origin: string, opening: Opening): string {
  const { kind, title, name, to, sample, isConnector } = opening;
  const fields = new URLSearchParams({
    kind,
    title,
    name,
    ...(sample && { sample: '1' }),
    ...(isConnector && { connector: '1' }),
    to,
    v: String(VERSION),
  });
  return `${origin}/open#${fields}`;
}

export function readOpening(link: string): Result<Opening> {
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1));
  const read = v.safeParse(OpeningSchema, {
    ...Object.fromEntries(fields),
    sample: fields.has('sample'),
    isConnector: fields.has('connector'),
  });
  const version = Number.parseInt(fields.get('v') ?? '');
  if (version > VERSION)
    return refuse('link_too_new', say('This link needs a newer Parley. Reload to update.'));
  return read.success && version === VERSION
    ? ok(read.output)
    : refuse('link_broken', say('This link is cut off or mistyped. Ask for it again.'));
}

/** Where the answer to one opening link is left. */
export interface Answers {
  /** Hears what the relay has, and then waits up to this long for an answer. */
  first(waitMs?: number): Promise<Result<Answer | undefined>>;
  /** Lets the link's agent into the room. */
  answer(device: Device, replica: Replica, opening: Opening): Promise<Result<void>>;
  close(): Promise<void>;
}

export async function openAnswers(host: Host, to: string): Promise<Result<Answers>> {
  let answer: Answer | undefined;
  let onChange = (): void => {};
  const opened = await openLetterChannel<Answer>(host, {
    key: await sealingKeyOf(await derive(encodeUtf8(to), 'opening')),
    read: async (bytes) => decodePlain(AnswerSchema, bytes),
    onItems([first]) {
      answer ??= first;
      onChange();
    },
    onStatus: () => onChange(),
  });
  if (!opened.ok) return opened;
  const channel = opened.value;
  channel.setConnected(true);
  const isLive = (): boolean => channel.status().link === 'live';

  function until(holds: () => boolean, ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      onChange = () => holds() && (clearTimeout(timer), resolve());
      onChange();
    });
  }

  return ok({
    async first(waitMs = 0) {
      await until(() => !!answer || isLive(), PATIENCE_MS);
      if (!answer && !isLive()) return SERVER_UNREACHABLE;
      await until(() => !!answer, waitMs);
      return ok(answer);
    },
    async answer({ chance }, replica, { isConnector }) {
      const fragment = await replica.invite({ admits: 'own-agent', isConnector });
      if (!fragment.ok) return fragment;
      const { boxed } = boxFor(to, encodeUtf8(fragment.value), chance)!;
      const content = { version: VERSION, room: replica.room, boxed } as const;
      return channel.add([{ ...content, bytes: encodePlain(content) }]);
    },
    close: () => channel.close(),
  });
}
