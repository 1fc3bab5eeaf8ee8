import { wordList } from '../word-list.ts';
import type { Clue } from './clue.ts';

const NAMED = wordList(
  'open hole, gaping, open pit, open well, old well, mine shaft, mineshaft, sheer drop, * foot drop, * ft drop, * metre drop, * meter drop, m drop, fall in, fall into, fall straight, fall right, fall down it, fall through, fall down there, long way down, long drop, big drop, straight drop, no lift there, lift shaft, elevator shaft, could fall down, going to fall down, bottomless, lose a child, swallow a, where the cover, where the lid, where the grate, where the drain, where a cover, where the manhole, nearly went in, nearly fell in*, almost fell in*, went straight in, deep excavation, deep trench, deep shaft, deep pit, gaping hole, massive drop',
  'absturzgefahr, absturzsicherung, *einfallen, *einfällt, *einzufallen, hineinstürzen, reinstürzen, abstürzen, klafft, klaffend*, metertief*, geht es … runter, gehts … runter, in die tiefe, bodenlos*, aufzugschacht, passt … kind rein, passt … kind hinein, wo … gully war, wo … deckel war, wo … deckel sein, nur noch ein loch, fast … reingefallen, fast … hineingefallen, tiefe* baugrube, tiefe* schacht',
);
const OPENINGS = wordList(
  'manhole, man hole, drain, gully, sewer, shaft, chamber, hatch, vault, grate, grating, grille, inspection cover, access cover, utility cover, metal cover, iron cover, steel plate, metal plate, cellar door, cellar flap, coal hole, cistern, septic tank, drain cover, grid, drainhole, catch basin, storm drain, inlet, culvert, lightwell, light well, trapdoor, trap door, utility box, meter pit, valve cover, water cover, stopcock cover, telecom cover, cover in the, cover on the pavement, cover on the road, lid in the, plate in the, plate over',
  '*schacht, *schächte, schachtdeckel, schachtabdeckung, kanaldeckel, kanal, kanalöffnung, gull*, *gitterrost, abflussgitter, ablaufgitter, *luke, bodenplatte, stahlplatte, zisterne, rost, gitter, einlauf, straßenablauf, sinkkasten, grubenabdeckung, falltür, kellerabgang',
);
const UNCOVERED = wordList(
  'open, uncovered, exposed, missing, gone, stolen, stole, nicked, removed, taken, lifted, no cover, no lid, no grate, without … cover, without … lid, cover … off, lid … off, come off, popped, displaced, dislodged, flips, tips up, broken in, broken through, snapped, caved, pinched, swiped, taken off, left off, is off, been off, ajar, half off, half open, lying next, lying beside, next to the hole, beside the hole, pushed aside, slid, shifted, tips, tilts, flipped, upside down, sticking up, fallen in, fell in, collapsed, given way, broken, cracked in, in half, no top, lidless, coverless, hole where, not there, isnt there, big hole',
  'offen, geöffnet, fehlt, fehlen, fehlend*, weg, geklaut, gestohlen, entfernt, verschwunden, ohne deckel, ohne abdeckung, ohne gitter, kein* deckel, kein* abdeckung, nicht abgedeckt, unabgedeckt*, *gehoben, rausgenommen, herausgenommen, verschoben, verrutscht, daneben, kippt, zerbrochen, durchgebrochen, eingebrochen, ohne rost, ohne *deckel, abhanden, entwendet, rausgehoben, liegt neben, hochgedrückt, hochgeklappt, steht hoch, aufgedeckt, steht auf, gebrochen, nicht mehr da, nicht drauf, klappt',
);
const PITS = wordList(
  'hole, pit, trench, excavation, ditch, crater, shaft, opening, drop, dug',
  'loch, löcher, *grube, graben, krater, *schacht, öffnung, aushub, aufgrabung',
);
const UNGUARDED = wordList(
  'open, uncovered, unfenced, unguarded, unmarked, unprotected, unsecured, unlit, no barrier, no fenc*, no cones, no warning, no cover, nothing around, nothing round, without … barrier, without … fenc*, not fenced, not covered, not marked, not cordoned, isnt fenced, barrier … down, barrier … over, barrier … gone, fenc* … down, fenc* … over, metre deep, meter deep, m deep, feet deep, foot deep, ft deep, waist deep, really deep, very deep, deep hole, deep pit, deep trench, the bottom, big enough, swallow, where … cover, nothing to stop, no sign, no tape, no lights, no protection, no railing, without any, without … warning, not … fenced, not … barrier*, not secured, not protected, not blocked off, not taped, left open, * foot trench, * foot hole, * foot pit, * ft hole, * metre hole, * meter hole, metres deep, meters deep, metres down, feet down, chest deep, knee deep, size of a car, fit a, a child in, could fall, might fall, will fall, opened, see the sewer, see the pipes, see down, see the river, see the water, goes right down, goes down, hollow, blown over, blown down, fenc* … gone, barrier … removed, barrier … missing, fenc* … flat, barrier … flat, barrier … knocked, fenc* … knocked, cover … missing, no lid, no grate, in the dark, cant see',
  'offen, ungesichert*, unbeleuchtet*, ohne absperrung, ohne sicherung, ohne zaun, kein* absperrung, kein* zaun, nicht … abgesperrt, nicht … gesichert, nicht … abgesichert, nicht … abgedeckt, absperrung … fehlt, absperrung … umge*, bauzaun … umge*, meter tief*, m tief*, tiefes loch, tiefe* *grube, tiefe* graben, ohne … absicherung, ohne … absperrung, ohne … sicherung, ohne … warn*, ohne … abdeckung, kein* *sicherung, kein* warn*, unabgesperrt*, nicht … markiert, frei zugänglich, passt … rein, sehr tief, ziemlich tief, knietief*, hüfttief*, mannstief*, aufgetan, absperrung … weg, absperrung … liegt, *zaun … fehlt, *zaun … offen, deckel … fehlt, ohne deckel, im dunkeln, nicht zu sehen',
);
const RAILINGS = wordList(
  'railing, guardrail, guard rail, handrail, balustrade, parapet, barrier, fence, plank, boards, decking',
  '*geländer, brüstung, leitplanke, *zaun, bohle, planke, bretter',
);
const BROKEN = wordList(
  'missing, gone, broken, snapped, gap, hole, loose, come away, come off, torn, ripped, rotten, no railing, no barrier, given way, gave way, collapsed, knocked out, hanging off, rusted through, fallen, wobbl*',
  'fehlt, fehlen, weg, *gebrochen, *gerissen, lücke, loch, lose, locker, kaputt, morsch, kein geländer, ohne geländer, durchgerostet, wackelt, umgefahren, eingedrückt',
);
const HEIGHTS = wordList(
  'bridge, footbridge, overpass, cliff, drop, edge, quay, pier, river, canal, platform, railway, tracks, motorway, harbour, harbor, sea wall, embankment, balcony, roof, stairwell, top of the, storey, floor, ravine, gorge, quarry, weir, lock, dock, ledge, walkway, viaduct, flyover, water below, road below',
  '*brücke, *steg, klippe, abgrund, abhang, kai*, *ufer, fluss, bahnsteig, *gleis*, autobahn, runter, in die tiefe, hafen*, *mauer, böschung, balkon, parkdeck, schlucht, steinbruch, wehr, schleuse, überführung, aussicht*, kanal, bach',
);

export const HOLE: readonly Clue[] = [
  { all: [NAMED] },
  { all: [OPENINGS, UNCOVERED], within: 5 },
  { all: [PITS, UNGUARDED] },
  { all: [RAILINGS, BROKEN, HEIGHTS], within: 9 },
];
