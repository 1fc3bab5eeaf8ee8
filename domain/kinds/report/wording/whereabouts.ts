import type { Point } from '../../../geo/point.ts';
import type { Language } from '../../../words/language.ts';
import { vocabulary } from '../../../words/phrase.ts';
import { landmarkCalled } from '../../../region/landmarks/find-landmarks.ts';
import type { Region } from '../../../region/region.ts';
import { centreOf } from '../../../geo/bounds.ts';
import { heard, timesSaid } from './listening.ts';

const BESIDE = vocabulary(
  'report_beside',
  'at, on, in, by, near, outside, behind, opposite, beside, to, of, along',
);
const STREET = vocabulary(
  'report_street',
  'street, st, road, rd, lane, avenue, ave, drive, square, way, boulevard, terrace, crescent, *katu, *tie',
);
const NO_NAME = vocabulary('report_no_name', 'the, a, an, my, our, this, that, your, every');
const NO_STREET = vocabulary(
  'report_no_street',
  'main road, side street, cycle lane, bike lane, bus lane',
);
const LONGEST_NAME = 4;

export interface Whereabouts {
  readonly address?: string;
  readonly point?: Point;
}

export function landmarkIn(
  name: string,
  region: Region | undefined,
  language: Language,
): Whereabouts | undefined {
  const found = region && landmarkCalled(name, vicinityOf(region, language));
  return found && { address: found.name, point: { lat: found.lat, lon: found.lon } };
}

const worlds = new WeakMap<Region, { region: Region; places: Region['places'] }>();

export function vicinityOf(
  region: Region,
  language: Language,
): Parameters<typeof landmarkCalled>[1] {
  if (!worlds.has(region)) worlds.set(region, { region, places: region.places });
  return { world: worlds.get(region)!, language, middle: centreOf(region.bounds) };
}

/** A named street or a known landmark after “outside”, “near” and the like. “Here” is neither. */
export function whereaboutsIn(
  text: string,
  region: Region | undefined,
  language: Language,
): Whereabouts {
  const words = text.match(/[\p{L}\p{N}][\p{L}\p{N}'’-]*|[,;!?\n]/gu) ?? [];
  const is = (list: typeof BESIDE, word = ''): boolean => timesSaid(list, heard(word)) > 0;
  const isNumber = (word = ''): boolean => /^\d{1,4}[a-z]?$/i.test(word);

  for (const [at, word] of words.entries()) {
    if (!is(BESIDE, word)) continue;
    const rest = words.slice(at + 1, at + 2 + LONGEST_NAME);
    const end = rest.findIndex((each) => is(BESIDE, each) || /^[,;!?\n]$/.test(each));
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
      const landmark = landmarkIn(said, region, language);
      // One word of a longer name, as “corner” is of a pub's, would put the report anywhere.
      const isWhole = landmark && heard(said).includes(heard(landmark.address!));
      if (isWhole && /\p{Lu}/u.test(said)) return landmark;
    }
  }
  return {};
}
