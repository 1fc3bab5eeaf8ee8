import * as v from 'valibot';
import { DAY } from '../../../calendar/days.ts';
import type { AskServer } from '../../../commands/command.ts';
import type { Point } from '../../../geo/point.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import {
  CityAnswerSchema,
  CitySchema,
  FateSchema,
  type Fate,
  type Posting,
} from '../../../wire/open311.ts';
import { say } from '../../../words/phrase.ts';
import type { Outcome } from '../entries.ts';
import { CATEGORIES } from '../wording/categories.ts';
import { readAttributes, readOutcome, readRequests, readServices } from './readers.ts';
import type { Attribute, CityReport, Service } from './readers.ts';
import { serviceFor } from './services.ts';

const MOST_PAGES = 5;
/** The longest span that the specification lets one query cover. */
const SPAN = 90 * DAY;

const NO_ANSWER = refuse(
  'city_unreachable',
  say('The city could not be reached. Try again later.'),
);

const SetUpSchema = v.object({
  city: v.optional(CitySchema),
  email: v.optional(v.string()),
  emergencyNumber: v.optional(v.string()),
});
export type SetUp = v.InferOutput<typeof SetUpSchema>;

export interface Listing {
  readonly reports: readonly CityReport[];
  /** Older ones may be missing. */
  readonly isCutShort: boolean;
}

/** The operator's city, through Parley's own server. */
export interface CityApi {
  setUp(): Promise<SetUp>;
  services(): Promise<Result<readonly Service[]>>;
  attributesOf(service: Service): Promise<Result<readonly Attribute[]>>;
  /** Asks ahead what each category's service wants to know, for drafts written offline. */
  stockUp(): Promise<void>;
  /** Most cities cannot search by place, so the caller still has to. */
  recent(near: Point | undefined, now: number): Promise<Result<Listing>>;
  report(number: string): Promise<Result<CityReport>>;
  redeem(token: string): Promise<Result<Outcome>>;
  send(posting: Posting): Promise<Result<Fate>>;
  /** Asks without posting. */
  fateOf(once: string): Promise<Result<Fate>>;
}

/** Before a report is sent, the city learns its place only to about 500 m. */
export function roughly({ lat, lon }: Point): Point {
  return { lat: Math.round(lat * 200) / 200, lon: Math.round(lon * 200) / 200 };
}

const cityApis = new WeakMap<AskServer, CityApi>();

export function cityApiAt(server: AskServer): CityApi {
  if (!cityApis.has(server)) cityApis.set(server, openCityApi(server));
  return cityApis.get(server)!;
}

function openCityApi(server: AskServer): CityApi {
  const remembered = new Map<string, Promise<Result<unknown>>>();

  function askOnce(path: string): Promise<Result<unknown>> {
    const forgetFailure = (answer: Result<unknown>): Result<unknown> => (
      answer.ok || remembered.delete(path),
      answer
    );
    if (!remembered.has(path)) remembered.set(path, server(path).then(forgetFailure));
    return remembered.get(path)!;
  }

  async function read<Value>(
    asking: Promise<Result<unknown>>,
    reader: (body: string) => Result<Value>,
  ): Promise<Result<Value>> {
    const answer = await asking;
    return answer.ok && v.is(CityAnswerSchema, answer.value)
      ? reader(answer.value.body)
      : NO_ANSWER;
  }
  const lookUp = (wanted: object): Promise<Result<unknown>> => server('/open311/look-up', wanted);

  const cityApi: CityApi = {
    async setUp() {
      const config = await askOnce('/config.json');
      const parsed = v.safeParse(v.object({ reports: SetUpSchema }), config.ok && config.value);
      return parsed.success ? parsed.output.reports : {};
    },
    services: () => read(askOnce('/open311/services'), readServices),
    attributesOf: async ({ code, hasAttributes }) =>
      hasAttributes
        ? read(askOnce(`/open311/services?code=${encodeURIComponent(code)}`), readAttributes)
        : ok([]),
    async stockUp() {
      const services = await cityApi.services();
      for (const category of CATEGORIES) {
        const service = services.ok && serviceFor({ description: '', category }, services.value);
        if (service) await cityApi.attributesOf(service);
      }
    },

    // A list is capped, so each further page ends where the one before did.
    async recent(point, now) {
      const near = point && roughly(point);
      const found = new Map<string, CityReport>();
      let oldest = now;
      for (let page = 0; page < MOST_PAGES; page++) {
        const between = page === 0 ? undefined : [now - SPAN, oldest].map(isoSeconds);
        const listed = await read(lookUp({ near, between }), readRequests);
        if (!listed.ok && page === 0) return listed;
        if (!listed.ok) break;
        const before = found.size;
        for (const report of listed.value) {
          found.set(report.id, report);
          oldest = Math.min(oldest, report.at ?? now);
        }
        if (found.size === before || oldest <= now - SPAN)
          return ok({ reports: [...found.values()], isCutShort: false });
      }
      return ok({ reports: [...found.values()], isCutShort: true });
    },
    async report(number) {
      const listed = await read(lookUp({ request: number }), readRequests);
      const report = listed.ok && listed.value.find((each) => each.number === number);
      return report ? ok(report) : NO_ANSWER;
    },
    redeem: (token) => read(lookUp({ token }), (body) => ok(readOutcome({ status: 200, body }))),
    send: (posting) => server('/open311/send', posting).then(readFate),
    fateOf: (once) => server('/open311/fate', { once }).then(readFate),
  };
  return cityApi;
}

function readFate(answer: Result<unknown>): Result<Fate> {
  return answer.ok && v.is(FateSchema, answer.value) ? ok(answer.value) : NO_ANSWER;
}

function isoSeconds(instant: number): string {
  return new Date(Math.ceil(instant / 1000) * 1000).toISOString().replace('.000', '');
}
