import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `fire, fires, onfire, wildfire*, bushfire*, brushfire*, grassfire*, housefire*, flame, flames,
   flaming, aflame, ablaze, blaze, blazing, alight, smoulder*, smolder*, explosion*, explod*,
   blew up, inferno, ignited, torched, up in smoke, smoke, smoky, smokey, embers, bonfire*,
   campfire*, glowing, orange glow, red glow, red hot, arson*, scorch*, melting, charred, singed,
   set light, setting light, sooty, gone up, going up in, went up, has caught the, fier,
   firebomb*, molotov, 🔥, set alight, fireball, set the … grass, caught light, catching light,
   caught alight, well alight`,
  `feuer, großfeuer, *flammen, flamme, brandgeruch, brandherd, *brand, *brände, angezündet,
   lichterloh, loder*, schwelt, schwelen*, glimmt, glimmen*, kokel*, qualm, qualmt, qualmts,
   qualmen*, rauchentwicklung, rauchwolke*, rauchsäule*, *explosion*, explodiert, abgefackelt,
   fackelt, entzündet, rauch, raucht, verraucht*, verqualmt*, rauchgeruch, glut, glutnest*, glüht,
   glühen, glühend*, lagerfeuer, *feuerchen, feuerschein, verschmort*, schmor*, angebrannt,
   angekokelt, zündel*, zünde*, brandstift*, rauchts, rauchig*, rauchschwaden, rauchmelder,
   feueralarm, verkohlt*, angesengt, angesteckt, schmilzt, feuerball, stichflamme, brandsatz,
   feuer gefangen`,
);
const BURNING = wordPatterns('burning, burns', 'brennt, brennen, brennend*, brennts, brannte');
/** These burn without a fire. */
const LAMPS = wordPatterns(
  'lamp*, light, lights, streetlight*, streetlamp*, bulb*, floodlight*, eyes, throat',
  `*laterne*, *lampe*, *leuchte, *leuchten, *licht, *lichter, *beleuchtung, *birne*, *ampel*,
   *strahler, scheinwerfer, augen`,
);
const FUEL = wordPatterns(
  `bin, bins, skip, dumpster*, container*, rubbish, trash, pallet*, tyres, tires, mattress*, sofa,
   car, van, engine, battery, grass, hedge*, bush*, tree*, wood*, field, shed, house, building,
   roof, window*, chimney, box, drain, manhole, plastic, rubber, smell*, stink*, something`,
  `*müll*, *tonne*, *container*, papierkorb, palette*, reifen, matratze*, sofa, auto, *wagen,
   motor, akku, gras, wiese, hecke*, *busch, gebüsch, *baum, *wald, feld, *holz*, schuppen, *haus,
   *dach, fenster, *kasten, plastik, gummi, riech*, *geruch, stink*, etwas`,
);
const HEATED = wordPatterns(
  `burning, burns, burn, burnt smell, smell* burnt, smell* of burnt, smoking, lit a, glow, hazy,
   is going up, popping, hissing, crackling, red hot, very hot, swollen, fumes`,
  `brennt, brennen, brennend*, verbrannt*, verbrenn*, rauchen, knistert, zischt, sehr heiß,
   aufgebläht`,
);

export const FIRE: readonly Clue[] = [
  { all: [NAMED] },
  { all: [BURNING], unless: LAMPS },
  { all: [FUEL, HEATED] },
];
