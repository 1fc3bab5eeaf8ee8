import type { IncomingMessage } from 'node:http';
import { CityIdSchema, PostingSchema, type CityAnswer } from '@parley/domain/wire/open311.ts';
import * as v from 'valibot';
import { MEGABYTE, SECOND } from '@parley/domain/wire/allowance.ts';
import type { Client } from '../forwarding/clients.ts';
import { json, plain, readJson, type Reply, type Routes } from '../http/route.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { endpointOf, type Endpoint } from './endpoint.ts';
import { fateOf, postingOnce } from './post-once.ts';
import type { Receipts } from './receipts.ts';

const NEARBY_METRES = 1000;

const Moment = v.pipe(v.string(), v.isoTimestamp());
const LookUpSchema = v.union([
  v.strictObject({ request: CityIdSchema }),
  v.strictObject({ token: CityIdSchema }),
  v.strictObject({
    near: v.optional(v.strictObject({ lat: v.number(), lon: v.number() })),
    between: v.optional(v.tuple([Moment, Moment])),
  }),
]);

/** A page names what it wants, and never an address: these reach the operator's endpoint alone. */
export function open311Routes(settings: Settings, receipts: Receipts, log: Log): Routes {
  const endpoint = endpointOf(settings);
  return {
    ...(endpoint && cityRoutes(endpoint, settings, receipts, log)),

    // Even with no city any more, a page may ask whether its report left for the one before.
    async 'POST /open311/fate'(request, client) {
      if (!client.cityCalls.spend(1, Date.now())) return plain(429, 'Too many requests');
      const asked = await readJson(request, v.pick(PostingSchema, ['once']), 1024);
      if (!asked) return plain(400, 'That is not a report’s name');
      return json(200, await fateOf(asked.once, receipts));
    },
  };
}

function cityRoutes(endpoint: Endpoint, settings: Settings, receipts: Receipts, log: Log): Routes {
  const postOnce = postingOnce(endpoint, receipts, settings.open311Seconds * SECOND, log);

  async function pass(client: Client, ask: () => Promise<CityAnswer>): Promise<Reply> {
    if (!client.cityCalls.spend(1, Date.now())) return plain(429, 'Too many requests');
    return ask().then(
      (answer) => json(answer.status === 200 ? 200 : 502, answer),
      () => plain(502, 'The city did not answer'),
    );
  }

  return {
    'GET /open311/services'(request, client) {
      const code = queryOf(request).get('code');
      if (code === null) return pass(client, () => endpoint.get(['services']));
      return v.is(CityIdSchema, code)
        ? pass(client, () => endpoint.get(['services', code]))
        : plain(400, 'That is not a service code');
    },

    // Posted, so that no position or tracking number ends up in a proxy's log.
    async 'POST /open311/look-up'(request, client) {
      const asked = await readJson(request, LookUpSchema, 1024);
      if (!asked) return plain(400, 'That is not something to look up');
      if ('request' in asked) return pass(client, () => endpoint.get(['requests', asked.request]));
      if ('token' in asked) return pass(client, () => endpoint.get(['tokens', asked.token]));
      const { near, between } = asked;
      const span = between && { start_date: between[0], end_date: between[1] };
      const around = near && {
        lat: `${near.lat}`,
        long: `${near.lon}`,
        radius: `${NEARBY_METRES}`,
      };
      return pass(client, () => endpoint.list({ ...span }, around));
    },

    async 'POST /open311/send'(request, client) {
      if (!client.cityCalls.spend(1, Date.now())) return plain(429, 'Too many requests');
      const posting = await readJson(request, PostingSchema, MEGABYTE);
      if (!posting) return plain(400, 'That is not a report');
      if (posting.city !== endpoint.city.id) return plain(409, 'That is for another city');
      return json(200, await postOnce(posting, () => client.cityReports.spend(1, Date.now())));
    },
  };
}

function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url!.split('?')[1]);
}
