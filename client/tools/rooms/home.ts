import type { Result } from '@parley/domain/result.ts';
import type { Device } from '../../replica/device.ts';
import type { Surroundings } from '../../session/executor.ts';

/** A store of an agent's, with the one relay that its rooms are on. */
export interface Home {
  readonly device: Device;
  readonly relayUrl: string;
  readonly surroundings: Surroundings;
}

/** Where one person's agent keeps its rooms. */
export interface Homes {
  /** A connector takes only links that say so to every member, and keeps no room that it has lost. */
  readonly isConnector: boolean;
  /** With a refusal for each that cannot be opened just now. */
  all(): Promise<Result<Home>[]>;
  /** For the room of a pairing link, or without one, for a new room. */
  homeFor(link?: string): Promise<Result<Home>>;
}
