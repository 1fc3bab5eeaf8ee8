import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `flood, floods, flooded, flooding, floodwater*, flashflood*, under water, underwater, submerged,
   burst its banks, burst pipe*, burst main*, main break, inundat*, torrent, storm surge,
   broke* its banks, over its banks, water main*, water leak*, water level*, levee, like a lake,
   like a river, is a lake, is a river, a lake now, a river now, into a lake, into a river,
   swimming pool now, geyser, waterfall, swamped, wading, wade, sewage, coming in under,
   mains gone, fountain in the middle, sandbag, sandbags, cars floating, car* … floating, afloat,
   awash, knee deep, waist deep, ankle deep, deluge*, washed out, burst water, pipe has burst,
   pipe burst, main has burst, 🌊, going under water, gardens … going under, road … going under,
   houses … going under`,
  `*überflut*, geflutet, *überschwemm*, hochwasser, sturzflut, flutwelle, unter wasser,
   land unter, *rohrbruch, dammbruch, deichbruch, über die ufer, übers ufer, vollgelaufen,
   *keller … läuft voll, *keller … laufen voll, abgesoffen, säuft … ab, saufen … ab, wassermassen,
   wasserleitung*, wasserschaden, wassereinbruch, wasseraustritt, wasserstand, *fontäne,
   sturzbach, sturzbäche, wie ein see, wie ein fluss, ist ein see, ist ein fluss, einziger see,
   zum see, zum fluss, reißende* fluss, reißende* bach, reißende* strom, läuft voll, laufen voll,
   abwasser, schwimmt, schwimmen, waten, watet, sandsäcke*, pegel*, weggespült, weggeschwemmt,
   wasser … aus der straße, wasser … aus dem boden, wasser … aus dem asphalt, steht voll,
   stehen voll, voll wasser, voller wasser`,
);
const WATERS = wordPatterns(
  `water, waters, rainwater, river, rivers, stream, creek, brook, beck, canal, sewage, sewer*,
   hydrant, dyke, dike, levee, dam, pipe, mains, sea, tide, lake, weir, reservoir, culvert,
   water main, main has, main is, ford`,
  `*wasser, fluss, *bach, kanal, kanalisation, hydrant*, deich, damm, *rohr, wasserleitung*,
   *pegel, wasserstand, rhein, elbe, donau, mosel, neckar, weser, isar, spree, see, weiher, meer,
   flut, brühe, furt`,
);
const SPREADING = wordPatterns(
  `spray*, streaming, deep, everywhere, overflow*, filling, fills, coming through, coming in*,
   coming up, coming over, come over, getting in*, running into, running down, flowing, up to,
   feet of, foot of, inches of, spilling, rises, risen, is over, is in the, rivers in, high,
   broke, broken through, seeping, leak*, lapping, reach*, across, covering, covered, backing up,
   backed up, ankle*, knee*, waist, burst*, gush*, pour*, rising, rushing, shooting, spurt*,
   spew*, blast*, breach*, surging, overtop*, knee deep, waist deep, getting higher, bubbling,
   coming out of, coming from, stranded, stuck, cut off, swept, sweeping, to the door*,
   into houses, into homes, into the house`,
  `spritzt, steig*, gestiegen, drückt, läuft, laufen, fließt, knöchel*, überall, bis zu*, bis an*,
   voll, hoch, tief, steht schon, steht bis, steht auf, steht im, steht in, meter, cm, zentimeter,
   schwappt, quillt, rein, undicht, sickert, ausgetreten, übergetreten, *keller*, schießt,
   sprudel*, strömt, steigt, dringt, geplatzt, gebrochen, knie*, hüft*, meterhoch, fontäne,
   tritt über, kommt aus, tritt aus, steht … straße, reißt, eingeschlossen, ins haus,
   in die häuser, fließen, spritzen, strömen, schießen, dringen, schwappen, quellen, drücken,
   leck, leckt, riss, über … getreten`,
);
const LOW_PLACES = wordPatterns(
  'cellar*, basement*, underpass, subway, tunnel, manhole*, drain, drains, gully',
  '*keller*, *garage*, unterführung*, tunnel, gully*, gulli*, kanaldeckel*, *schacht, siedlung',
);
const FILLING = wordPatterns(
  `filling, fills, filled up, gush*, spew*, spout*, spurt*, erupt*, fountain, deep, cant cope,
   underpass is full, tunnel is full, subway is full, car … stuck, car … stranded, impassable,
   full of water, full of sewage`,
  `läuft … voll, laufen … voll, volllaufen, schießt, sprudel*, drück*, hochgedrückt, läuft über,
   laufen über, auto steckt, unpassierbar`,
);

/** It happens often, and is not happening now. */
const HABITUAL = wordPatterns('when it rains', 'wenn es regnet, bei regen');

export const FLOOD: readonly Clue[] = [
  { all: [NAMED] },
  { all: [WATERS, SPREADING], unless: HABITUAL },
  { all: [LOW_PLACES, FILLING] },
];
