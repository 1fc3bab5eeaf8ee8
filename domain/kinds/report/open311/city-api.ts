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
import { readRedeemed, type Sent } from './outcome.ts';
import { readAttributes, readRequests, readServices } from './readers.ts';
import type { Attribute, CityReport, Service } from './readers.ts';
import { serviceFor } from './services.ts';

const CONFIG = '/config.json';
const MOST_PAGES = 5;
/** The longest span that the specification lets one query cover. */
const SPAN = 90 * DAY;
/** How long a draft waits for the city's form. After that it goes on without. */
const PATIENCE_MS = 1500;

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

/** What a draft needs to know of the city. */
export interface CityForms {
  setUp(): Promise<SetUp>;
  services(): Promise<Result<readonly Service[]>>;
  attributesOf(service: Service): Promise<Result<readonly Attribute[]>>;
}

/** The operator's city, through Parley's own server. */
export interface CityApi extends CityForms {
  /** Asks the server again, as the operator may have changed the city. */
  setUpAnew(): Promise<Result<SetUp>>;
  /** The same forms, but a city that is slow counts as out of reach. Its answer is kept for later. */
  hurried(pause: (milliseconds: number) => Promise<void>): CityForms;
  /** Asks ahead what each category's service wants to know, for drafts written offline. */
  stockUp(): Promise<void>;
  /** Most cities cannot search by place, so the caller still has to. */
  recent(near: Point | undefined, now: number, since?: number): Promise<Result<Listing>>;
  report(number: string): Promise<Result<CityReport>>;
  redeem(token: string, sent: Sent): Promise<Result<Outcome | undefined>>;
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

  const formsFrom = (ask: typeof askOnce): CityForms => ({
    setUp: () => askOnce(CONFIG).then(readSetUp),
    services: () => read(ask('/open311/services'), readServices),
    attributesOf: async ({ code, hasAttributes }) =>
      hasAttributes
        ? read(ask(`/open311/services?code=${encodeURIComponent(code)}`), readAttributes)
        : ok([]),
  });

  /** What was waited for in vain once is not waited for again. */
  const slow = new Set<string>();

  const cityApi: CityApi = {
    ...formsFrom(askOnce),
    hurried: (pause) =>
      formsFrom(async (path) => {
        const answer = await Promise.race([askOnce(path), pause(slow.has(path) ? 0 : PATIENCE_MS)]);
        if (!answer) slow.add(path);
        return answer ?? NO_ANSWER;
      }),
    async setUpAnew() {
      const before = await cityApi.setUp();
      const config = await server(CONFIG);
      if (!config.ok) return config;
      const setUp = readSetUp(config);
      if (setUp.city?.id !== before.city?.id) remembered.clear();
      remembered.set(CONFIG, Promise.resolve(config));
      return ok(setUp);
    },
    async stockUp() {
      const services = await cityApi.services();
      for (const category of CATEGORIES) {
        const service =
          services.ok && serviceFor({ description: '', address: '', category }, services.value);
        if (service) await cityApi.attributesOf(service);
      }
    },

    // A list is capped, so each further page ends where the one before did.
    async recent(point, now, since = now - SPAN) {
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
        if (found.size === before || oldest <= Math.max(since, now - SPAN))
          return ok({ reports: [...found.values()], isCutShort: false });
      }
      return ok({ reports: [...found.values()], isCutShort: true });
    },
    async report(number) {
      const listed = await read(lookUp({ request: number }), readRequests);
      const report = listed.ok && listed.value.find((each) => each.number === number);
      return report ? ok(report) : NO_ANSWER;
    },
    redeem: (token, sent) => read(lookUp({ token }), (body) => ok(readRedeemed(body, token, sent))),
    send: (posting) => server('/open311/send', posting).then(readFate),
    fateOf: (once) => server('/open311/fate', { once }).then(readFate),
  };
  return cityApi;
}

function readSetUp(config: Result<unknown>): SetUp {
  const parsed = v.safeParse(v.object({ reports: SetUpSchema }), config.ok && config.value);
  return parsed.success ? parsed.output.reports : {};
}

function readFate(answer: Result<unknown>): Result<Fate> {
  return answer.ok && v.is(FateSchema, answer.value) ? ok(answer.value) : NO_ANSWER;
}

function isoSeconds(instant: number): string {
  return new Date(Math.ceil(instant / 1000) * 1000).toISOString().replace('.000', '');
}
