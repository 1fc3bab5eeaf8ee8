import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { BROWSER_PUSH_HOSTS } from './push/push-hosts.ts';

const text = v.pipe(v.string(), v.trim());
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) => {
  const expected = `a whole number from ${least} to ${most}`;
  return v.pipe(
    text,
    v.digits(expected),
    v.transform(Number),
    v.minValue(least, expected),
    v.maxValue(most, expected),
  );
};
const onOff = v.pipe(
  text,
  v.toLowerCase(),
  v.picklist(['on', 'off', 'true', 'false', '1', '0'], '"on" or "off"'),
  v.transform((word) => ['on', 'true', '1'].includes(word)),
);
const urlOf = (...schemes: string[]) =>
  v.pipe(
    text,
    v.check(
      (url) => URL.canParse(url) && schemes.includes(new URL(url).protocol.slice(0, -1)),
      `an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    ),
  );
const webUrl = urlOf('https', 'http');
const origin = v.pipe(
  webUrl,
  v.transform((url) => new URL(url)),
  v.check((url) => url.href === `${url.origin}/`, 'an address with no path'),
  v.transform((url) => url.origin),
);
/** Nothing when it is turned off. */
const serviceUrl = v.pipe(
  text,
  v.transform((given) => (given.toLowerCase() === 'off' ? undefined : given)),
  v.optional(webUrl),
);
const commaList = v.pipe(
  text,
  v.transform((items) => items.split(/\s*,\s*/)),
);

/** `publicUrl` is the flag `--public-url` and the variable `PARLEY_PUBLIC_URL`. */
const SETTINGS = {
  port: [v.optional(whole(0, 65_535), '8080'), 'The port to listen on; 0 takes a free one'],
  host: [v.optional(text, '127.0.0.1'), 'The interface to listen on'],
  publicUrl: [v.optional(origin), 'What links point to, such as https://parley.example.org'],
  data: [v.optional(text, '.parley-data'), 'The keeper’s folder'],
  keeper: [v.optional(onOff, 'on'), 'Whether sealed records are kept for absent members'],
  keepDays: [v.optional(whole(1, 36_500), '90'), 'Days until the keeper forgets an idle room'],
  redisUrl: [
    v.optional(urlOf('redis', 'rediss', 'redis+cluster', 'rediss+cluster')),
    'Share rooms with other relays through Redis or Valkey',
  ],
  redisDurability: [
    v.optional(
      v.pipe(text, v.toLowerCase(), v.picklist(['check', 'trust'], '"check" or "trust"')),
      'check',
    ),
    'With trust, use a Redis that cannot be shown to keep every write',
  ],
  connector: [
    v.optional(onOff, 'off'),
    'Run a connector for chat assistants, which reads the rooms that it is let into',
  ],
  connectorUrl: [v.optional(urlOf('http')), 'Where a connector runs that was started by itself'],
  pushSecret: [
    v.optional(v.pipe(text, v.minLength(32, 'at least 32 random characters'))),
    'What the keys for notifications come from; without it, one is made in the keeper’s folder',
  ],
  pushHosts: [
    v.optional(
      v.pipe(
        commaList,
        v.everyItem(
          (each) => /^(off|https?:\/\/(\*\.)?[\w.:-]+)$/.test(each),
          'off, or origins such as https://*.push.example.org',
        ),
      ),
      BROWSER_PUSH_HOSTS,
    ),
    'The push services that notifications may be sent to, or off',
  ],
  trustProxy: [v.optional(commaList, 'loopback'), 'Proxies whose X-Forwarded-For is believed'],
  maxConnections: [v.optional(whole(1), '20000'), 'Connections to this process'],
  clientConnections: [v.optional(whole(1), '1200'), 'Connections from one IP address'],
  clientFrames: [v.optional(whole(1), '2000'), 'Frames a second from one IP address'],
  clientMegabytes: [v.optional(whole(1), '600'), 'Megabytes a minute to and from one IP address'],
  clientUploads: [v.optional(whole(1), '1000'), 'Megabytes of records a day from one IP address'],
  clientRooms: [
    v.optional(whole(1), '3000'),
    'New rooms and mailboxes an hour from one IP address',
  ],
  roomConnections: [v.optional(whole(1), '1000'), 'Connections to one room'],
  roomFrames: [v.optional(whole(1), '500'), 'Frames of records a second in one room'],
  roomMegabytes: [v.optional(whole(1), '200'), 'Megabytes of records a minute in one room'],
  photonUrl: [
    v.optional(serviceUrl, 'https://photon.komoot.io/api'),
    'Where the page searches for towns and addresses, or off',
  ],
  overpassUrl: [
    v.optional(serviceUrl, 'https://overpass-api.de/api/interpreter'),
    'Where the page loads an area’s places and streets, or off',
  ],
  tilesUrl: [
    v.optional(serviceUrl, 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
    'Map tiles for areas that were loaded from the network, or off',
  ],
  pmtiles: [v.optional(text), 'A PMTiles file of vector tiles, served as the base map'],
  open311Url: [v.optional(webUrl), 'The city’s GeoReport v2 endpoint, up to /services.xml'],
  open311Key: [v.optional(text), 'The city’s API key, which pages never see'],
  open311Name: [v.optional(text), 'What the page calls the city, if not by its host'],
  open311Jurisdiction: [v.optional(text), 'The jurisdiction_id, if the endpoint serves several'],
  open311Format: [
    v.optional(
      v.pipe(text, v.toLowerCase(), v.picklist(['xml', 'json'], '"xml" or "json"')),
      'xml',
    ),
    'The format to ask the city for',
  ],
  open311Photos: [v.optional(onOff, 'off'), 'Whether the city takes a photo uploaded as media'],
  open311AskEmail: [v.optional(onOff, 'off'), 'Whether the city needs the author’s e-mail address'],
  open311Seconds: [
    v.optional(whole(1, 600), '120'),
    'How long to wait for the city to take a report',
  ],
  clientReports: [v.optional(whole(1), '30'), 'Reports an hour to the city from one IP address'],
  reportEmail: [
    v.optional(v.pipe(text, v.email('an e-mail address'))),
    'Whom a report is addressed to when it is offered as an e-mail',
  ],
  emergencyNumber: [
    v.optional(v.pipe(text, v.regex(/^\+?\d{2,15}$/, 'a telephone number, in digits only'))),
    'The number shown for a hazard, if not the one for the device’s time zone',
  ],
  app: [v.optional(text), 'The folder of the built page, if not the one that came with this'],
} as const satisfies Record<string, readonly [v.GenericSchema, string]>;

type Name = keyof typeof SETTINGS;
export type Settings = { readonly [Each in Name]: v.InferOutput<(typeof SETTINGS)[Each][0]> };

/** A setting or a circumstance that the operator must mend. It is shown without a stack. */
export class StartError extends Error {}

const NAMES = Object.keys(SETTINGS) as Name[];
const flagOf = (name: Name): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const variableOf = (name: Name): string =>
  (name === 'port' || name === 'host' ? '' : 'PARLEY_') +
  flagOf(name).replaceAll('-', '_').toUpperCase();

/** A flag wins over its variable. An empty value is no value. */
export function readSettings(args: string[], variables: NodeJS.ProcessEnv = {}): Settings {
  const flags = readFlags(args);
  const entries = NAMES.map((name) => {
    const given = flags[flagOf(name)] || variables[variableOf(name)] || undefined;
    const parsed = v.safeParse(SETTINGS[name][0], given, { abortPipeEarly: true });
    if (parsed.success) return [name, parsed.output];
    const expected = parsed.issues[0].message;
    throw new StartError(`--${flagOf(name)} (${variableOf(name)}) must be ${expected}.`);
  });
  return Object.fromEntries(entries) as Settings;
}

function readFlags(args: string[]): Record<string, unknown> {
  const options = Object.fromEntries(
    NAMES.map((name) => [flagOf(name), { type: 'string' } as const]),
  );
  const isBare = (flag: string, at: number): boolean =>
    flag === '--connector' && (args[at + 1] ?? '-').startsWith('-');
  try {
    const filled = args.map((flag, at) => (isBare(flag, at) ? `${flag}=on` : flag));
    return parseArgs({ args: filled, options }).values;
  } catch (error) {
    throw new StartError(`${(error as Error).message}. --help lists the flags.`);
  }
}

export function describeSettings(): string {
  return NAMES.map((name) => {
    const [schema, meaning] = SETTINGS[name];
    const usual = schema.default === undefined ? '' : ` (default: ${schema.default})`;
    return `  --${flagOf(name)}, ${variableOf(name)}\n      ${meaning}${usual}`;
  }).join('\n');
}
