import { metresBetween } from '../../../geo/point.ts';
import type { CityAnswer } from '../../../wire/open311.ts';
import { plain } from '../../../words/plain.ts';
import type { Problem } from '../duplicates.ts';
import type { Outcome } from '../entries.ts';
import { isSameAddress } from '../wording/addresses.ts';
import { readError, readReplies, type CityReport, type Reply } from './readers.ts';

/** Clocks differ, and some cities give their times in the wrong zone. */
export const CLOCK_SLACK_MS = 3 * 3_600_000;
const SAME_PIN_METRES = 5;
/** A city may move a pin to the nearest address. */
const MOVED_PIN_METRES = 100;

/** What was posted, and when it was submitted. */
export interface Sent {
  readonly draft: Problem;
  readonly at: number;
}

/** The answer to a post. Only a receipt for this very report shows that the city has it. */
export function readOutcome({ status, body }: CityAnswer, sent: Sent, isBlackbox = false): Outcome {
  const error = readError(body);
  // Some servers say 200 or 500 whatever happened, and give the true status in the body.
  const isStatusInBody = (status === 200 || status === 500) && error && error.code >= 400;
  const code = isStatusInBody ? error.code : status;
  const reason = error?.reason ?? `HTTP ${code}`;
  // A proxy also says 503 when it gave up on a server that had taken the report.
  if (code === 429 || (code === 503 && error)) return { is: 'busy', reason };
  if (code >= 400 && code < 500 && code !== 408) return { is: 'refused', reason };
  if (code < 200 || code >= 300) return { is: 'unknown', status: code };

  const read = readReplies(body);
  if (!read.ok) return { is: isBlackbox && body.trim() === '' ? 'accepted' : 'unknown' };
  const replies = read.value;
  const isOurs = replies.length === 1 ? mayBeSame : isSame;
  const [ours, another] = replies.filter((each) => isOurs(sent, each));
  if (another || (!ours && replies.some(({ number }) => number)))
    return { is: 'unknown', gaveList: true };
  return receiptIn(ours) ?? { is: isBlackbox ? 'accepted' : 'unknown' };
}

/** The answer to a token, once it has a number. */
export function readRedeemed(body: string, token: string, sent: Sent): Outcome | undefined {
  const read = readReplies(body);
  const replies = read.ok ? read.value : [];
  const ours = replies.find((each) =>
    each.token ? each.token === token : replies.length === 1 && mayBeSame(sent, each),
  );
  return ours?.number ? receiptIn(ours) : undefined;
}

function receiptIn(reply: Reply | undefined): Outcome | undefined {
  if (reply?.number) return { is: 'received', number: reply.number, notice: reply.notice };
  return reply?.token ? { is: 'accepted', token: reply.token } : undefined;
}

const wordsOf = ({ description }: Problem, length = 1000): string =>
  plain(description.slice(0, length));

/** The very words, at the very place, since it was submitted. */
export function isSame({ draft, at }: Sent, theirs: CityReport): boolean {
  const isThere =
    draft.point && theirs.point
      ? metresBetween(draft.point, theirs.point) < SAME_PIN_METRES
      : isSameAddress(draft.address, theirs.address);
  return isThere && (theirs.at ?? 0) >= at - CLOCK_SLACK_MS && wordsOf(theirs) === wordsOf(draft);
}

/** A receipt may repeat the report, under a title of the city's. Nothing in it speaks of another. */
export function mayBeSame({ draft, at }: Sent, theirs: CityReport): boolean {
  const isElsewhere =
    draft.point && theirs.point && metresBetween(draft.point, theirs.point) > MOVED_PIN_METRES;
  return (
    !isElsewhere &&
    (theirs.at ?? at) >= at - CLOCK_SLACK_MS &&
    (theirs.description === '' || wordsOf(theirs).includes(wordsOf(draft, 200)))
  );
}
