import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';
import { PEOPLE } from './injury.ts';

const NAMED = wordPatterns(
  `collapse, collapses, sinkhole*, sink hole*, caved in, caving in, cave in, landslide*,
   landslip*, mudslide*, rockfall*, avalanche, rockslide*, given way, gave way, giving way,
   gives way, about to fall, about to topple, subsidence, subsiding, subsided, unstable,
   structural*, opened up, could fall, might fall, going to fall, gonna fall, will fall,
   could come down, about to come down, topple, washed away, undermin*, disappeared into,
   swallowed up, void, cavity, chasm, caving, any minute, any moment, any second, by one screw,
   by one bolt, by a thread, by a single, by one hinge, by one bracket, about to drop,
   about to go over, about to snap, about to give, ready to fall, ready to drop, could drop,
   widowmaker, falling from, falling onto, fell from, fell onto, dropping onto, about to blow,
   about to collapse, started to cave, starting to cave, blow over, blow down, partly down,
   half down, half fallen, going to come down, gonna come down, will come down, might come down,
   may come down, may fall, looks like … fall, waiting to fall, likely to fall, danger of falling,
   risk of falling, just missed, narrowly missed, missed me by, missed us by`,
  `*einsturz*, einstürz*, einzustürzen, eingestürzt*, stürzt … ein, zusammenzubrechen,
   zusammengestürzt, zusammengekracht, erdrutsch*, hangrutsch*, erdfall, felssturz, steinschlag,
   *lawine, abgerutscht, umzustürzen, umzukippen, unterspül*, unterhöhl*, hohlraum, baufällig*,
   instabil*, statik, umfallen, umkippen, umstürzen, herunterfallen, runterfallen, aufgetan,
   entwurzelt*, trümmer*, erdloch, jeden moment, jeden augenblick, versink*, versunken,
   zusammenbrech*, zusammenfall*, in sich zusammen, an einer schraube, seidenen faden,
   nur noch an, droht … fallen, droht … stürzen, droht … kippen, droht … brechen, gleich um,
   gleich runter, abzustürzen, abzubrechen, herabzufallen, herunterzufallen, astbruch, umsturz*,
   standsicher*, könnte … fallen, könnte … stürzen, könnte … kippen, kann … umfallen,
   fällt … gleich, fällt … bald, kippt … gleich, kippt … bald, halb umge*, halb abge*,
   knapp neben mir, haarscharf`,
);
const STRUCTURES = wordPatterns(
  `wall, walls, building*, house, roof*, ceiling, bridge, scaffold*, balcony, balconies, chimney*,
   facade, brick*, masonry, stonework, concrete, tiles, slates, rocks, crane, tree, trees,
   footbridge, overpass, flyover, tunnel, stairs, staircase, stairway, stones, boulder*, cliff*,
   embankment, slope, hillside, gable, plaster, pole, mast, limb, tower, spire, parapet, girder*,
   beam, beams, pillar*, support, supports, arch, viaduct, underpass, cladding, render, oak,
   beech, pine, poplar, willow, trunk, bough, canopy, awning, pier, jetty, boardwalk, hoarding,
   billboard, trench, garage, barn, warehouse, foundation*, huge branch, big branch, large branch,
   heavy branch, lamp post, lamppost, lamp column, streetlight, street light, light pole, gantry,
   shop sign, signboard, pane, window, glass panel, gutter, guttering, aerial, satellite dish,
   statue, monument, headstone, gravestone, shelter, climbing frame, goalpost, retaining, ledge,
   cornice, lintel, ash, sycamore, chestnut, birch, dead branch, branch … over, branch … above,
   river bank, bank behind, canal bank, earth bank, bank is sliding, bank has`,
  `*mauer, *mauern, *wand, *wände, *haus, hauses, *gebäude*, *dach, *ziegel*, *decke, *brücke,
   *gerüst, balkon*, schornstein, kamin, giebel, *fassade*, putz, beton*, *brocken, steine, fels*,
   böschung, *kran, *baum, bäume, ast, *mast, *treppe, hang, abhang, *turm, *träger, *pfeiler,
   stütze*, tunnel, gesims, mauerwerk, eiche, buche, pappel, kastanie, fichte, linde, stamm,
   *steg, *halle, scheune, ruine, *balken, baugrube, fundament*, unterführung, *laterne, *pfosten,
   werbetafel, reklame*, *scheibe, dachrinne, antenne, denkmal, grabstein, wartehäuschen, vordach,
   markise, äste, birke, ahorn, esche, platane, tanne, kiefer, *krone, gerüst*, dachteil*,
   mauerteil*, bauteil*`,
);
const FAILING = wordPatterns(
  `fall, fallen, crumbl*, lean*, wobbl*, sink*, sunk, sank, slip*ing, slipped, slid, slides,
   tilt*, sag, sags, sagging, broke off, broken off, came off, come off, coming off, loose,
   big crack*, huge crack*, deep crack*, wide crack*, a crack, cracking, slump*, snapped, split*,
   creak*, groan*, shak*, moving, moves, shift*, dropped, crash*, peeling away, pulling away,
   rust* … through, rotten, unsafe, hanging by, hanging on by, dangl*, landing, raining,
   ready to go, about to go, precarious*, teeter*, detach*, bits of, chunks, lumps, pieces of,
   apart, falls, falling, fell, come down, comes down, coming down, came down, sway*, bulg*,
   buckl*, unstable, toppl*, hanging off, dropping, sliding, breaking off, coming away, come away,
   came away, fallen in, fallen down, bowing, uproot*, tumbl*, cracked and, half off,
   hanging over … cracked, hanging loose, hung up, cracks, crack in, cracked … through,
   bits … off, pulled away, listing, rocking, flapping, blowing off, blown off, roots … coming up,
   root plate, slips, tipping over, hanging above, hanging right over, collapsed, collapsing`,
  `wackel*, *bröckel*, *sackt, *gesackt, neigt, neigen, geneigt, löst sich, lösen sich, gelöst,
   lose*, locker*, gibt … nach, nachgegeben, riss, risse, gerissen, wölbt, biegt, beult, schief,
   schräg*, *gekippt, *gebrochen, morsch*, marode*, knarr*, knarz*, knack*, knirsch*, ächz*,
   gespalten, durchgerostet, senkt, gesenkt, gefallen, *zustürzen, bewegt sich, hängt … durch,
   hängt nur, baumel*, komm* … runter, runterkommen, runtergekommen, auseinander*, fällt, fallen,
   *zufallen, *untergefallen, herabgefallen, stürzt, stürzen, abgestürzt, umgestürzt, droht,
   drohen, kippt, kippen, schwank*, bricht, brechen, eingebrochen, weggebrochen, rutscht,
   *gerutscht, instabil, kracht, krachen, gekracht, entwurzelt, abstürzt, angebrochen, abgeknickt,
   angeknackst, eingerissen, hängt … lose, hängt … runter, hängt … herunter, flattert, fliegen,
   abgeplatzt, platzt ab, rutschen, sacken, wölben, biegen, senken, bewegen sich, stürzte, fiel,
   fielen, brach, kippte, lösen, herab*, herunter*, gestürzt, zusammengebrochen`,
);
const GROUND = wordPatterns(
  `ground, earth, road, roadway, street, carriageway, pavement, sidewalk, footpath, path, tarmac,
   asphalt, surface, floor`,
  `boden, erde, erdreich, fahrbahn*, *straße, *weg, bürgersteig, asphalt, kreuzung, untergrund,
   pflaster*`,
);
const SINKING = wordPatterns(
  `sinking, sunk, sank, subsidence, subsiding, subsided, has dropped, just dropped, dropping away,
   dropped away, fallen away, falling away, fallen in, opening up, opened, swallow*, disappear*,
   hollow, slipping, slid, eroded, eroding, cave, caving, giving, sagging, bulging, cracking open,
   split open, washed out, undercut, collapsed into`,
  `*sackt, sacken, *gesackt, *sackung, senkt sich, gibt … nach, nachgegeben, bricht, eingebrochen,
   weggebrochen, *gerutscht, verschluckt, hohl, in der luft, tut sich, wölbt sich, reißt auf,
   unterspült, ausgespült`,
);

/** Whoever has collapsed needs help, and not a wide berth. */
const COLLAPSED = wordPatterns('collapsed, collapsing', 'zusammengebrochen');

export const COLLAPSE: readonly Clue[] = [
  { all: [NAMED] },
  { all: [COLLAPSED], unless: PEOPLE, within: 5 },
  { all: [STRUCTURES, FAILING] },
  { all: [GROUND, SINKING] },
];
