import { checkContent } from '@parley/domain/records/envelope.ts';
import type { RecordId } from '@parley/domain/records/ids.ts';
import { ok, refuse, type Refusal, type Result } from '@parley/domain/result.ts';
import type { Body } from '@parley/domain/room/ledger.ts';
import { isAboutMembership, readMembershipBody } from '@parley/domain/room/membership/bodies.ts';
import { type Act, personOnly, refusalOf } from '@parley/domain/room/membership/rights.ts';
import { NOW } from '@parley/domain/room/membership/roster.ts';
import { say } from '@parley/domain/words/phrase.ts';
import type { RoomCopy } from './room-copy.ts';
import { refusalOfSize } from './room-size.ts';
import { refusalOfHaste } from '@parley/domain/room/membership/absence.ts';

/** A full room can still shut people out, be left in good hands, and go on. */
const EXEMPT =
  /^(member\.(removed|left)|device\.dropped|seat\.(settled|undone)|invitation\.revoked|door\.closed|connectors\.forbidden|organiser\.\w+|summary\.confirmed|room\.continued)$/;
const MAY_HAVE_TO_WAIT = /^(organiser\.replaced|member\.removed|seat\.settled)$/;

export const badName = (): Refusal =>
  refuse('bad_name', say('A name has 1 to 40 characters, and a title at most 120.'));

export async function appendRecords(
  copy: RoomCopy,
  bodies: readonly Body[],
  throughAgent: boolean,
): Promise<Result<RecordId[]>> {
  if (bodies.length === 0) return ok([]);
  for (const body of bodies) {
    const checked = checkContent([body]);
    const refusal = checked.ok ? await refusalOfBody(copy, body, throughAgent) : checked;
    if (refusal) return refusal;
  }
  const records = await copy.sign(bodies, throughAgent);
  const { newest } = copy;
  // A summary's parts go before its offer.
  const isExempt =
    bodies.every(({ type }) => EXEMPT.test(type)) || bodies.at(-1)!.type === 'summary.offered';
  const added =
    (!isExempt && refusalOfSize(newest, copy.roster, records)) || (await newest.add(records));
  return added.ok ? ok(records.slice(-bodies.length).map(({ id }) => id)) : added;
}

async function refusalOfBody(
  copy: RoomCopy,
  unchecked: Body,
  throughAgent: boolean,
): Promise<Refusal | undefined> {
  if (!isAboutMembership(unchecked)) return undefined;
  const body = readMembershipBody(unchecked);
  if (!body) return badName();
  if (throughAgent) return personOnly();
  const { member, device } = copy.self.entry;
  const at = copy.device.chance.now();
  const act: Act = { member, device, at, body, knows: NOW };
  const refusal = refusalOf(copy.roster, act);
  if (refusal || !MAY_HAVE_TO_WAIT.test(body.type)) return refusal;
  return refusalOfHaste(copy.membership.ledger, act);
}
