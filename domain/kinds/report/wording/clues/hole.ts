import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `open hole, gaping, open pit, open well, old well, mine shaft, mineshaft, sheer drop,
   * foot drop, * ft drop, * metre drop, * meter drop, m drop, fall in, fall into, fall straight,
   fall right, fall down it, fall through, fall down there, long way down, long drop, big drop,
   straight drop, no lift there, lift shaft, elevator shaft, could fall down, going to fall down,
   bottomless, lose a child, swallow a, where the cover, where the lid, where the grate,
   where the drain, where a cover, where the manhole, nearly went in, nearly fell in*,
   almost fell in*, went straight in, deep excavation, deep trench, deep shaft, deep pit,
   gaping hole, massive drop, old shaft, open shaft, nothing over it, nothing covering,
   leaving a drop, leaving a hole, leaving a big hole, go through it, see right down,
   wide open hole, go down it, hole … metre deep, hole in the bridge, hole in the footbridge,
   hole in the deck, hole in the pier, hole in the platform, hole right through,
   see into the cellar, see into the basement, see into the sewer, nothing to stop … falling,
   where the fence was, where the railing was, walk off the, walking off the, foot went in*,
   foot went through, leg went in*, leg went through, wheel went in*, slip through, fall between`,
  `absturzgefahr, absturzsicherung, *einfallen, *einfällt, *einzufallen, hineinstürzen,
   reinstürzen, abstürzen, klafft, klaffend*, metertief*, geht es … runter, gehts … runter,
   in die tiefe, bodenlos*, aufzugschacht, passt … kind rein, passt … kind hinein, wo … gully war,
   wo … deckel war, wo … deckel sein, nur noch ein loch, fast … reingefallen,
   fast … hineingefallen, tiefe* baugrube, tiefe* schacht, brunnenschacht, *schacht … morsch*,
   tiefe* loch … meter, durchbrechen, einbrechen, loch in der brücke, loch im steg,
   loch im bahnsteig, loch … man sieht, durchfallen, hindurchfallen, durchrutschen`,
);
const OPENINGS = wordPatterns(
  `manhole, man hole, drain, gully, sewer, shaft, chamber, hatch, vault, grate, grating, grille,
   inspection cover, access cover, utility cover, metal cover, iron cover, steel plate,
   metal plate, cellar door, cellar flap, coal hole, cistern, septic tank, drain cover, grid,
   drainhole, catch basin, storm drain, inlet, culvert, lightwell, light well, trapdoor,
   trap door, utility box, meter pit, valve cover, water cover, stopcock cover, telecom cover,
   cover in the, cover on the pavement, cover on the road, lid in the, plate in the, plate over,
   floor hatch, pavement hatch, coal chute, service pit, meter lid, meter cover, hydrant cover,
   hydrant lid`,
  `*schacht, *schächte, schachtdeckel, schachtabdeckung, kanaldeckel, kanal, kanalöffnung, gull*,
   *gitterrost, abflussgitter, ablaufgitter, *luke, bodenplatte, stahlplatte, zisterne, rost,
   gitter, einlauf, straßenablauf, sinkkasten, grubenabdeckung, falltür, kellerabgang,
   bodenklappe, kellerklappe, kellerloch, abdeckrost, einlaufrost`,
);
const UNCOVERED = wordPatterns(
  `open, uncovered, exposed, missing, gone, stolen, stole, nicked, removed, taken, lifted,
   no cover, no lid, no grate, without … cover, without … lid, cover … off, lid … off, come off,
   popped, displaced, dislodged, flips, tips up, broken in, broken through, snapped, caved,
   pinched, swiped, taken off, left off, is off, been off, ajar, half off, half open, lying next,
   lying beside, next to the hole, beside the hole, pushed aside, slid, shifted, tips, tilts,
   flipped, upside down, sticking up, fallen in, fell in, collapsed, given way, broken,
   cracked in, in half, no top, lidless, coverless, hole where, not there, isnt there, big hole,
   left wide open, smashed, shattered, rotten, rotted, rusted through, sunk in, unsecured,
   propped, drop, hole, no grille, no grid, no grating, on edge, spins, big enough, fallen into,
   dropped into, dropped in, pulled out, pulled up, pulled off, prised, pried, come out, came out,
   blown off, washed off, not in place, out of place, absent`,
  `offen, geöffnet, fehlt, fehlen, fehlend*, weg, geklaut, gestohlen, entfernt, verschwunden,
   ohne deckel, ohne abdeckung, ohne gitter, kein* deckel, kein* abdeckung, nicht abgedeckt,
   unabgedeckt*, *gehoben, rausgenommen, herausgenommen, verschoben, verrutscht, daneben, kippt,
   zerbrochen, durchgebrochen, eingebrochen, ohne rost, ohne *deckel, abhanden, entwendet,
   rausgehoben, liegt neben, hochgedrückt, hochgeklappt, steht hoch, aufgedeckt, steht auf,
   gebrochen, nicht mehr da, nicht drauf, klappt, zertrümmert, zerstört, morsch*, durchgerostet,
   ungesichert*, loch, hochkant, dreht sich, *gezogen, *gehebelt, *gefallen, *gerissen,
   *gesprungen, *geflogen, offenstehend*, steht … offen, sperrangelweit, weit auf`,
);
const CLOGGED = wordPatterns('blocked, clogged, rattl*, puddle', 'verstopft*, klapper*, *pfütze');
const PITS = wordPatterns(
  'hole, pit, trench, excavation, ditch, crater, shaft, opening, drop, dug, cavity, chasm, dug up',
  `loch, löcher, *grube, graben, krater, *schacht, öffnung, aushub, aufgrabung, riesenloch,
   erdloch, bauloch, kabelgraben, leitungsgraben, baustellengraben, baustellenloch, aufgerissen,
   aufgegraben`,
);
const UNGUARDED = wordPatterns(
  `open, uncovered, unfenced, unguarded, unmarked, unprotected, unsecured, unlit, no barrier,
   no fenc*, no cones, no warning, no cover, nothing around, nothing round, without … barrier,
   without … fenc*, not fenced, not covered, not marked, not cordoned, isnt fenced,
   barrier … down, barrier … over, barrier … gone, fenc* … down, fenc* … over, metre deep,
   meter deep, m deep, feet deep, foot deep, ft deep, waist deep, really deep, very deep,
   deep hole, deep pit, deep trench, the bottom, big enough, swallow, where … cover,
   nothing to stop, no sign, no tape, no lights, no protection, no railing, without any,
   without … warning, not … fenced, not … barrier*, not secured, not protected, not blocked off,
   not taped, left open, * foot trench, * foot hole, * foot pit, * ft hole, * metre hole,
   * meter hole, metres deep, meters deep, metres down, feet down, chest deep, knee deep,
   size of a car, fit a, a child in, could fall, might fall, will fall, opened, see the sewer,
   see the pipes, see down, see the river, see the water, goes right down, goes down, hollow,
   blown over, blown down, fenc* … gone, barrier … removed, barrier … missing, fenc* … flat,
   barrier … flat, barrier … knocked, fenc* … knocked, cover … missing, no lid, no grate,
   in the dark, cant see`,
  `offen, ungesichert*, unbeleuchtet*, ohne absperrung, ohne sicherung, ohne zaun,
   kein* absperrung, kein* zaun, nicht … abgesperrt, nicht … gesichert, nicht … abgesichert,
   nicht … abgedeckt, absperrung … fehlt, absperrung … umge*, bauzaun … umge*, meter tief*,
   m tief*, tiefes loch, tiefe* *grube, tiefe* graben, ohne … absicherung, ohne … absperrung,
   ohne … sicherung, ohne … warn*, ohne … abdeckung, kein* *sicherung, kein* warn*, unabgesperrt*,
   nicht … markiert, frei zugänglich, passt … rein, sehr tief, ziemlich tief, knietief*,
   hüfttief*, mannstief*, aufgetan, absperrung … weg, absperrung … liegt, *zaun … fehlt,
   *zaun … offen, deckel … fehlt, ohne deckel, im dunkeln, nicht zu sehen`,
);
/** Nobody mentions these beside a hole while they do their job. */
const GUARDS = wordPatterns(
  `barrier, fencing, cones, tape, boards, cover, lid, grate, grille, plate, warning, plywood,
   cone, unattended, left a hole, left the hole, cardboard`,
  `absperrung*, absperrband, flatterband, bauzaun, bake, *abdeckung, *deckel, gitter, warn*,
   hütchen, pylone, gegraben, gebuddelt, ausgehoben, abdeckplatte*, stahlplatte*, bohlen, bretter,
   pappe`,
);
const MANHOLES = wordPatterns(
  'manhole, man hole, shaft',
  'kanaldeckel, gullydeckel, gullideckel, schachtdeckel, schachtabdeckung, kanalschacht',
);
const WORN = wordPatterns(
  `blocked, clogged, rattl*, clank*, clunk*, bang*, nois*, loud, sunken, low, raised, proud,
   uneven, rusty, smell*, stink*, pothole, around the, round the, next to, near the, by the,
   paint*, surround, tarmac, asphalt`,
  `verstopft*, klapper*, scheppert, lärm, laut, abgesenkt, abgesackt, steht … über, uneben,
   rostig, riecht, stinkt, *geruch, *schlagloch, um den, neben dem, am kanaldeckel, laub, asphalt`,
);
const RAILINGS = wordPatterns(
  `railing, guardrail, guard rail, handrail, balustrade, parapet, barrier, fence, plank, boards,
   decking, panel, side panel, rail, slats`,
  '*geländer, brüstung, leitplanke, *zaun, bohle, planke, bretter',
);
const BROKEN = wordPatterns(
  `missing, gone, broken, snapped, gap, hole, loose, come away, come off, torn, ripped, rotten,
   no railing, no barrier, given way, gave way, collapsed, knocked out, hanging off,
   rusted through, fallen, wobbl*, no fence, no handrail, no guard*`,
  `fehlt, fehlen, weg, *gebrochen, *gerissen, lücke, loch, lose, locker, kaputt, morsch,
   kein geländer, ohne geländer, durchgerostet, wackelt, umgefahren, eingedrückt, kein zaun`,
);
const HEIGHTS = wordPatterns(
  `bridge, footbridge, overpass, cliff, drop, edge, quay, pier, river, canal, platform, railway,
   tracks, motorway, harbour, harbor, sea wall, embankment, balcony, roof, stairwell, top of the,
   storey, floor, ravine, gorge, quarry, weir, lock, dock, ledge, walkway, viaduct, flyover,
   water below, road below, multi storey, parking deck`,
  `*brücke, *steg, klippe, abgrund, abhang, kai*, *ufer, fluss, bahnsteig, *gleis*, autobahn,
   runter, in die tiefe, hafen*, *mauer, böschung, balkon, parkdeck, schlucht, steinbruch, wehr,
   schleuse, überführung, aussicht*, kanal, bach, brücken*, ufer*, balkon*, parkhaus, etage, stock`,
);

export const HOLE: readonly Clue[] = [
  { all: [NAMED] },
  { all: [OPENINGS, UNCOVERED], unless: CLOGGED, within: 7 },
  { all: [PITS, UNGUARDED] },
  { all: [PITS, GUARDS], within: 10 },
  { all: [MANHOLES], unless: WORN },
  { all: [RAILINGS, BROKEN, HEIGHTS], within: 9 },
];
