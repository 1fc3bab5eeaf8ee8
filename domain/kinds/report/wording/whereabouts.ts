import type { Point } from '../../../geo/point.ts';
import { isAttached, tokensOf } from '../../../language/tokens.ts';
import { landmarkCalled } from '../../../region/landmarks/find-landmarks.ts';
import type { Region } from '../../../region/region.ts';
import { centreOf } from '../../../geo/bounds.ts';
import {
  heard,
  spelling,
  wordPatterns,
  type WordPatterns,
} from '../../../language/lookup/word-patterns.ts';

const BESIDE = wordPatterns(
  'at, on, in, by, near, outside, behind, opposite, beside, to, of, along',
  'an, am, auf, in, im, bei, beim, vor, hinter, neben, gegenüber, nahe, ecke',
);
const STREET = wordPatterns(
  `street, st, road, rd, lane, avenue, ave, drive, square, way, boulevard, terrace, crescent,
   *katu, *tie`,
  '*straße, *str, *weg, *platz, *gasse, *allee, *ring, *damm, *ufer',
);
const NO_NAME = wordPatterns(
  'the, a, an, my, our, this, that, your, every',
  'der, die, das, dem, den, einer, einem, meiner, meinem, unserer, unserem, dieser, diesem',
);
const NO_STREET = wordPatterns(
  'main road, side street, cycle lane, bike lane, bus lane',
  `gehweg, fußweg, radweg, fahrradweg, fußgängerweg, schulweg, spielplatz, parkplatz, sportplatz,
   bolzplatz, stellplatz, kinderspielplatz, einbahnstraße, spielstraße, seitenstraße, nebenstraße,
   sackgasse`,
);
const LONGEST_NAME = 4;

export interface Whereabouts {
  readonly address?: string;
  readonly point?: Point;
}

export function landmarkIn(name: string, region: Region | undefined): Whereabouts | undefined {
  const found = region && landmarkCalled(name, vicinityOf(region));
  return found && { address: found.name, point: { lat: found.lat, lon: found.lon } };
}

const worlds = new WeakMap<Region, { region: Region; places: Region['places'] }>();

export function vicinityOf(region: Region): Parameters<typeof landmarkCalled>[1] {
  if (!worlds.has(region)) worlds.set(region, { region, places: region.places });
  return { world: worlds.get(region)!, middle: centreOf(region.bounds!) };
}

/** “Karl-Marx-Straße” and “12a” are one word each. Of punctuation, only what ends a name is kept. */
function wordsAsTyped(line: string): string[] {
  const tokens = tokensOf(line);
  const isWord = (at: number): boolean => /[\p{L}\p{N}]/u.test(tokens[at]?.word ?? '');
  const words: string[] = [];
  for (const [at, { typed, hyphened }] of tokens.entries()) {
    if (hyphened) words.push(`${words.pop()}-${typed}`);
    else if (isWord(at) && isWord(at - 1) && isAttached(tokens, at))
      words.push(words.pop() + typed);
    else if (isWord(at) || ',;!?'.includes(typed)) words.push(typed);
  }
  return words;
}

/** A named street or a known landmark after “outside”, “near” and the like. “Here” is neither. */
export function whereaboutsIn(text: string, region: Region | undefined): Whereabouts {
  const words = text.split('\n').flatMap((line) => [...wordsAsTyped(line), ';']);
  const is = (list: WordPatterns, word = ''): boolean => list.isIn(heard(word));
  const isNumber = (word = ''): boolean => /^\d{1,4}[a-z]?$/i.test(word);

  for (const [at, word] of words.entries()) {
    if (!is(BESIDE, word)) continue;
    const rest = words.slice(at + 1, at + 2 + LONGEST_NAME);
    const end = rest.findIndex((each) => is(BESIDE, each) || /^[,;!?]$/.test(each));
    const name = end < 0 ? rest : rest.slice(0, end);
    const bare = is(NO_NAME, name[0]) ? name.slice(1) : name;

    const last = bare.findIndex((each) => is(STREET, each));
    // “The busy road” names no street, but “the Aachener Straße”, “elm street” and “Ahornweg” do.
    const isNamed =
      last > 0 ? bare === name || /^[\p{Lu}\d]/u.test(bare[0]!) : (bare[0] ?? '').length > 6;
    if (last >= 0 && isNamed && !is(NO_STREET, bare.slice(0, last + 1).join(' ')))
      return { address: bare.slice(0, last + (isNumber(bare[last + 1]) ? 2 : 1)).join(' ') };

    for (let length = name.length; length > 0; length--) {
      const said = name.slice(0, length).join(' ');
      const landmark = landmarkIn(said, region);
      // One word of a longer name, as “corner” is of a pub's, would put the report anywhere.
      const isWhole = landmark && spelling(said).includes(spelling(landmark.address!));
      if (isWhole && /\p{Lu}/u.test(said)) return landmark;
    }
  }
  return {};
}
