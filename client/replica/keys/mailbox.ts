import type { Identity } from '@parley/domain/records/keys.ts';
import {
  type KeyLetter,
  type Letter,
  mailboxOf,
  type Notice,
  readLetter,
  writeLetter,
} from '@parley/domain/records/letters.ts';
import type { SealingKey } from '@parley/domain/records/sealing.ts';
import { ok, type Result } from '@parley/domain/result.ts';
import type { Host } from '../../sync/channel.ts';
import { type LetterChannel, openLetterChannel } from './letter-channel.ts';

/** A device's or an invitation's own mailbox, connected. */
export interface Mailbox extends Omit<LetterChannel<Letter>, 'add'> {
  readonly keyLetters: readonly KeyLetter[];
  readonly notices: readonly Notice[];
  put(letter: KeyLetter): Promise<Result<void>>;
}

export async function openMailbox(
  host: Host,
  reader: Identity,
  onChange: () => void,
  spare?: SealingKey,
): Promise<Result<Mailbox>> {
  const keyLetters: KeyLetter[] = [];
  const notices: Notice[] = [];
  const channel = await openLetterChannel<Letter>(host, {
    key: spare ?? (await mailboxOf(reader.box)),
    read: (bytes) => readLetter(bytes, reader),
    onItems(letters) {
      for (const letter of letters) {
        if (letter.type === 'key') keyLetters.push(letter);
        else notices.push(letter);
      }
      onChange();
    },
    onStatus: onChange,
  });
  if (!channel.ok) return channel;
  channel.value.setConnected(!channel.value.isFlooded());
  const put: Mailbox['put'] = async (letter) =>
    channel.value.add([{ ...letter, bytes: await writeLetter(letter, reader.box) }]);
  return ok({ ...channel.value, keyLetters, notices, put });
}
