import { dayAt as dayOf } from '../../../calendar/zones.ts';
import { capAt } from '../../../language/readers/cap.ts';
import type { Found, Listener } from '../../../language/sentences/marks.ts';
import type { Match } from '../../../language/lookup/phrase-book.ts';
import { tokensOf, type Token } from '../../../language/tokens.ts';
import { withDaysApart } from '../../../language/readers/weekdays.ts';
import { zoneOf } from '../needs/local-time.ts';
import type { Setting } from './hours-part.ts';
import { lexiconOf } from './lexicon.ts';
import { LIMIT_WORDS, MORNING_MEALS, PLAYING_CARDS } from './limit-words.ts';
import { measureAt } from './measure-at.ts';
import { partyAt } from './party-at.ts';
import type { Piece } from './pieces.ts';
import type { Sense } from './terms.ts';
import { dayAt, timeAt } from './time-at.ts';
import { whenceAt } from './whence-at.ts';

/** Words of a cap that leave out the number itself. */
const STRICT = /(?:\b(?:under|below|less|cheaper|unter|weniger|billiger|gunstiger)|<(?! =)) /;

const OFTEN_MISTYPED =
  'open geoffnet walking tomorrow tonight tuesday wednesday thursday saturday'.split(' ');

/** What a person lives with, so that to say it of them is to ask for it. */
const PERSONAL = /^(?:diet:|wheelchair|toilets:wheelchair|payment:cards)/;

/** Finds the pieces of needs about places in one text. */
export function listenerFor(text: string, { scene, speaker }: Setting): Listener<Piece> {
  const lexicon = lexiconOf(scene.world);
  const today = dayOf(speaker.now, zoneOf(scene.world.region));
  const typed = withDaysApart(tokensOf(text));
  const isMeasured = typed.some((_, at) => measureAt(typed, at));
  const isTimed = typed.some(
    (_, at) =>
      dayAt(typed, at, today) ??
      ['open', 'part'].includes(LIMIT_WORDS.at(typed, at)?.meaning.is ?? ''),
  );
  const isAboutGames = /\b(?:games?|play)|spiel/i.test(text);
  return {
    words: [...lexicon.words, ...OFTEN_MISTYPED],
    subjectAt(tokens, at) {
      const [longest] = [
        isTimed ? MORNING_MEALS.at(tokens, at) : undefined,
        isAboutGames ? PLAYING_CARDS.at(tokens, at) : undefined,
        lexicon.at(tokens, at),
        LIMIT_WORDS.at(tokens, at),
        measureAt(tokens, at),
        timeAt(tokens, at, today, isTimed),
        limitAt(tokens, at),
        whenceAt(tokens, at, scene, isMeasured),
      ]
        .filter((match) => match !== undefined)
        .sort((one, other) => other.length - one.length);
      return (
        longest && {
          subject: longest.meaning,
          length: longest.length,
          ...traitsOf(longest.meaning),
        }
      );
    },
  };
}

function traitsOf(piece: Piece): Omit<Found<Piece>, 'subject' | 'length'> {
  if (piece.is === 'quality') return {};
  // "I live near the station" is no need, but "I'm on 20 € a head" is.
  if (piece.is !== 'term') return { personal: piece.is === 'cap' };
  const { wanted, avoided, telling = false } = piece;
  const { type, key } = (wanted ?? avoided)!.rules[0]!;
  const isMeat = !wanted && key === 'diet:vegetarian';
  // "Not outside" only hints at indoors, so no "no" from next door is taken to reach "outside".
  const isOnlyHinted = avoided?.guessed && wanted && !wanted.guessed;
  return {
    avoidable: avoided !== undefined && !isOnlyHinted,
    sort: type === 'choice' ? key : isMeat ? 'cuisine' : undefined,
    personal: telling || [wanted, avoided].some(isPersonal),
    telling,
  };
}

function isPersonal(sense?: Sense): boolean {
  return sense !== undefined && !sense.guessed && PERSONAL.test(sense.rules[0]!.key);
}

function limitAt(tokens: readonly Token[], at: number): Match<Piece> | undefined {
  const cap = capAt(tokens, at);
  // "At least one vegan dish" is no amount.
  if (!cap || tokens[at + cap.length - 1]!.word === 'one') return undefined;
  const words = tokens.slice(at, at + cap.length).map(({ word }) => word);
  const isStrict = STRICT.test(words.join(' '));
  const party = cap.per === 'person' ? undefined : partyAt(tokens, at + cap.length);
  return {
    meaning: { is: 'cap', cap, isStrict, sharedBy: party?.size },
    length: cap.length + (party?.length ?? 0),
  };
}
