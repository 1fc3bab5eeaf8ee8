import * as v from 'valibot';
import { ok, refuse, type Result } from '../../../result.ts';
import { LONGEST_NEED } from '../../../room/decisions/bodies.ts';
import { say } from '../../../words/phrase.ts';
import type { Speaker, Understood } from '../../../decision/needs.ts';
import { RuleSchema, type Rule } from '../needs/rules.ts';
import type { PlaceScene } from '../scene.ts';
import type { World } from '../world.ts';
import { contentOf, markOf, readClause, type Part } from './clause.ts';
import { itemsOf, type Item } from './items.ts';
import { lexiconFor, type Lexicon } from './lexicon.ts';
import { PHRASE_READERS } from './phrase-readers.ts';
import { joined, segmentsOf, withDoubtsJoined, type Segment } from './segments.ts';

/** "Open Friday, 19:00 and later" is one need in three segments. */
const LONGEST_SPAN = 4;

const lexicons = new WeakMap<World, { language: Speaker['language']; lexicon: Lexicon }>();

/** Whatever is not understood in full comes back without a rule, as a question for members. */
export async function understand(
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
): Promise<Result<Understood<Rule>[]>> {
  if (text.trim() === '')
    return refuse(
      'empty_need',
      say('A need takes a word or two, such as “vegan” or “within 800 m”.'),
    );
  if (text.length > LONGEST_NEED) {
    return refuse(
      'need_too_long',
      say('A need can be at most {most} characters long.', { most: LONGEST_NEED }),
    );
  }
  const { language } = speaker;
  if (lexicons.get(scene.world)?.language !== language)
    lexicons.set(scene.world, { language, lexicon: lexiconFor(language, scene.world) });

  const sentence = new Sentence(
    text,
    speaker,
    speaker.visibility === 'shared' ? scene : withOriginHidden(scene),
  );
  const segments = await sentence.read(
    segmentsOf(itemsOf(text, lexicons.get(scene.world)!.lexicon)),
  );
  const needs: Understood<Rule>[] = [];
  for (const { items, parts, wish } of withDoubtsJoined(segments)) {
    const asWish = wish ? { wish } : {};
    if (!parts) needs.push({ text: sentence.textOf(items), ...asWish });
    for (const part of parts ?? []) {
      if (!part.rules.ok) return part.rules;
      const words = sentence.textOf(parts!.length > 1 ? part.items : items);
      if (!part.rules.value.every((rule) => v.is(RuleSchema, rule))) {
        return refuse(
          'need_out_of_range',
          say('The number in “{text}” is too small or too large for a need.', { text: words }),
        );
      }
      needs.push(...part.rules.value.map((rule) => ({ text: words, rule, ...asWish })));
    }
  }
  return ok(needs.length > 0 ? needs : [{ text: text.trim() }]);
}

class Sentence {
  readonly #text: string;
  readonly #speaker: Speaker;
  readonly #scene: PlaceScene;

  constructor(text: string, speaker: Speaker, scene: PlaceScene) {
    this.#text = text;
    this.#speaker = speaker;
    this.#scene = scene;
  }

  textOf(items: readonly Item[]): string {
    return this.#text.slice(items[0]!.start, items.at(-1)!.end);
  }

  async read(segments: readonly Segment[]): Promise<Segment[]> {
    const read: Segment[] = [];
    for (let at = 0; at < segments.length;) {
      let length = Math.min(LONGEST_SPAN, segments.length - at) + 1;
      let segment: Segment;
      do {
        segment = joined(segments.slice(at, at + --length));
        const own = length === 1 ? this.#clause(segment.items) : undefined;
        segment = {
          ...segment,
          parts: own ?? (await this.#withPhrase(segment.items, segments[at]!.items.length)),
        };
      } while (!segment.parts && length > 1);
      read.push(segment);
      at += length;
    }
    return read;
  }

  #clause(items: readonly Item[]): Part[] | undefined {
    return readClause(items, { scene: this.#scene, mark: markOf(this.#speaker.language) });
  }

  /** A phrase such as "near the station", perhaps after a clause such as "a vegan cafe". */
  async #withPhrase(items: readonly Item[], startsBefore: number): Promise<Part[] | undefined> {
    for (let start = 0; start < startsBefore; start++) {
      const [lead, rest] = [items.slice(0, start), items.slice(start)];
      const before = contentOf(lead).length === 0 ? [] : this.#clause(lead);
      if (!before || before.at(-1)?.form === 'not') continue;
      for (const reader of PHRASE_READERS) {
        const rule = await reader(this.textOf(rest), this.#speaker, this.#scene);
        if (rule)
          return [
            ...before,
            { form: 'limit', items: rest, rules: rule.ok ? ok([rule.value]) : rule },
          ];
      }
    }
  }
}

/** A private need measured from a point that its owner has shown would name them, and their door. */
function withOriginHidden(scene: PlaceScene): PlaceScene {
  const { own } = scene;
  if (own?.origin?.privacy !== 'open') return scene;
  return { ...scene, own: { ...own, origin: { ...own.origin, privacy: 'private' } } };
}
