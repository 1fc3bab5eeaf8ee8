import type { Result } from '../../../result.ts';
import type { Speaker } from '../../../decision/needs.ts';
import type { Rule } from '../needs/rules.ts';
import type { PlaceScene } from '../scene.ts';
import { readOpen } from './open-phrase.ts';
import { readTravel } from './travel-phrase.ts';

/**
 * Reads a need that has a grammar of its own. It answers only if the whole text is that need, and
 * refuses only if the need is plain but cannot be made, as when a starting point is missing.
 */
export type PhraseReader = (
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
) => Result<Rule> | undefined | Promise<Result<Rule> | undefined>;

export const PHRASE_READERS: readonly PhraseReader[] = [readOpen, readTravel];
