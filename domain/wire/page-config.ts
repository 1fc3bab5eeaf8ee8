import type { City } from './open311.ts';

export const CONNECTOR_PATH = '/mcp';

/** What `GET /config.json` tells the page of the operator's settings. */
export interface PageConfig {
  /** What links point to. Without it, they point to where the page was opened. */
  readonly publicUrl?: string;
  /** The public key for Web Push. Without it, this server sends no notifications. */
  readonly pushKey?: string;
  /** Whether a connector for chat assistants answers at `CONNECTOR_PATH`. */
  readonly hasConnector?: boolean;
  readonly reports?: {
    readonly city?: City;
    readonly email?: string;
    readonly emergencyNumber?: string;
  };
  /** Addresses. One that is left out is turned off. */
  readonly services?: {
    readonly photon?: string;
    readonly overpass?: string;
    /** With `{z}`, `{x}` and `{y}` in it. */
    readonly tiles?: string;
    readonly pmtiles?: string;
  };
}
