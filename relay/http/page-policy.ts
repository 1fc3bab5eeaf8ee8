import type { PageConfig } from '@parley/domain/wire/page-config.ts';
import { cityOf } from '../open311/endpoint.ts';
import type { Settings } from '../settings.ts';
import { BASE_MAP_PATH } from './base-map.ts';

export function pageConfig(settings: Settings, pushKey?: string): PageConfig {
  return {
    pushKey,
    publicUrl: settings.publicUrl,
    hasConnector: settings.connector || settings.connectorUrl ? true : undefined,
    reports: {
      city: cityOf(settings),
      email: settings.reportEmail,
      emergencyNumber: settings.emergencyNumber,
    },
    services: {
      photon: settings.photonUrl,
      overpass: settings.overpassUrl,
      tiles: settings.tilesUrl,
      pmtiles: settings.pmtiles && BASE_MAP_PATH,
    },
  };
}

/** The other hosts that the operator's settings let the page reach. There are no others. */
function endpoints(settings: Settings): Record<'connect' | 'images', (string | undefined)[]> {
  return { connect: [settings.photonUrl, settings.overpassUrl], images: [settings.tilesUrl] };
}

export function securityHeaders(settings: Settings): Map<string, string> {
  const { connect, images } = endpoints(settings);
  const policy = [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    // Solid and Leaflet set style attributes.
    "style-src 'self' 'unsafe-inline'",
    ["connect-src 'self' data: blob:", ...originsOf(connect)].join(' '),
    ["img-src 'self' data: blob:", ...originsOf(images)].join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  const headers = new Map([
    ['Content-Security-Policy', policy.join('; ')],
    // Tile servers ask for a Referer. This one holds no room link.
    ['Referrer-Policy', 'strict-origin'],
    ['X-Content-Type-Options', 'nosniff'],
    // WebMCP asks for it.
    ['Origin-Agent-Cluster', '?1'],
    ['Cross-Origin-Opener-Policy', 'same-origin'],
    ['Cross-Origin-Resource-Policy', 'same-origin'],
    [
      'Permissions-Policy',
      'geolocation=(self), camera=(self), microphone=(self), payment=(), usb=()',
    ],
  ]);
  if (settings.publicUrl?.startsWith('https:')) {
    headers.set('Strict-Transport-Security', 'max-age=31536000');
  }
  return headers;
}

/** A tile address may start with `{s}.`, which stands for any of several hosts. */
function originsOf(urls: readonly (string | undefined)[]): string[] {
  const given = urls.filter((url) => url !== undefined);
  return [...new Set(given.map((url) => new URL(url).origin.replace('{s}', '*')))];
}
