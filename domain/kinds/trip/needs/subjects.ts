import { CUES, type Cue } from '../../../language/sentences/cues.ts';
import type { Found, Listener } from '../../../language/sentences/marks.ts';
import { bookOf, PhraseBook } from '../../../language/lookup/phrase-book.ts';
import { WITH_ENDINGS } from '../../../language/lookup/stems.ts';
import { tokensOf, type Token } from '../../../language/tokens.ts';
import { plain } from '../../../words/plain.ts';
import { LONGEST, type Item, type ItemType } from '../catalogue/item.ts';
import { matcherOf, type Subject } from './rule.ts';
import { THING_NAMES } from './things.ts';

/** What some words name. Asking for it is narrow, and ruling it out is wide. */
export interface Named {
  readonly wanted: Subject;
  readonly avoided: Subject;
  /** "I get seasick" only hints that boats are out. */
  readonly isHint?: boolean;
  /** "Bunk beds" probably stand for a dorm. */
  readonly isAllusion?: boolean;
}

const TYPES = new PhraseBook<ItemType>(WITH_ENDINGS)
  .addLists(['lodging, accommodation, unterkunft'], 'lodging')
  .addLists(['transport, verkehrsmittel'], 'transport')
  .addLists(['activity, aktivität, unternehmung'], 'activity')
  .addLists(['meal, mahlzeit'], 'meal');
const HINTS = bookOf([
  ['boat', 'seasick, sea sick, seasickness, seekrank'],
  ['flight', 'flugangst, flight anxiety'],
  ['climbing', 'vertigo, afraid of heights, scared of heights, höhenangst'],
]);
const ALLUSIONS = new PhraseBook<string>()
  .addLists(
    [
      'bunk, bunk bed, share a room, sharing a room, room with strangers, shared bathroom, stockbett, etagenbett, hochbett, zimmer teilen, zimmer mit fremden',
    ],
    'dorm',
  )
  .addLists(
    [
      'sleeping bag, sleep outside, sleeping outside, on the ground, under the stars, under canvas, roughing it, schlafsack, isomatte, luftmatratze, auf dem boden',
    ],
    'camping',
  )
  .addLists(['paddle, paddling, rowing, paddel, paddle tour, rudern'], 'kayaking')
  .addLists(['walk, walking, trail, mountain, uphill, laufen, berg, bergtour, gipfel'], 'hiking')
  .addLists(['on the water, aufs wasser, auf dem wasser'], 'boat')
  .addLists(['exhibition, ausstellung'], 'museum')
  .addLists(['steam room, dampfbad, saunieren, aufguss'], 'sauna')
  .addLists(['fish, shellfish, oyster, mussel, prawn, fisch, fischessen, muscheln'], 'seafood');
/** They add nothing to the thing before them: "boat trips". */
const OUTINGS = bookOf([
  [
    true,
    'trip, trips, tour, tours, ride, rides, visit, visits, day, journey, journeys, travel, session, fahren, fahrt, fahrten, touren, besuch, ausflug',
  ],
]);
/** Alone, these words of an item's name describe it, but do not name it. */
const DESCRIBING =
  /^(?:\d.*|early|late|long|short|big|small|old|new|cheap|free|private|shared|guided|morning|evening|night|day|trip|tour|fruh\w*|spat\w*|lang\w*|gross\w*|klein\w*|abend|nacht|tag)$/;
/** In words. */
const LONGEST_PART = 4;

const TRIP_CUES = bookOf<Cue>([
  [
    'without',
    `scared of, afraid of, terrified of, fear of, wont, too old for, anything but, count me out for, not a fan,
     angst vor, angst vorm, alles nur kein, kein interesse an, verzichten auf`,
  ],
  [
    'want',
    `id love, wed love, would love, how about, what about, up for, at least one, more, mehr, like, likes, love, loves, enjoy, into, adore, interested in, keen to, hope, wish, dying to, see, visit, stay, staying, sleep, sleeping, book, take, taking, include, check out, doing, travel, ❤, 😍,
     mag, liebe, wünsche, sehen, besuchen, besichtigen, anschauen, machen, schlafen, schlafe, übernachten, fahren, fahre, buchen, nehmen`,
  ],
  ['hedge', 'only, nur, never been, havent been, never done, not fussed about, nie gewesen'],
  [
    'must',
    'cant miss, hate to miss, cant do without, dont want to miss, dont skip, definitely, is a must, a must, must have, must see, must do, non negotiable, ein muss, hauptsache',
  ],
  [
    'weary',
    'make me, makes me, bore me, bores me, not too much, not too many, not so much, less, fewer, too expensive, too far, too loud, too long, nicht zu viel, nicht so viel, weniger, zu teuer, zu anstrengend, bin ich raus, ich bin raus',
  ],
  [
    'filler',
    `together, as a group, for the group, the group, group, all, at least once, at some point, very much, a lot, a little, this trip, the trip, on this trip, the last night, trip, bit of,
     zusammen, gemeinsam, alle, für die gruppe, ein bisschen, ein wenig, besonders, richtig, einmal, in, an, am, reise, :`,
  ],
]);

