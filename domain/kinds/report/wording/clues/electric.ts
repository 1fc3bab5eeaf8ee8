import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `live wire*, livewire*, live cable*, electrocut*, electric shock*, electrical shock*,
   got a shock, get a shock, got shocked, shocked me, electrified, sparking, sparks, arcing,
   short circuit*, shorting, cable*, cabling, wire, wires, wiring, power line*, powerline*,
   overhead line*, high voltage, spark, sparked, zap, zaps, zapped, zapping, tingl*, a shock,
   shocks, shock when, shock from, is live, still live, be live, live bit*, live part*, line down,
   lines down, downed line*, conductor*, jolt*, sizzl*, blue flash*, flashing blue, pylon*,
   voltage, volts, electrics, bare copper, live rail, electrical hazard, electric cord,
   electrical cord, power cord, mains lead, yelped, yelps, got a belt, ⚡, feel live, feels live,
   are live, gone live, seems live`,
  `stromschlag*, stromschläge, stromunfall, elektrische* schlag, schlag bekommen,
   gewischt bekommen, unter strom, unter spannung, stromführend*, spannungsführend*, funken,
   funkenflug, funkensprüh*, funkt, kurzschluss, lichtbogen, *kabel, *kabeln, kabelende*, drähte*,
   strom*leitung*, oberleitung*, freileitung*, hochspannung*, starkstrom*, kribbel*, strom,
   elektrisch*, knister*, volt, gewischt, einen schlag, nen schlag, schläge, stromstoß*, britzel*,
   brizzel*, strippen, litzen, stromleitung*, elektroleitung*, jault, aufgejault, *schnur … strom`,
);
const CONDUCTORS = wordPatterns(
  `cable*, cabling, wire, wires, wiring, power line*, powerline*, power cord*, overhead line*,
   electric* line*, power pole*, utility pole*, telegraph pole*, pylon*, electrics,
   electric* box*, electric* cabinet*, transformer*, substation*, junction box*, fuse box*,
   third rail, catenary, cord, flex, extension lead, extension cord, power lead, electric* lead,
   overhead*, service line, feeder pillar, electric* panel, breaker, socket, terminals`,
  `*kabel, *kabeln, *kabels, kabelende*, draht, drähte*, *drähte, *draht, adern, leitung,
   leitungen, strom*leitung*, oberleitung*, freileitung*, überlandleitung*, hochspannung*,
   strommast*, stromkasten*, stromkästen, stromverteiler*, verteilerkasten, schaltkasten,
   schaltschrank, sicherungskasten, trafo*, elektrik, *schnur, stromanschluss, *steckdose*,
   *stecker, fahrdraht, lüsterklemme*`,
);
const EXPOSED = wordPatterns(
  `hang*, hung, dangl*, down, downed, fall*, fell, expos*, bare, loose, open, snapped, torn, cut,
   frayed, sticking, poking, lying, sagging, buzz*, crackl*, damaged, knocked, touching, ripped,
   showing, visible, smashed, uncovered, droop*, trailing, swinging, sizzl*, fizz*, severed,
   forced, puddle, in the water, wet, submerged, chewed, stripped, melted, smoking, humming`,
  `häng*, *hängend*, baumel*, lieg*, *liegend*, offen*, blank*, lose*, frei, *gerissen*, ragt,
   ragen, schaut, schauen, guck*, raus, heraus, runter*, herunter*, beschädigt*, umgefahren,
   umgeknickt, umgestürzt, aufgebrochen, durchtrennt, knister*, brumm*, summt, sichtbar, gefallen,
   abisoliert*, unisoliert*, pfütze, im wasser, nass, angenagt, geschmolzen`,
);
/** They carry current, and are most often reported for something routine. */
const FIXTURES = wordPatterns(
  `lamp*, streetlamp*, street light*, streetlight*, light pole*, light fitting*, traffic light*,
   column, pole, poles, mast, box, cabinet*, charger*, socket*, outlet*, transformer*,
   substation*, electric*, cord, cords, leads, christmas lights, fairy lights, festoon,
   floodlight*, generator, electricity`,
  `*laterne*, *lampe*, *leuchte, *ampel*, *mast, *masten, *kasten, *kästen, *schrank, *verteiler*,
   *ladesäule*, wallbox, steckdose*, trafo*, umspann*, elektr*, stromhäuschen, lichterkette*,
   weihnachtsbeleuchtung, *strahler`,
);
const BREACHED = wordPatterns(
  `expos*, bare, copper, insides, innards, terminals, frayed, uncovered, wide open, forced,
   ripped, snapped, knocked over, knocked down, door … missing, door … off, door … open,
   cover … missing, cover … off, panel … missing, panel … off, buzz*, humming, crackl*, fizz*,
   popping, bang, bangs, flashes, shock, hanging by, hatch … open, hatch … off, panel … open,
   front … off, hanging open, door … hanging, cover … hanging, hot to, flattened, mown down,
   come down, came down, still on … wet, still live, still powered`,
  `blank*, kupfer*, innenleben, kontakte, klemmen, freilieg*, liegt … frei, steht … offen,
   aufgebrochen, umgefahren, umgeknickt, umgestürzt, abgerissen, klappe … fehlt, fehlt … klappe,
   abdeckung … fehlt, fehlt … abdeckung, brumm*, summt, knall*, blitzt, blitze, schmor*, schlag,
   tür … offen, klappe … offen, offene klappe, offene* tür, tür … fehlt, deckel … fehlt,
   ist offen, hängt … raus, hängen … raus, heiß, heruntergekommen, runtergefallen,
   heruntergefallen, summen, blitzen, stehen … offen, liegen … frei`,
);
const LINES = wordPatterns('line, lines', '*leitung, *leitungen');
const DOWNED = wordPatterns(
  `came down, come down, brought … down, pulled … down, are down, is down, fallen, fell, snapped,
   dangl*, hanging, droop*, sagging, lying, storm, branch*, tree, pole, on top of, in the water`,
  'sturm, *gerissen, runtergekommen, herunter*, gefallen, ast, baum, am boden',
);

export const ELECTRIC: readonly Clue[] = [
  { all: [NAMED] },
  { all: [CONDUCTORS, EXPOSED] },
  { all: [FIXTURES, BREACHED] },
  { all: [LINES, DOWNED] },
];
