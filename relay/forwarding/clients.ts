import { setIfUndefined } from 'lib0/map';
import type { Settings } from '../settings.ts';
import { Allowance, DAY, HOUR, MEGABYTE, MINUTE } from '@parley/domain/wire/allowance.ts';

const CITY_CALLS_A_MINUTE = 120;

/** What one IP address has open, and may still do. A whole group may share one. */
export interface Client {
  connections: number;
  readonly frames: Allowance;
  readonly bytes: Allowance;
  readonly uploads: Allowance;
  readonly newRooms: Allowance;
  /** Connections opened, and calls to routes that do work. */
  readonly requests: Allowance;
  readonly cityCalls: Allowance;
  readonly cityReports: Allowance;
}

export class Clients {
  readonly #settings: Settings;
  readonly #known = new Map<string, Client>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  at(network: string): Client {
    const settings = this.#settings;
    return setIfUndefined(this.#known, network, () => ({
      connections: 0,
      frames: new Allowance(settings.clientFrames * 60, MINUTE),
      bytes: new Allowance(settings.clientMegabytes * MEGABYTE, MINUTE),
      uploads: new Allowance(settings.clientUploads * MEGABYTE, DAY),
      newRooms: new Allowance(settings.clientRooms, HOUR),
      requests: new Allowance(settings.clientConnections * 10, MINUTE),
      cityCalls: new Allowance(CITY_CALLS_A_MINUTE, MINUTE),
      cityReports: new Allowance(settings.clientReports, HOUR),
    }));
  }

  /** Only those who owe nothing are forgotten, so that reconnecting gains nothing. */
  forgetIdle(now: number): void {
    for (const [network, { connections, ...allowances }] of this.#known) {
      const owesNothing = Object.values(allowances).every((each) => each.isWhole(now));
      if (connections === 0 && owesNothing) this.#known.delete(network);
    }
  }
}
