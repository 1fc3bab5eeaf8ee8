import { wordList } from '../word-list.ts';
import type { Clue } from './clue.ts';

const NAMED = wordList(
  `accident, crash, crashed, crashes, crashing, collision, collided, colliding, pile up, pileup, rtc, rta, hit and run, head on, rear ended, t boned, overturned lorry, jackknif*, jack knif*, derail*, on its roof, shed its load, lost its load, spilled its load,
   wrong way down, wrong way on, wrong way up, wrong way along, driving the wrong way, going the wrong way, wrong way driver, against the traffic, into oncoming, into traffic, in traffic, drunk driver, drink driver, black ice, sheet ice, sheet of ice, ice rink, oil spill*, oil slick, diesel spill*, fuel spill*, skidding, skidded, near miss*, nearly hit, almost hit, nearly got hit, almost got hit, nearly collid*, blocking the road, blocking both, blocking the carriageway, blocking … lanes, a smash, prang, fender bender, wreck on, car wreck, hit each other, into each other, nearly run, almost run, nearly got run, almost got run, nearly knocked, nearly killed, almost killed, slamming on, slam on, brake hard, braking hard, wrong side of the road, neck height, head height across, strung across, stretched across, rope across, on the tracks, on the railway, on the rails, on the motorway, on the freeway, joyrid*, street racing, aquaplan*, runaway, road is blocked, road blocked, road completely blocked, blocking the lane, blocking the whole, blocking half, bridge strike, like glass, cars cant stop, cars cannot stop, unable to stop, cant brake, car vs, car v, vs car, vs bike, multi vehicle, car and a bike, and a motorbike, and a cyclist`,
  `*unfall, *unfälle, unfallstelle, verunglückt*, zusammenstoß, zusammengestoßen, kollision, kollidiert, karambolage, aufgefahren, ineinander*, überschlagen, entgleist, fahrerflucht, ladung verloren, verlorene ladung, geisterfahrer*, falschfahrer*, in den gegenverkehr,
   ölspur*, ölfilm, öllache, dieselspur*, glatteis, blitzeis, eisglätte, eisglatt*, spiegelglatt*, schleudern, beinahe*unf*, fast … überfahren, fast … angefahren, fast … gekracht, blockiert … fahrbahn, versperrt … fahrbahn, gekracht, crash, gecrasht, zusammengeprallt, frontal*, vollbremsung*, notbremsung*, fast … erwischt, fast … erfasst, beinahe … überfahren, beinahe … angefahren, beinahe … erfasst, falsche* richtung auf, entgegen der fahrtrichtung auf, auf den gleisen, im gleis, im gleisbett, auf den schienen, auf der autobahn, *seil … gespannt, draht … gespannt, halshöhe, autorennen, aquaplaning, straße … blockiert, fahrbahn … blockiert, straße … versperrt, blockiert … straße, versperrt … straße, zusammengekracht, nicht … bremsen, wie schmierseife, rutschpartie`,
);
const VEHICLES = wordList(
  'car, van, lorry, lorries, truck, bus, coach, tram, taxi, vehicle, motorbike, motorcycle, moped, tanker, trailer, tractor, suv',
  'auto, autos, pkw, lkw, *wagen, laster, *transporter, bus, *bahn, tram, taxi, fahrzeug, motorrad, traktor, anhänger',
);
const WRECKED = wordList(
  'overturned, flipped, rolled, rolling, on its side, upside down, smashed into, ploughed, plowed, slammed, rammed, drove into, driven into, gone into, went into, ran into, gone through, went through, hit a, hit the, hit each other, wrapped around, wrapped round, off the road, in the ditch, in a ditch, mounted the, spun, out of control, airbag*, sliding, weaving, racing, smashed at, just smashed, have smashed, crumpled, mangled, written off, on the crossing, stuck under, wedged under, hit the wall, has hit, just hit, struck, clipped, into a tree, into a wall, into a lamp*, into the shop, through the fence, through the barrier, tipped, toppled, upturned, skid*, swerving, all over the road, hanging over, no handbrake, drunk',
  'umgekippt, auf dem dach, auf der seite, gekracht, geprallt, gerast, gerammt, gegen … gefahren, in … gefahren, abgekommen, im graben, rollt, rutschen, airbag*, schlangenlinien, gewickelt, geschleudert, geknallt, gekippt, gegen einen, gegen eine, gegen den, gegen die, in die leitplanke, ins schaufenster, festgefahren, steckt unter, quer, ungebremst, betrunken*',
);
const CARRIAGEWAY = wordList(
  'carriageway, motorway, highway, freeway, interstate, bypass, ring road, slip road, fast lane, outside lane, middle lane, left lane, right lane, live lane, both lanes, one lane, traffic lane, in the road, into the road, onto the road, across the road, across the street, across the lane, over the road, middle of the road, middle of the street, middle of the lane, middle of the junction, in the roadway, blind bend, blind corner, the bend, roundabout, tracks, railway line, level crossing, railroad crossing, dual carriageway, expressway, busy road, in the lane, onto the street, half the road, on ramp, off ramp, exit ramp, hard shoulder, hairpin, tunnel, onto cars, at cars, onto traffic, at passing, in front of cars, between the cars, between cars, lane 1, lane 2, lane 3, lane one, lane two, inside lane, slow lane, tram line, tram track, tramline, centre of the road, center of the road, all over the road, middle of the intersection, middle of the main, crest, brow',
  '*fahrbahn, autobahn*, bundesstraße, landstraße, schnellstraße, überholspur, *fahrspur*, fahrstreifen, linke* spur, rechte* spur, beide* spuren, mitten auf, quer über, quer auf, über der straße, auf die straße, *kurve, kreisverkehr, kreisel, *gleis, *gleise, *gleisen, schienen, bahnübergang, spur, auffahrt, abfahrt, standstreifen, tunnel, auf autos, auf fahrende, zwischen den autos, *schienen, straßenmitte, gleisbett, kuppe, mitten in der kreuzung',
);
const OBSTACLES = wordList(
  'debris, ladder, pallet, plank, timber, log, tree, branch, rock, boulder, brick, concrete, metal, tyre, tire, wheel, mattress, sofa, load, object, obstacle, obstruction, nails, gravel, mud, lying, blown, fallen, blocking, broken down, broke down, stalled, stranded, stuck, stopped, unlit, swerv*, child, children, kids, toddler, walking, wandering, running, staggering, throwing, bumper, exhaust, wreckage, glass all over, lumber, wood, beam, pipe, scaffold*, fence, fencing, barrier, trampoline, bale, crate, boxes, fridge, skip, pole, lamp post, lamppost, spill*, spilt, slippery, slick, no lights, abandoned in, dropping, fell off, fallen off, dog, animal, carcass, pedestrian, confused, man standing, woman standing, playing, scooter, trolley, shopping cart, furniture, couch, chair, door, cargo, sheet, wheelie bin, rubble, bricks',
  'trümmer*, *teile, leiter, palette, brett*, balken, *baum, ast, äste, stein, *steine, *brocken, *reifen, matratze, sofa, ladung, gegenstand, gegenstände, hindernis, nägel, schotter, schlamm, geweht, blockiert, liegengeblieben*, liegen geblieben, panne*, steckt, steht … auto, auto steht, lkw steht, unbeleuchtet*, ausweich*, weichen, kind, kleinkind, person, fußgänger, läuft, laufen, torkelt, werfen, wirft, *gurt, holz, kantholz, stoßstange, auspuff, metall*, eisenstange, rohr, bauzaun, bake, trampolin, ballen, kiste, *mast, verloren, gekippt, gefallen, rutschig, schmierig, glitschig, ohne licht, ungesichert*, hund, tier, kadaver, spielen, irrt, scooter, roller, einkaufswagen, möbel, stuhl, kies, schutt, *tonne, blech*',
);
const ROADS = wordList(
  'loose, escaped, road, street, lane, carriageway, motorway, highway, freeway, bypass, junction, intersection, roundabout, bend, bridge, hill, traffic, cars',
  '*straße, *fahrbahn, autobahn, kreuzung, *kurve, kreisverkehr, brücke, verkehr, autos',
);
/** They endanger traffic on any road. */
const LOOSE_OR_SLIPPERY = wordList(
  'horse, pony, ponies, cow, cattle, bull, sheep, deer, livestock, loose dog, dog running, dog loose, oil, diesel, icy, ice, frozen over, tree down, tree is down, tree across, tree blocking, fallen tree, goat, pig, moose, elk, boar, swan, petrol all over, slippery, tree has fallen, tree fell, tree has come down, tree came down',
  'pferd, kuh, kühe, rind, schaf, reh, wildschwein, hund läuft, öl, diesel, vereist*, eisfläche, glatt, baum liegt, ziege, schwein, hirsch, tiere, eis, gefroren, überfroren, rutschig, baum quer, umgestürzte* baum',
);
const DRIVERS = wordList(
  'cars, drivers, traffic, vehicles, lorries, trucks, buses, motorists',
  'autos, autofahrer, fahrzeuge, verkehr, lkw, busse',
);
const EVADING = wordList(
  'swerv*, skid*, sliding, spinning, losing control, blinded, dazzl*, flying through, straight through, oncoming',
  'ausweichen, weichen … aus, rutschen, schleudern, geblendet, gegenverkehr',
);
/** Everyone steers round these. */
const ROUTINE = wordList(
  'pothole, parked, parking, hedge, puddle, marking, overgrown, playground',
  '*schlagloch, schlaglöcher, geparkt, parken, parkende, falschparker, hecke, *pfütze, *markierung, zugewachsen, *spielplatz',
);
const SIGNALS = wordList(
  'traffic light, traffic signal, stoplight, stop light, signals, lights at the, lights are, lights show*, crossing lights, green man, stop sign, give way sign, yield sign, no entry sign, lights out at, lights have, temporary lights, signal',
  '*ampel, *ampeln, ampelanlage, stoppschild, stop schild, vorfahrt*schild, lichtsignal*, signalanlage',
);
const FAILED = wordList(
  'out, off, down, dead, dark, failed, not working, arent working, stopped working, missing, gone, knocked, flattened, blank, not on, flashing, blacked, turned, twisted, stolen',
  'ausgefallen, ausfall, aus, dunkel, tot, außer betrieb, fehlt, umgefahren, funktionier* nicht, geht nicht, gehen nicht, blinkt, verdreht, geklaut',
);
const BUSY = wordList(
  'junction, intersection, crossroads, busy, chaos, all, completely, cars, drivers, nobody, rush hour',
  '*kreuzung, chaos, alle, komplett, autos, viel verkehr, berufsverkehr, keiner, niemand',
);
const CONFLICTING = wordList(
  'green … both, both … green, green … same time, all … green, green … all directions, green … at once, green while … cars, green when … cars, green while … traffic',
  'beide* … grün, grün … beide*, gleichzeitig … grün, grün … gleichzeitig, alle … grün, zeitgleich … grün, selben zeit grün, gleichen zeit grün',
);
const CROSSINGS = wordList(
  'level crossing, railroad crossing, railway crossing, rail crossing, train',
  'bahnübergang*, bahnschranke*, zug',
);
const UNGUARDED = wordList(
  'barrier, gate, stuck, not working, failed',
  '*schranke*, schließt nicht, bleibt offen, defekt',
);

export const TRAFFIC: readonly Clue[] = [
  { all: [NAMED] },
  { all: [WRECKED, VEHICLES], within: 6 },
  { all: [CARRIAGEWAY, OBSTACLES], unless: ROUTINE, within: 9 },
  { all: [LOOSE_OR_SLIPPERY, ROADS], within: 8 },
  { all: [EVADING, DRIVERS], unless: ROUTINE, within: 8 },
  { all: [SIGNALS, FAILED, BUSY] },
  { all: [CONFLICTING] },
  { all: [CROSSINGS, UNGUARDED] },
];
