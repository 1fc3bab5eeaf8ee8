import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `gasleak*, gas leak*, gassmell*, carbon monoxide, co alarm*, co detector*, gas alarm*, gas, gaz,
   gassy, gasses, gases, propane, butane, methane, lpg, calor, hiss*, fumes, vapour, vapours,
   vapor, vapors, rotten egg*, bad eggs, eggy, sulph*, sulfur*, chemical*, chlorine, ammonia,
   whoosh*, pipeline*, mercaptan, yellow pipe*, alarm for co, co2, monoxide, noxious, acrid,
   toxic smell, gasy, gaslike, smell gass, of gass, gass leak, gass smell, hit a main,
   hit the main, struck a main`,
  `gasgeruch*, gasgestank, *gasgeruch, *gasleck*, *gasaustritt*, gasalarm, gasunfall, gaswolke*,
   gasmelder, gaswarn*, kohlenmonoxid*, co melder, co alarm, co warn*, gas, erdgas*, flüssiggas*,
   gas*leitung*, gasrohr*, gasflasche*, gastank*, gasanschluss*, gaszähler*, gashahn, gasventil*,
   gasartig*, gasig, propan*, butan*, zisch*, faule* ei, faule* eier*, schwefel*, *dämpfe,
   chemisch*, chemikalie*, chemiegeruch, chlor, chlorg*, ammoniak*, benzingeruch, gastherme,
   gaskartusche*, pipeline, gelbe* rohr*, gasähnlich*, gasförmig*, gasgeruchs, *gasleitung*,
   gaswarnung, ausströmend*, reizgas, monoxid`,
);
const SMELLS = wordPatterns(
  'smell*, smelt, stink*, stank, stench, reek*, odour*, odor*, whiff*, pong*, scent, the air',
  'riech*, roch, gerochen, *geruch, stink*, *gestank, müffel*, mief*, die luft, der luft',
);
/** What gas smells like, comes from or does to people. */
const GASLIKE = wordPatterns(
  `cooker, stove, hob, oven, boiler, burner, camping, lighter fluid, petrol, gasoline, fuel, egg,
   eggs, cabbage, meter, meters, pipe*, valve*, trench, digger, strange, weird, funny, odd,
   pungent, dizzy, headache*, nause*, faint, lightheaded, light headed, sting*, cough*, breathe,
   sick, eyes, throat, choking, solvent, diesel, overpowering, unlit`,
  `*herd, *kocher, *therme, heizung, feuerzeug*, benzin, eier*, *zähler*, *rohr, *leitung,
   *ventil, baugrube, bagger*, *anschluss, komisch*, seltsam*, merkwürdig*, eigenartig*, beißend*,
   stechend*, schwind*, kopfschmerz*, kopfweh, übelkeit, benommen, husten, atem*, übel,
   schlecht geworden, augen, hals, lösungsmittel, diesel`,
);
const FITTINGS = wordPatterns(
  `pipe, pipes, pipework, valve*, meter, meters, meter box, cylinder*, canister*, tank, tanks,
   regulator`,
  '*rohr, *rohre, *leitung, *ventil, *zähler*, *tank, *flasche, hausanschluss, schacht, baugrube',
);
const VENTING = wordPatterns(
  `whistl*, leak*, escap*, venting, blowing, roaring, ruptur*, punctur*, severed, nicked, hit,
   struck, drilled, dug through, cut through, went through, gone through`,
  `pfeif*, rausch*, faucht, bläst, *ström*, entweich*, undicht*, leck, leckt, angebohrt,
   getroffen, erwischt, aufgerissen, fauchen, blasen`,
);

export const GAS: readonly Clue[] = [
  { all: [NAMED] },
  { all: [SMELLS, GASLIKE] },
  { all: [FITTINGS, VENTING] },
];
