import { bookOf } from '../lookup/phrase-book.ts';

// The small words of a sentence by the part that they play, each in English and then in German.
// The longest phrase wins, so "don't mind" is no "don't".

/** They end one clause and begin the next. */
const JOINTS = {
  stop: ['., ;, !, ?, …'],
  comma: ['(, ), –, —'],
  and: ['and, plus, also, as well as, and also, &, +', 'und, sowie, außerdem, und auch, und zwar'],
  with: ['with', 'mit'],
  but: ['but', 'aber'],
  yet: [
    'though, although, however, as long as, so long as, provided, just make sure',
    'sondern, jedoch, allerdings, solange, hauptsache, sofern',
  ],
  except: [
    'except, except for, other than, apart from, besides',
    'außer, abgesehen von, bis auf, ausgenommen',
  ],
  /** A reason follows. */
  because: [
    'because, because of, cause, cos, coz, cuz, bc, since, due to, as i, as im, as we, as its, as my, given that, seeing as',
    'weil, denn, wegen, aufgrund, da ich, da wir, da mein, da meine, da es',
  ],
  /** A reason went before. */
  so: [
    'so, therefore, hence, which means, that means, thats why',
    'deshalb, daher, deswegen, darum, das heißt',
  ],
} as const;

const STANCES = {
  not: [
    'no, not, non, nobody, no one, never, neither, nope, nah, dont, doesnt, isnt, arent, wont, couldnt, shouldnt, mustnt, wouldnt, unable to, not able to',
    'niemand, kein, keine, keinen, keinem, keiner, keins, nicht, nie, niemals, weder, nein, nee, nö',
  ],
  /** A no that is about the choice, whoever says it. */
  without: [
    `cant, cannot, can not, without, w/o, scared of, afraid of, terrified of, avoid, avoiding, skip, veto, minus, exclude, rule out, nothing, nowhere, none, no more, zero chance, no chance, fat chance, not a chance, no way, no to, please no, please not, not another, not again, never again,
     must not, must have no, should not, should have no, cant be, cannot be, stay away from, steer clear of, with no,
     hate, hates, dislike, dislikes, detest, cant stand, cant bear, cant face, cant handle, cant manage, cant cope with, cant deal with, cant tolerate, cant stomach, struggle with, struggles with, trouble with, problems with,
     sick of, tired of, sick and tired of, bored of, bored with, fed up with, fed up of, done with, had enough of, gone off, im over, im off,
     not a fan of, not so much into, not a big fan of, not a huge fan of, no fan of, not keen on, not into, not really into, not big on, not feeling, not in the mood for, not up for,
     zero interest in, no interest in, not interested in, refuse to, is out, are out, hard no, is a no, are a no, no go, off limits, off the table, is a problem, are a problem, not an option, not for me, is off for me, not my thing, isnt my thing, no thanks, no thank you, banned, forbidden`,
    `ohne, angst vor, nichts, nix, vermeiden, meiden, auf keinen fall, keinesfalls, bloß kein, bloß keine, bloß keinen, bloß nicht, nicht schon wieder, bloß nicht schon wieder, null bock, null lust, keinerlei, nie wieder,
     darf nicht, darf kein, darf keine, hasse, hasst, keine lust, keinen bock, kein bock, kein fan, genug von, verzichte auf, probleme mit,
     verboten, tabu, ist raus, fällt raus, fällt flach, fällt aus, scheidet aus, kommt nicht in frage, nein danke, nicht meins, nicht mein ding, nicht so meins, ungern`,
  ],
  /** A no that avoiding a dish or a sort of place does not make safe. */
  allergy: [
    'allergic, allergic to, allergy, allergies, intolerant, intolerant to, intolerance, anaphylaxis, epipen',
    'allergisch, allergisch gegen, allergisch auf, allergie, allergiker, allergikerin, unverträglichkeit, intoleranz',
  ],
  /** It hints at a no: "pizza again", "had sushi yesterday". */
  weary: [
    `instead of, rather than, again, had, ate, yesterday, last night, last time, last week, already, enough, so much, so many, too much, too many, pointless, less keen on, could do without, ruin, turn off, over my dead body, too greasy, too heavy, boring, overrated, gross, disgusting, awful, terrible, sucks, meh, ugh, yuck, ew, eww, pass, hard pass,
     against, quit, gave up, given up, stopped, cut out, im out, and im out, count me out, jk, just kidding, sick, me ill, gives me, give me the, give me a headache, so over, take away the, remove, drop, scrap, ditch, lose the, cross off, forget it, spare me, sit out, opt out, pass on, bail on, throw up, puke, nauseous, queasy, me to sleep, me out, too old to, too old for, worst, torture, horrible, dreadful, dread, dreading, not worth, wasted on me, days are over, not happening, hospital, put me off, bore, bores, bored, bore me, waste of, rip off, wrecks, kill me, kills me, have no, dont have, do not have, doesnt have, havent got, ruins, heartburn, nightmare, scare, scares, frighten, frightens, a break from, hard, difficult, tricky, impossible, bad, problem, issue, dealbreaker, deal breaker, bothers me, 👎, 🤮, 🤢, 🚫, ❌, ⛔, 🙅, 🙄, 💩`,
    'gegen, habe kein, hab kein, statt, anstatt, schon wieder, hatte, hatten, gestern, letztes mal, letzte woche, satt, langweilig, eklig, bäh, igitt, schlecht, übel, schwierig, schwer, nervt, nerven, stört, stören, zu fettig, zum hals raus, streichen, streich, streicht, weglassen, auslassen, lass ich aus, kotzen, kotze, zu alt für, horror, hölle, albtraum, furchtbar, schrecklich, grauenhaft, öde, ätzend, flach, knicken, vergessen, vergiss, krankenhaus, todlangweilig, stinklangweilig, muss ich nicht haben, verschont mich, verzichten',
  ],
  /** It asks for nothing. */
  easy: [
    `whatever, cant decide, n/a, im open, open to anything, dont care where, dont mind where, dont care what, dont mind what, you lot decide, no dietary, easy, idk, whatevers, wherever, whenever, im easy, i am easy, were easy, easy either way, flexible, not fussy, not fussed, not picky, not bothered, idc, idm,
     no preference, no preferences, no strong preference, no strong preferences, no strong feelings, no opinion, no restrictions, no dietary restrictions, no dietary requirements, no requirements, no allergies, not allergic to anything, no needs, no constraints, nothing special, nothing in particular, nothing from me,
     anything goes, anything works, anything is fine, anythings fine, anywhere is fine, anywhere works, all good, all fine, all the same to me, either is fine, either way, up to you, your call, you choose, you pick, you decide, you guys decide, surprise me, go with the flow, go with the group, go with the majority, 🤷`,
    `egal wo, egal was, egal wohin, mir gleich, alles recht, alles gut, alles ok, mir passt alles, passt alles, esse alles, für alles offen, bin für alles offen, bin für alles, offen für alles, zu allem bereit, bei allem dabei, flexibel, unkompliziert, nicht wählerisch, keine präferenz, keine präferenzen, keine wünsche, keine einschränkungen, keine vorlieben, keine allergien,
     entscheidet ihr, ihr entscheidet, sucht ihr aus, wie ihr wollt, schließe mich an, richte mich nach euch`,
  ],
  /** What it names is not asked for. */
  needless: [
    `dont mind, do not mind, doesnt mind, dont really mind, dont care, do not care, dont really care, dont care about, doesnt matter, dont matter, does not matter, do not matter,
     no need, dont need, dont really need, do not need, doesnt need, does not need, need not, neednt, dont have to, doesnt have to, does not have to, not needed, not important, not necessary, not required, not essential, not a must, not a dealbreaker, not necessarily, isnt important, isnt needed, isnt required, isnt essential, not bringing, stays at home, staying at home, staying home, isnt necessary, never mind, forget about, forget the, no biggie, no big deal, no pressure, optional, unnecessary, irrelevant, can live without, can do without, no object`,
    `egal, wurscht, mir wurst, nicht nötig, nicht wichtig, nicht so wichtig, nicht unbedingt, nicht zwingend, kein muss, muss nicht, muss aber nicht, muss kein, muss keine, spielt keine rolle, unnötig, unwichtig, bleibt zuhause, bleibt zu hause, bleibt daheim,
     brauche kein, brauche keine, brauche keinen, brauch kein, brauch keine, brauche ich nicht, brauch ich nicht, brauchen wir nicht`,
  ],
  wish: [
    `ideally, preferably, if possible, if at all possible, where possible, if we can, if poss, maybe, perhaps, possibly, hopefully, prefer, prefers, preferred, preference for, rather, bonus, bonus points for, nice to have, a plus,
     would be nice, would be great, would be good, would be lovely, would be cool, would be ideal, would be amazing, would be awesome, would be perfect, would be handy, would be helpful, would be better, would be best, would be fun, would help, would really help, by preference, would be a help, would be a big help, would be appreciated, would be useful, would be a bonus, would be a plus, itd be nice, itd be great, it would be nice if, would be nice if, would be great if, wouldnt mind,
     would love, id love, wed love, would really love, id really love, i fancy, i really fancy, fancy a, fancy some, id kill for, id die for, wouldnt hurt, extra points, extra points for, a nice extra, crave, craving, cravings, feel like, feeling like, in the mood for, keen on, keen for, dying for, could go for, could do with, could murder, could kill for, would kill for, hoping for, i hope, hope they, i wish, be good to, be nice to, itd be good, nice to be, good to have, tempted by, id sooner, im feeling, leaning towards, wouldnt say no to, first choice, my pick, my choice, my preference, be my favourite, be my favorite, make my day, be a dream, be happy with, be so happy with, be very happy with, be really happy with, kinda feeling, really feeling, hoping, fingers crossed, be sad to miss, be a shame to miss, wouldnt be bad, wouldnt go amiss`,
    `am liebsten, gern, gerne, lieber, möglichst, wenn möglich, falls möglich, nach möglichkeit, wenn es geht, wenns geht, idealerweise, vielleicht, vllt, eventuell, evtl, bevorzugt, bevorzuge, vorzugsweise, am besten, eher,
     wäre schön, wäre toll, wäre gut, wäre super, wäre nett, wäre cool, wäre klasse, wäre ideal, wäre praktisch, wäre prima, wäre nice, wär schön, wär toll, wär gut, wär super, wär cool, wär nice, wären schön, wären toll, wären gut, wären super, wären nett, wären cool,
     lust auf, lust, bock auf, bock, appetit auf, heißhunger auf, wäre mir lieb, wär mir lieb, wäre mir recht, würde mich freuen, schadet nicht, fänd ich gut, fände ich gut, mein favorit, meine wahl, erste wahl, mein wunsch, hoffentlich, ich hoffe, wäre nicht schlecht, wär nicht schlecht, wäre ein traum, wär ein traum`,
  ],
  /** It may be a wish or a demand, so it is offered as the milder. */
  proposes: [
    'how about, what about, shall we, vote, votes, voting, suggest, up for, down for, sounds good, sounds great, sounds fun, bucket list, always wanted, sounds nice, sounds lovely, sounds amazing, squeeze in, fit in a, fit in the, any chance, any chance of, count me in, cant go wrong with, cant beat, cant get enough, cant get enough of, cant resist, kinda want, kind of want, cant say no to, nothing beats, nothing like',
    'wie wäre es mit, wie wärs mit, bin für, wäre für, stimme für, vorschlag, nichts geht über, klingt gut, klingt super, klingt toll',
  ],
  /** A demand in the form of a threat. It may be a joke, so it is only offered. */
  insists: [
    `or i riot, or we riot, or im out, or im not coming, or im not going, or i stay home, or im staying home, or count me out, or i cant make it, or i cant come, or never, or not at all, or no deal,
     not coming unless, not going unless, wont come unless, wont go unless, not coming without, not going without, not leaving without, only coming if, only going if, only come if, only in if, only coming for, whole reason, only reason, main reason, whole point, insist, insist on, main thing, not optional, dont drop, dont scrap, one thing i ask, all i ask, not leaving till, not leaving until, one thing i want, one thing i really want, whatever happens, come what may, cant not, not skip, not skipping, not miss, not missing, dealbreaker without`,
    'oder gar nicht, oder nie, oder ich bleib zuhause, oder ich bin raus, sonst bleib ich daheim, sonst bleib ich zuhause, sonst komm ich nicht, sonst komme ich nicht, komm nur mit, komme nur mit, fahr nur mit, fahre nur mit, nur dabei, darf nicht fehlen, dürfen nicht fehlen, nicht verpassen, ist gesetzt, nicht ohne, bestehe auf, besteh auf',
  ],
  /** A no, which after another no is a demand: "no sauna, no me". */
  quits: [
    'no me, no deal, im not coming, im not going, i wont come',
    'fahr ich nicht, fahre ich nicht, komm ich nicht mit, komme ich nicht mit, mach ich nicht mit, mache ich nicht mit',
  ],
  must: [
    'must, need, needs, needed, require, requires, required, have to, has to, got to, gotta, should, essential, necessary, important, mandatory, non negotiable, make sure, rely on, depend on, cant leave, cannot leave, cant live without, cant go without, would be essential',
    'muss, müssen, müsste, soll, sollte, sollten, brauche, brauch, braucht, brauchen, bräuchte, benötige, benötigt, unbedingt, pflicht, wichtig, zwingend, nötig, angewiesen, auf jeden fall, wäre wichtig, wäre mir wichtig, wäre schon wichtig, wär schon wichtig, nicht allein lassen, nicht alleine lassen',
  ],
  want: [
    `want, wants, wanna, would like, id like, id really like, wed like, fancy, looking for, lets, let us, yes to, yes please, give me, gimme, can we, could we, can i, somewhere we can, somewhere i can, where we can, where i can, please, pls, plz, allowed, allow, allows, welcome, permitted`,
    `ja zu, ja bitte, will, wollen, möchte, möchten, hätte gern, hätte gerne, hätten gern, hätten gerne, suche, lass uns, lasst uns, können wir, könnten wir, bitte, erlaubt, willkommen`,
  ],
  /** "I eat sushi" is no demand, but "I don't eat sushi" is. */
  does: [
    'eat, eats, eating, drink, get, grab, go, going, do, try, sit, sitting, meet, pay, paying, spend, spending, afford, manage, handle, tolerate, digest, climb, serve, serves, serving, keep, keeps',
    'esse, ess, isst, essen, trinken, gehen, geht, sitzen, treffen, nehme, zahlen, zahle, bezahlen, ausgeben, leisten, vertrage, vertrag, verträgt, schaffe, schafft, steigen, ernähre mich, ernähre, lebe',
  ],
  /** Nor is "love sushi", whoever says it. */
  like: ['like, likes, love, loves, enjoy, enjoys, into', 'mag, mögen, liebe, liebt'],
  /** It leaves open whether the clause asks for anything. */
  hedge: [
    `are you, do you, do we, from, happy, sure, mostly, usually, sometimes, and then, then a, afterwards, last resort, worst case, at a push, last year, was in, cancelled, canceled, dropped out, anyone, anybody, who, why, why not, otherwise, else, might, used to, i was, it was, he was, she was, that was, there was, we were, cant we, not only, not just, nothing but, not sure, no idea, dunno, never had, never tried, havent, cant wait, total, altogether, we never, me and, und ich, give or take, more or less, i suppose, if we must, bring a, bringing a, our own, my own, the two of us, both of us, between us, for two, for all of us`,
    'bist du, seid ihr, brauchen wir, von, vom, aus, zur not, notfalls, meistens, manchmal, danach, abgesagt, jemand, wer, warum, warum nicht, sonst, ansonsten, früher, war, nicht nur, noch nie, keine ahnung, weiß nicht, insgesamt, für alle, zu zweit, für zwei, für uns beide',
  ],
  /** It takes a limit away, so the opposite of its words is not meant: "stairs are fine". */
  lifts: [
    'fine, ok, okay, alright, good, great, happy with, fine with, ok with, okay with, good with, works, cool, can be, could be, could do, no problem, not a problem, nothing against, no objection to, no longer, anymore, any more',
    'gut, passt, in ordnung, reicht, kann auch, darf auch, kein problem, nichts gegen',
  ],
  if: [
    'if, unless, when, only if, in case, depending, depends, weather permitting',
    'wenn, falls, außer wenn, nur wenn, nur bei, bei regen, bei schönem wetter, bei gutem wetter, es sei denn, je nach',
  ],
  or: [
    'or, nor, or at least, failing that, or failing that, and/or, /',
    'oder, oder zumindest, oder wenigstens, bzw, beziehungsweise',
  ],
  any: [
    'any, anything, anywhere, everything, everywhere, all',
    'alles, überall, alle, allem, jede, jedes',
  ],
  /** Someone is spoken of, so "Italian" may be what they are. */
  person: [
    `come, comes, coming, joining, i, im, ill, were, kid, kids, little one, no i, no im, ive, we, weve, my, our, he, hes, she, shes, his, her, one of us, some of us, two of us,
     wife, husband, partner, girlfriend, boyfriend, my gf, bf, friend, friends, mum, mom, mother, dad, father, parents, sister, brother, son, daughter, grandma, grandpa, gran, granny, grandad, grandmother, grandfather, aunt, uncle, colleague, guest, family`,
    `komme, kommt, kommen, ich, bin, kind, kinder, nein ich, wir, mein, meine, meinen, meinem, meiner, unser, unsere, unseren, er, sie, einer von uns, eine von uns,
     frau, mann, freund, freundin, partnerin, mutter, mama, vater, papa, eltern, schwester, bruder, sohn, tochter, oma, opa, tante, onkel, kollege, kollegin, familie`,
  ],
  filler: [
    `a, an, the, is so, are so, be so, or nothing, or bust, no worries, no rush, some, this, that, thats, it, its, they, them, there, theres, here, which, where, one, me, us, you, your, id, wed, itd, is, are, am, gone, turned, be, being, been, has, have, having, got, can, could, will, would, shall, does, able to,
     to, of, for, in, on, at, by, as, either, both, too, as well, only, just, really, very, quite, pretty, super, totally, absolutely, definitely, strictly, strict, completely, fully, entirely, proper, actually, honestly, basically, personally, obviously, seriously, still, even, always, then, at all, kind of, sort of, kinda, a bit, lots of, plenty of, a few, severe, severely,
     bring, bringing, entrance, access, somewhere, someplace, something, place, places, spot, spots, venue, joint, option, options, choice, choices, available, offer, offers, provide, provides, friendly, food, foods, cuisine, dish, dishes, cooking, meal, meals, diet, seating, away, reachable, per person, per head, a head, a person, each, pp, p.p., stuff, thing, things, style, use, uses, using, take, takes, accept, accepts, along, find, pick, choose, think, guess, say, reckon, mean, this time, for once, for a change,
     hi, hey, hello, guys, folks, everyone, people, sorry, thanks, thank you, thx, cheers, yes, yeah, yep, oh, ah, um, hmm, well, btw, fyi, tbh, imo, lol, haha, ps, unfortunately, sadly, im afraid, remember, reminder, heads up, sorry to be a pain, ngl, these days, note, dont forget, dont forget the, you know, hope thats ok, i hope thats ok, if thats ok, if thats okay, if you dont mind, no offence, no exceptions, no matter what, dont care which, dont mind which, rn, atm`,
    `ist so, sind so, ein, eine, einen, einem, einer, nen, ne, der, die, das, dem, den, des, es, man, mir, mich, uns, euch, ihr, du, sich, dort, da, hier, wo, dass, ist, sind, sein, habe, hab, hat, haben, gibt, gibts, geben, kann, können, könnte, könnten, darf, würde, würden, wäre, wär, wird, werden,
     zu, zum, zur, für, im, ins, auf, bei, beim, als, entweder, auch, nur, bloß, mal, doch, halt, eben, einfach, ja, schon, noch, sehr, echt, wirklich, ganz, gar, total, absolut, streng, rein, komplett, eigentlich, ehrlich gesagt, überhaupt, immer, dann, nämlich, übrigens, diesmal,
     bringe, bringen, mitbringen, eingang, zugang, küche, gerichte, speisen, ernährung, entfernt, weg, erreichbar, pro person, pro kopf, pro nase, irgendwo, irgendwas, etwas, was, was mit, lokal, laden, ort, optionen, auswahl, angebot, vorhanden, möglich, geeignet, dabei, unterwegs, nutze, benutze, sitze, sitzt, finde, fände,
     hallo, moin, leute, danke, leider, naja, ach, zur info, lg`,
  ],
} as const;

export type Joint = keyof typeof JOINTS;
export type Cue = Joint | keyof typeof STANCES;

export const CUES = bookOf<Cue>(
  Object.entries({ ...JOINTS, ...STANCES }).map(([cue, lists]) => [cue as Cue, lists.join()]),
);

export function isJoint(role: string): role is Joint {
  return Object.hasOwn(JOINTS, role);
}
