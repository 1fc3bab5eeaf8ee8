import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { CityAnswer, Fate, Posting } from '@parley/domain/wire/open311.ts';
import { SECOND } from '@parley/domain/wire/allowance.ts';
import type { Log } from '../log.ts';
import { neverConnected, type Endpoint } from './endpoint.ts';
import type { Receipts } from './receipts.ts';

/** A page is told `sending` after this long, and the relay goes on waiting for the city. */
const REPLY_WITHIN_MS = 3 * SECOND;
const GRACE_MS = 5 * SECOND;

interface Receipt {
  readonly version: 1;
  readonly attempt: string;
  readonly wording: string;
  /** Past this, the relay that posted has given up or died. */
  readonly until: number;
  readonly answer?: CityAnswer;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

function fateIn(receipt: string | undefined): Fate {
  if (receipt === undefined) return { fate: 'unreached' };
  // One that is still empty is being written this instant.
  if (receipt === '') return { fate: 'sending' };
  const { until, answer } = JSON.parse(receipt) as Receipt;
  return { fate: answer ? 'answered' : Date.now() < until ? 'sending' : 'unanswered', answer };
}

/** What became of whatever was posted under this name. It posts nothing. */
export async function fateOf(once: string, receipts: Receipts): Promise<Fate> {
  return fateIn(await receipts.find(hashOf(once)));
}

/** GeoReport has no idempotency key, so whoever first writes a posting's receipt alone posts it. */
export function postingOnce(
  endpoint: Endpoint,
  receipts: Receipts,
  patienceMs: number,
  log: Log,
): (posting: Posting, mayPost: () => boolean) => Promise<Fate> {
  async function post(posting: Posting, name: string, receipt: Receipt): Promise<Fate> {
    const keep = (write: Promise<void>): Promise<void> =>
      write.catch((error) => log('error', 'open311_receipt_failed', { message: String(error) }));
    try {
      const answer = await endpoint.post(posting);
      await keep(receipts.replace(name, JSON.stringify({ ...receipt, answer })));
      return { fate: 'answered', answer };
    } catch (error) {
      const fate = neverConnected(error) ? 'unreached' : 'unanswered';
      log('warn', `open311_${fate}`, { cause: (error as Error).name });
      const over = JSON.stringify({ ...receipt, until: 0 });
      await keep(fate === 'unreached' ? receipts.release(name) : receipts.replace(name, over));
      return { fate };
    }
  }

  return async (posting, mayPost) => {
    const name = hashOf(posting.once);
    const receipt: Receipt = {
      version: 1,
      attempt: randomUUID(),
      wording: hashOf(JSON.stringify(posting)),
      until: Date.now() + patienceMs + GRACE_MS,
    };
    const standing = await receipts.claim(name, JSON.stringify(receipt));
    if (!standing) return fateIn(standing);
    const { attempt, wording } = JSON.parse(standing) as Receipt;
    if (attempt === receipt.attempt) {
      if (!mayPost()) return receipts.release(name).then(() => ({ fate: 'unreached' }));
      const meanwhile = pause<Fate>(REPLY_WITHIN_MS, { fate: 'sending' }, { ref: false });
      return Promise.race([post(posting, name, receipt), meanwhile]);
    }
    return { ...fateIn(standing), differs: wording !== receipt.wording };
  };
}
