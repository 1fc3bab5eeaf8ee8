import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `accident, crash, crashed, crashes, crashing, collision, collided, colliding, pile up, pileup,
   rtc, rta, hit and run, head on, rear ended, t boned, overturned lorry, jackknif*, jack knif*,
   derail*, on its roof, shed its load, lost its load, spilled its load, wrong way down,
   wrong way on, wrong way up, wrong way along, driving the wrong way, going the wrong way,
   wrong way driver, against the traffic, into oncoming, into traffic, in traffic, drunk driver,
   drink driver, black ice, sheet ice, sheet of ice, ice rink, oil spill*, oil slick,
   diesel spill*, fuel spill*, skidding, skidded, near miss*, nearly hit, almost hit,
   nearly got hit, almost got hit, nearly collid*, blocking the road, blocking both,
   blocking the carriageway, blocking … lanes, a smash, prang, fender bender, wreck on, car wreck,
   hit each other, into each other, nearly run, almost run, nearly got run, almost got run,
   nearly knocked, nearly killed, almost killed, slamming on, slam on, brake hard, braking hard,
   wrong side of the road, neck height, head height across, strung across, stretched across,
   rope across, on the tracks, on the railway, on the rails, joyrid*, street racing, aquaplan*,
   runaway, road is blocked, road blocked, road completely blocked, blocking the lane,
   blocking the whole, blocking half, bridge strike, like glass, cars cant stop, cars cannot stop,
   unable to stop, cant brake, car vs, car v, vs car, vs bike, multi vehicle, car and a bike,
   and a motorbike, and a cyclist, oil patch, patch of oil, oil all over, oil on the,
   diesel on the, nearly went down, nearly crashed, dodging, not stopping, arent stopping,
   running the red, jumping the red, shunt, carnage, green together, rolled onto,
   wrong way … ramp, ramp … wrong way, wrong way … motorway, motorway … wrong way,
   driv* … wrong way, car … wrong way, playing chicken, blocking a lane, blocking one lane,
   blocking traffic, blocking the street, blocking the junction, blocking the intersection,
   fell off a van, fell off a lorry, fell off a truck, off the back of a, cars … still going,
   nearly taken out, close call, close shave, brakes failed, hit a pedestrian, hit a cyclist,
   hit a child, throwing stones, throwing rocks, throwing bricks, dropping stones,
   dropping bricks, at each other, driving through red, through the red, through a red, bad wreck,
   big wreck, wreck at, green to the wrong, motorbike on the ground, motorcycle down,
   motorbike down, petrol leaking, leaking petrol, leaking fuel, no traffic lights, live traffic,
   moving traffic, unhitched, come unhooked, driver asleep, asleep at the wheel`,
  `*unfall, *unfälle, unfallstelle, verunglückt*, zusammenstoß, zusammengestoßen, kollision,
   kollidiert, karambolage, aufgefahren, ineinander*, überschlagen, entgleist, fahrerflucht,
   ladung verloren, verlorene ladung, geisterfahrer*, falschfahrer*, in den gegenverkehr, ölspur*,
   ölfilm, öllache, dieselspur*, glatteis, blitzeis, eisglätte, eisglatt*, spiegelglatt*,
   schleudern, beinahe*unf*, fast … überfahren, fast … angefahren, fast … gekracht,
   blockiert … fahrbahn, versperrt … fahrbahn, gekracht, crash, gecrasht, zusammengeprallt,
   frontal*, vollbremsung*, notbremsung*, fast … erwischt, fast … erfasst, beinahe … überfahren,
   beinahe … angefahren, beinahe … erfasst, falsche* richtung auf, entgegen der fahrtrichtung auf,
   auf den gleisen, im gleis, im gleisbett, auf den schienen, *seil … gespannt, draht … gespannt,
   halshöhe, autorennen, aquaplaning, straße … blockiert, fahrbahn … blockiert,
   straße … versperrt, blockiert … straße, versperrt … straße, zusammengekracht, nicht … bremsen,
   wie schmierseife, rutschpartie, fahren … einfach durch, fahren … bei rot, ölfleck*, öl auf der,
   halten nicht an, rasen durch, fährt … falschen seite, gestreift, ladung … verloren,
   vom lkw gefallen, vom anhänger gefallen, knapp … entgangen, knapp … verfehlt, fast gekracht,
   blockiert … spur, spur … blockiert, kreuzung ohne ampel, werfen steine, wirft steine,
   steine … geworfen, steinewerfer, hängt … brücke fest, steckt … brücke fest, aufeinander zu,
   benzin läuft aus, verliert benzin, motorrad liegt auf, fahrer … eingeschlafen`,
);
const VEHICLES = wordPatterns(
  `car, van, lorry, lorries, truck, bus, coach, tram, taxi, vehicle, motorbike, motorcycle, moped,
   tanker, trailer, tractor, suv, hgv, semi, pickup, minibus, caravan, digger`,
  `auto, autos, pkw, lkw, *wagen, laster, *transporter, bus, *bahn, tram, taxi, fahrzeug,
   motorrad, traktor, anhänger, sattelzug, lastzug, wohnmobil, bagger`,
);
const WRECKED = wordPatterns(
  `overturned, flipped, rolled, rolling, on its side, upside down, smashed into, ploughed, plowed,
   slammed, rammed, drove into, driven into, gone into, went into, ran into, gone through,
   went through, hit a, hit the, hit each other, wrapped around, wrapped round, off the road,
   in the ditch, in a ditch, mounted the, spun, out of control, airbag*, sliding, weaving, racing,
   smashed at, just smashed, have smashed, crumpled, mangled, written off, on the crossing,
   stuck under, wedged under, hit the wall, has hit, just hit, struck, clipped, into a tree,
   into a wall, into a lamp*, into the shop, through the fence, through the barrier, tipped,
   toppled, upturned, skid*, swerving, all over the road, hanging over, no handbrake, drunk,
   come together, taken out, took out, knocked down, knocked over, demolished, backed into,
   reversed into, veered, careered, in the river, in the canal, in the hedge, in the field,
   lost control, came off, come off, slid, slipped, stuck on the, stranded on, into the barrier,
   into the railing*, into the ditch, stuck between`,
  `umgekippt, auf dem dach, auf der seite, gekracht, geprallt, gerast, gerammt, gegen … gefahren,
   in … gefahren, abgekommen, im graben, rollt, rutschen, airbag*, schlangenlinien, gewickelt,
   geschleudert, geknallt, gekippt, gegen einen, gegen eine, gegen den, gegen die,
   in die leitplanke, ins schaufenster, festgefahren, steckt unter, quer, ungebremst, betrunken*,
   im straßengraben, im fluss, im kanal, im feld, im acker, erfasst, angefahren, umgefahren,
   kontrolle verloren, touchiert, *gerutscht, gestürzt, hängt … fest, steckt … fest, leitplanke,
   in der böschung`,
);
const CARRIAGEWAY = wordPatterns(
  `carriageway, motorway, highway, freeway, interstate, bypass, ring road, slip road, fast lane,
   outside lane, middle lane, left lane, right lane, live lane, both lanes, one lane,
   traffic lane, in the road, into the road, onto the road, across the road, across the street,
   across the lane, over the road, middle of the road, middle of the street, middle of the lane,
   middle of the junction, in the roadway, blind bend, blind corner, the bend, roundabout, tracks,
   railway line, level crossing, railroad crossing, dual carriageway, expressway, busy road,
   in the lane, onto the street, half the road, on ramp, off ramp, exit ramp, hard shoulder,
   hairpin, tunnel, onto cars, at cars, onto traffic, at passing, in front of cars,
   between the cars, between cars, lane 1, lane 2, lane 3, lane one, lane two, inside lane,
   slow lane, tram line, tram track, tramline, centre of the road, center of the road,
   all over the road, middle of the intersection, middle of the main, crest, brow,
   all over the junction, in the junction, into the lane, into the carriageway, into the path of,
   center lane, centre lane, turn lane, travel lane, northbound, southbound, eastbound, westbound,
   shoulder of, in the way of cars, all over the … road, on the m, on the a, on i`,
  `*fahrbahn, autobahn*, bundesstraße, landstraße, schnellstraße, überholspur, *fahrspur*,
   fahrstreifen, linke* spur, rechte* spur, beide* spuren, mitten auf, quer über, quer auf,
   über der straße, auf die straße, *kurve, kreisverkehr, kreisel, *gleis, *gleise, *gleisen,
   schienen, bahnübergang, spur, auffahrt, abfahrt, standstreifen, tunnel, auf autos,
   auf fahrende, zwischen den autos, *schienen, straßenmitte, gleisbett, kuppe,
   mitten in der kreuzung, auf der a, auf der b, auf der l, auf der k`,
);
const OBSTACLES = wordPatterns(
  `debris, ladder, pallet, plank, timber, log, tree, branch, rock, boulder, brick, concrete,
   metal, tyre, tire, wheel, mattress, sofa, load, object, obstacle, obstruction, nails, gravel,
   mud, lying, blown, fallen, blocking, broken down, broke down, stalled, stranded, stuck,
   stopped, unlit, swerv*, child, children, kids, toddler, walking, wandering, running,
   staggering, throwing, bumper, exhaust, wreckage, glass all over, lumber, wood, beam, pipe,
   scaffold*, fence, fencing, barrier, trampoline, bale, crate, boxes, fridge, skip, pole,
   lamp post, lamppost, spill*, spilt, slippery, slick, no lights, abandoned in, dropping,
   fell off, fallen off, dog, animal, carcass, pedestrian, confused, man standing, woman standing,
   playing, scooter, trolley, shopping cart, furniture, couch, chair, door, cargo, sheet,
   wheelie bin, rubble, bricks, knocked, bollard, sticking out, jutting, toppled, sign has,
   tarpaulin, tarp, barrel, drum, limb, appliance, bucket, tools, toolbox, bins, trailer, caravan,
   sitting across`,
  `trümmer*, *teile, leiter, palette, brett*, balken, *baum, ast, äste, stein, *steine, *brocken,
   *reifen, matratze, sofa, ladung, gegenstand, gegenstände, hindernis, nägel, schotter, schlamm,
   geweht, blockiert, liegengeblieben*, liegen geblieben, panne*, steckt, steht … auto,
   auto steht, lkw steht, unbeleuchtet*, ausweich*, weichen, kind, kleinkind, person, fußgänger,
   läuft, laufen, torkelt, werfen, wirft, *gurt, holz, kantholz, stoßstange, auspuff, metall*,
   eisenstange, rohr, bauzaun, bake, trampolin, ballen, kiste, *mast, verloren, gekippt, gefallen,
   rutschig, schmierig, glitschig, ohne licht, ungesichert*, hund, tier, kadaver, spielen, irrt,
   scooter, roller, einkaufswagen, möbel, stuhl, kies, schutt, *tonne, blech*, ragt, umgekippt*,
   umgefallen*, plane, fass, poller, *platte, *splitt, *gitter, absperrung, eimer, werkzeug,
   anhänger`,
);
const ROADS = wordPatterns(
  `loose, escaped, road, street, lane, carriageway, motorway, highway, freeway, bypass, junction,
   intersection, roundabout, bend, bridge, hill, traffic, cars`,
  '*straße, *fahrbahn, autobahn, kreuzung, *kurve, kreisverkehr, brücke, verkehr, autos',
);
/** They endanger traffic on any road. */
const LOOSE_OR_SLIPPERY = wordPatterns(
  `horse, pony, ponies, cow, cattle, bull, sheep, deer, livestock, loose dog, dog running,
   dog loose, oil, diesel, icy, ice, frozen over, tree down, tree is down, tree across,
   tree blocking, fallen tree, goat, pig, moose, elk, boar, swan, petrol all over, slippery,
   tree has fallen, tree fell, tree has come down, tree came down, frozen, donkey, alpaca,
   bullock, heifer, calf, calves, lamb, fluid, grease, greasy, slush, skating rink, herd, flock,
   branch down, branch across, branch has come down, limb down`,
  `pferd, kuh, kühe, rind, schaf, reh, wildschwein, hund läuft, öl, diesel, vereist*, eisfläche,
   glatt, baum liegt, ziege, schwein, hirsch, tiere, eis, gefroren, überfroren, rutschig,
   baum quer, umgestürzte* baum, esel, kalb, kälber, bulle, pony, eisbahn, schlittschuhbahn,
   hydrauliköl, schmierig, *herde, ast quer`,
);
const DRIVERS = wordPatterns(
  'cars, drivers, traffic, vehicles, lorries, trucks, buses, motorists',
  'autos, autofahrer, fahrzeuge, verkehr, lkw, busse',
);
const EVADING = wordPatterns(
  `swerv*, skid*, sliding, spinning, losing control, blinded, dazzl*, flying through,
   straight through, oncoming, braking, brake, screech*`,
  'ausweichen, weichen … aus, rutschen, schleudern, geblendet, gegenverkehr, bremsen, quietschen',
);
/** Everyone steers round these. */
const ROUTINE = wordPatterns(
  'pothole, parked, parking, hedge, puddle, marking, overgrown, playground',
  `*schlagloch, schlaglöcher, geparkt, parken, parkende, falschparker, hecke, *pfütze,
   *markierung, zugewachsen, *spielplatz`,
);
/** Whatever is reported from these, other than upkeep, is met at speed. */
const FAST = wordPatterns(
  `motorway, freeway, interstate, expressway, dual carriageway, slip road, fast lane, live lane,
   off ramp, on ramp, blind bend, blind corner, level crossing, tram track, train track,
   railway track`,
  '*autobahn, schnellstraße, überholspur, bahnübergang, gleisbett, unübersichtliche* kurve',
);
const UPKEEP = wordPatterns(
  `pothole, litter, rubbish, graffiti, sign, light, lamp, noise, marking, grass, verge, weeds,
   hedge, overgrown, drain, surface, bumpy, near the, next to the, beside the, bin, dumped,
   fly tip*, hole, crack, dip, bump, line, paint, puddle, parked, parking`,
  `*schlagloch, schlaglöcher, *müll, graffiti, *schild, *laterne, *beleuchtung, lärm, *markierung,
   gras, unkraut, hecke, zugewachsen, gully, *belag, holprig, mülleimer, abfall*, loch, riss,
   *pfütze, parkt, parken, laub`,
);
const MID_ROAD = wordPatterns(
  `middle of the road, middle of the street, middle of the lane, middle of the carriageway,
   across the carriageway, across both lanes, into the carriageway`,
  `mitten auf der fahrbahn, mitten auf der straße, mitten auf der spur, quer über die straße,
   quer über der straße, quer über die fahrbahn, liegt auf der fahrbahn`,
);
const ON_THE_ROAD = wordPatterns(
  `on the road, on the street, onto the … road, on the main road, in the main road, in the street,
   on the highway, in the intersection, at the junction, in the bike lane, in the cycle lane,
   across the … road, across the cycle, across the bike, down the road`,
  `auf der straße, auf der hauptstraße, über die … straße, auf der kreuzung, auf die kreuzung,
   quer … radweg`,
);
const HARD_THINGS = wordPatterns(
  `debris, ladder, pallet, plank, timber, log, large branch, big branch, huge branch, rock,
   boulder, concrete block, metal, nails, screws, load, gravel, wreckage, trampoline, pole, chain,
   rope, wheel, animal`,
  `trümmer*, leiter, palette, balken, *stamm, große* ast, dicke* ast, steine, *brocken, metall*,
   nägel, schrauben, ladung, kies, trampolin, kette, seil, tier`,
);
const UNLIT = wordPatterns(
  'unlit, no lights, without lights, invisible, no warning, no hazards',
  'unbeleuchtet*, ohne licht, ohne beleuchtung, ohne warn*, ungesichert*',
);
const BULKY = wordPatterns(
  'skip, container, trailer, lorry, truck, van, car, roadworks, barrier, obstacle',
  '*container, anhänger, lkw, auto, *wagen, baustelle, absperrung, hindernis',
);
const SIGNALS = wordPatterns(
  `traffic light, traffic signal, stoplight, stop light, signals, lights at the, lights are,
   lights show*, crossing lights, green man, lights out at, lights have, temporary lights, signal,
   lights at, lights on the junction, pelican crossing`,
  '*ampel, *ampeln, ampelanlage, lichtsignal*, signalanlage',
);
const FAILED = wordPatterns(
  `out, off, down, dead, dark, failed, not working, arent working, stopped working, missing, gone,
   knocked, flattened, blank, not on, flashing, blacked, turned, twisted, stolen, lying, fallen,
   on the ground, removed, taken, no power, all off, stopped, not functioning`,
  `ausgefallen, ausfall, aus, dunkel, tot, außer betrieb, fehlt, umgefahren, funktionier* nicht,
   geht nicht, gehen nicht, blinkt, verdreht, geklaut, liegt, umgeknickt, weg, abmontiert,
   entfernt, verschwunden, geht … nicht, gehen … nicht, funktionier* … nicht, ohne strom,
   ohne funktion`,
);
const PRIORITY_SIGNS = wordPatterns(
  'stop sign, give way sign, yield sign, no entry sign',
  'stoppschild, stopschild, stop schild, vorfahrt*schild, vorfahrt achten',
);
const BUSY = wordPatterns(
  `junction, intersection, crossroads, busy, chaos, all, completely, cars, drivers, nobody,
   rush hour, dangerous, mayhem, free for all, both, every direction`,
  `*kreuzung, chaos, alle, komplett, autos, viel verkehr, berufsverkehr, keiner, niemand,
   gefährlich, beide, schule, schulweg`,
);
const CONFLICTING = wordPatterns(
  `green … both, both … green, green … same time, green … all directions, green … at once,
   green while … cars, green when … cars, green while … traffic, green man while, green man when,
   walk signal while, green … cross traffic, all … are green, all show* green, all turn* green,
   all stuck on green, all … showing green, all … lights … showing green`,
  `beide* … grün, grün … beide*, gleichzeitig … grün, grün … gleichzeitig, alle … grün,
   zeitgleich … grün, selben zeit grün, gleichen zeit grün, grün obwohl, grün während`,
);
const CROSSINGS = wordPatterns(
  `level crossing, railroad crossing, railway crossing, rail crossing, train, railroad,
   railway gate, crossing gate, crossing arm, crossing barrier`,
  'bahnübergang*, bahnschranke*, zug, schranken',
);
const UNGUARDED = wordPatterns(
  'barrier, gate, stuck, not working, failed',
  '*schranke*, schließt nicht, bleibt offen, defekt',
);

export const TRAFFIC: readonly Clue[] = [
  { all: [NAMED] },
  { all: [WRECKED, VEHICLES], within: 10 },
  { all: [CARRIAGEWAY, OBSTACLES], unless: ROUTINE, within: 9 },
  { all: [LOOSE_OR_SLIPPERY, ROADS], within: 8 },
  { all: [EVADING, DRIVERS], unless: ROUTINE, within: 8 },
  { all: [FAST], unless: UPKEEP },
  { all: [ON_THE_ROAD, HARD_THINGS], unless: ROUTINE, within: 8 },
  { all: [UNLIT, BULKY], within: 8 },
  { all: [SIGNALS, FAILED, BUSY] },
  { all: [PRIORITY_SIGNS, FAILED] },
  { all: [CONFLICTING] },
  { all: [MID_ROAD], unless: UPKEEP },
  { all: [CROSSINGS, UNGUARDED] },
];