const listeners = new WeakMap<readonly Item[], Listener<Named>>();

export function listenerFor(items: readonly Item[]): Listener<Named> {
  if (!listeners.has(items)) listeners.set(items, newListener(items));
  return listeners.get(items)!;
}

/** An item by its whole name, or else whatever has these words in its name or tags. */
export function namedBy(words: string, items: readonly Item[]): Named | undefined {
  if (!plain(words)) return undefined;
  const [item, another] = items.filter(({ name }) => plain(name) === plain(words));
  const exactly = item && !another ? { item: item.id } : undefined;
  if (words.length > LONGEST.name) return undefined;
  const loosely = { words };
  const [only, second] = items.filter(matcherOf(loosely));
  return {
    wanted:
      exactly ??
      (only && !second && !THING_NAMES.at(tokensOf(words), 0) ? { item: only.id } : loosely),
    avoided: exactly && plain(words).includes(' ') ? exactly : loosely,
  };
}

function newListener(items: readonly Item[]): Listener<Named> {
  const [tags, names] = [
    new PhraseBook<string>(WITH_ENDINGS),
    new PhraseBook<string>(WITH_ENDINGS),
  ];
  for (const tag of new Set(items.flatMap((item) => item.tags))) tags.add(tag, tag);
  for (const part of new Set(items.flatMap(({ name }) => [name, ...partsOf(name)])))
    names.add(part, part);

  function subjectAt(tokens: readonly Token[], at: number): Found<Named> | undefined {
    const [tag, type, hint] = [tags.at(tokens, at), TYPES.at(tokens, at), HINTS.at(tokens, at)];
    const [thing, name] = [THING_NAMES.at(tokens, at), names.at(tokens, at)];
    const length = Math.max(...[tag, type, hint, thing, name].map((each) => each?.length ?? 0));
    const allusion = ALLUSIONS.at(tokens, at);
    if (allusion && allusion.length > length) {
      const subject = { ...namedBy(allusion.meaning, items)!, isAllusion: true };
      return { subject, length: allusion.length, avoidable: true };
    }
    if (length === 0) return undefined;
    const typed = tokens.slice(at, at + length);
    const isAsTyped = typed.every((token) => plain(token.typed) === token.word);
    const words = isAsTyped ? typed.map((token) => token.typed).join(' ') : thing?.meaning[0];
    const subject =
      tag?.length === length
        ? { wanted: { tag: tag.meaning }, avoided: { words: tag.meaning } }
        : type?.length === length
          ? { wanted: { type: type.meaning }, avoided: { type: type.meaning } }
          : hint?.length === length
            ? { ...namedBy(hint.meaning, items)!, isHint: true }
            : namedBy(thing?.length === length ? words! : name!.meaning, items);
    const outing = OUTINGS.at(tokens, at + length)?.length ?? 0;
    return subject && { subject, length: length + outing, avoidable: true };
  }
  return {
    subjectAt,
    cues: TRIP_CUES,
    words: [tags, THING_NAMES, names].flatMap(({ words }) =>
      words.flatMap((word) => [word, `${word}s`]),
    ),
  };
}

/** The runs of words in a name that could stand for it: "shipwreck" for "Shipwreck museum". */
function partsOf(name: string): string[] {
  const tokens = tokensOf(name);
  const isNoun = (at: number): boolean =>
    /^\p{L}/u.test(tokens[at]!.word) &&
    !CUES.at([tokens[at]!], 0) &&
    !TRIP_CUES.at([tokens[at]!], 0);
  return tokens.flatMap((first, start) =>
    tokens.slice(start, start + LONGEST_PART).flatMap((last, more) => {
      const isPart =
        isNoun(start) && isNoun(start + more) && (more > 0 || !DESCRIBING.test(first.word));
      return isPart ? [name.slice(first.start, last.end)] : [];
    }),
  );
}
