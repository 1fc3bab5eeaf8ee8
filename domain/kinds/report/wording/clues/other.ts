import { wordPatterns } from '../../../../language/lookup/word-patterns.ts';
import type { Clue } from './clue.ts';

const NAMED = wordPatterns(
  `emergency, life threatening, danger to life, in danger, immediate danger, extremely dangerous,
   get killed, be killed, kill someone, could die, going to die, evacuat*, send help, help me,
   come quick*, call the police, sos, gun, gunshot*, shots fired, firearm, pistol, rifle, knife,
   machete, weapon, bomb, grenade, unexploded, ammunition, suspicious package, suspicious bag,
   syringe, used needle, asbestos, toxic, poison*, acid, radioactive, corrosive, threatening,
   thin ice, icicle, a fight, are fighting, men fighting, people fighting, brawl, being followed,
   breaking in, lost child, missing child, will die, explosive, fireworks at, mercury, hazardous,
   drums leaking, leaking drum*, leaking barrel*, sharps, hypodermic, needles, wwii, artillery,
   ordnance, detonator, ww 2, old shell, fuming, suspicious suitcase, suspicious device,
   unattended bag, unattended suitcase, shooting at, air rifle, airgun, crossbow, with an axe`,
  `notfall, lebensgefahr, lebensgefährlich*, akute gefahr, in gefahr, gefahr im verzug, evakuier*,
   schnell kommen, *waffe, *waffen, schüsse, pistole, gewehr, messer, *bombe, *granate,
   blindgänger, munition, gebrauchte* spritze*, benutzte* spritze*, drogenspritze*, spritzen im,
   spritzen auf, spritzen lieg*, lieg* spritzen, kanüle, asbest*, giftig*, giftköder*, rattengift,
   säure, ätzend*, radioaktiv*, schlägerei, bedroht, dünne* eis, eiszapfen, prügelei, prügeln,
   randalier*, sprengstoff, quecksilber, gefahrgut, gefahrstoff*, fässer … aus, kind vermisst,
   weltkrieg*, kampfmittel*, verdächtige* koffer, verdächtige* paket, verdächtige* tasche,
   herrenlose* koffer, *gewehr, schießt mit, schießt auf, geschossen, armbrust, axt`,
);
const THREATS = wordPatterns(
  'dog, wasp, hornet, snake, boar, swarm, pitbull, staffie, rottweiler, alsatian, bees, bull',
  'hund, *wespe*, hornisse*, schlange, wildschwein, *hund, *hunde, bienen*',
);
const ATTACKING = wordPatterns(
  `aggressive, attack*, biting, lunging, chasing, snarling, vicious, stinging, going for,
   went for, growling, out of control, snapping`,
  'aggressiv*, greift, greifen, beißt, schnappt, jagt, stechen, geht auf, knurrt, fletscht',
);
const SHARPS = wordPatterns(
  'needle, razor*, blade, spike, jagged',
  'nadel, *klinge, *klingen, scharfkantig*',
);
const PLAY = wordPatterns(
  'playground, play area, sandpit, sandbox, slide, swing, paddling pool',
  '*spielplatz, sandkasten, rutsche, schaukel, planschbecken',
);

export const OTHER: readonly Clue[] = [
  { all: [NAMED] },
  { all: [THREATS, ATTACKING] },
  { all: [SHARPS, PLAY] },
];
