import { tokensOf } from '../../../language/tokens.ts';
import { say, type Phrase } from '../../../words/phrase.ts';
import { withoutStreetNames } from './street-names.ts';
import {
  wordPatterns,
  wordsAmong,
  type WordPatterns,
} from '../../../language/lookup/word-patterns.ts';

/** Between two that fit equally, the earlier wins: graffiti on a sign is graffiti. */
export const CATEGORIES = [
  'graffiti',
  'vehicle',
  'drain',
  'signal',
  'light',
  'mains',
  'road',
  'rubbish',
  'roadworks',
  'sign',
  'playground',
  'greenery',
  'building',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_NAMES: Readonly<Record<Category, Phrase>> = {
  graffiti: say('Graffiti'),
  vehicle: say('Abandoned vehicle'),
  drain: say('Blocked drain'),
  signal: say('Traffic light'),
  light: say('Street light'),
  mains: say('Gas, water or power'),
  road: say('Road or pavement'),
  rubbish: say('Rubbish'),
  roadworks: say('Roadworks'),
  sign: say('Sign or marking'),
  playground: say('Playground'),
  greenery: say('Trees and greenery'),
  building: say('Building or bridge'),
  other: say('Something else'),
};

const WORDS: Readonly<Record<Exclude<Category, 'other'>, WordPatterns>> = {
  graffiti: wordPatterns(
    'graffiti*, grafitti, tagged, spray paint*, sprayed, scrawl*',
    'graffiti*, grafitti*, schmiererei*, beschmiert, besprüht, gesprüht',
  ),
  vehicle: wordPatterns(
    `abandoned, wreck*, scrap, rusty bike*, old bike*, number plate*, licence plate*,
     license plate*, flat tyre*, flat tire*`,
    `schrott*, *wrack*, *leiche, *leichen, *kennzeichen, nummernschild*, platte* reifen,
     herrenlos*, abgemeldet*, nicht bewegt, fahrradrahmen, alte* fahrrad, alte* auto`,
  ),
  drain: wordPatterns(
    'drain*, gully, gullies, gutter*, sewer*, puddle*, catch basin*',
    'gully*, gulli*, abfluss*, ablauf, sinkkasten, kanaldeckel, *pfütze*, verstopft*',
  ),
  signal: wordPatterns(
    'traffic light*, traffic signal*, stoplight*, green man, crossing button',
    '*ampel*, grünphase*, grünzeit*, rotphase*, lichtsignal*',
  ),
  light: wordPatterns(
    `street light*, streetlight*, streetlamp*, lamp*, lantern*, lighting, bulb*, light is out,
     light out, dark`,
    `*laterne*, *lampe*, *leuchte, *leuchten, leuchtmittel, *beleuchtung, lichtmast*, *birne,
     dunkel, licht aus`,
  ),
  mains: wordPatterns(
    'gas, power, powerline*, cable*, wire, wires, wiring, water main*, burst, hydrant*',
    `gas, gasgeruch, gasleitung*, gasleck, strom, stromleitung*, stromkasten, *kabel, *rohrbruch,
     wasserleitung*, hydrant*`,
  ),
  road: wordPatterns(
    `pothole*, pot hole*, hole, holes, crater*, sinkhole*, tarmac, asphalt, paving, cobble*,
     slab*, kerb*, curb*, uneven, road surface, road damage, sidewalk repair`,
    `*schlagloch*, schlaglöcher*, loch, löcher, asphalt*, *belag, pflaster*, *platten, bordstein*,
     *wegschäden, straßenschäden, straßenschaden, oberfläche, uneben*, stolper*`,
  ),
  rubbish: wordPatterns(
    `rubbish, litter*, trash, garbage, waste, dumped, dumping, fly tip*, flytip*, bin, bins,
     dumpster*, mattress*, sofa*, fridge*, broken glass, dog mess`,
    `*müll*, abfall*, abfälle, unrat, gerümpel, *container*, matratze*, sofa, möbel, kühlschrank,
     scherben, hundekot, dreck, *sauberkeit, entsorgt`,
  ),
  roadworks: wordPatterns(
    'roadwork*, road work*, construction, barrier*, cones, diversion*',
    '*baustelle*, bauarbeiten, *bake, *baken, absperrung*, bauzaun*, umleitung*',
  ),
  sign: wordPatterns(
    'sign, signs, signpost*, marking*, bollard*',
    '*schild, *schilder, verkehrszeichen, *markierung*, poller, umlaufsperre*',
  ),
  playground: wordPatterns(
    'playground*, play area*, swing, swings, slide, seesaw, sandpit, climbing frame',
    `spielplatz*, spielplätze, bolzpl*, spielgerät*, schaukel*, rutsche, wippe, sandkasten,
     klettergerüst`,
  ),
  greenery: wordPatterns(
    'tree, trees, branch*, hedge*, bush*, weeds, overgrown, nettles, bramble*',
    `*baum, *bäume, ast, äste, hecke*, gebüsch, sträucher, unkraut, brennnessel*, zugewachsen,
     bewuchs, grünfläche*, grün`,
  ),
  building: wordPatterns(
    'wall, roof*, facade, scaffold*, balcony, bridge, chimney, brick*, building',
    '*mauer, *dach, dachziegel, fassade, *gerüst, balkon, brücke, schornstein, gebäude',
  ),
};

export function timesNamed(category: Category, words: readonly string[]): number {
  return category === 'other' ? 0 : WORDS[category].hitsIn(words).length;
}

/** It reads a person's words and a city's names for its services alike. */
export function categoryIn(text: string): Category | undefined {
  const words = wordsAmong(withoutStreetNames(tokensOf(text)));
  let best: Category | undefined;
  let most = 0;
  for (const category of CATEGORIES) {
    const times = timesNamed(category, words);
    if (times > most) [best, most] = [category, times];
  }
  return best;
}
