import { dayAt as dayOf } from '../../../calendar/zones.ts';
import { bookOf } from '../../../language/book.ts';
import { capAt } from '../../../language/cap.ts';
import type { Found, Listener } from '../../../language/marks.ts';
import { numberAt } from '../../../language/number.ts';
import type { Match } from '../../../language/phrase-book.ts';
import { quantityAt } from '../../../language/quantity.ts';
import { tokensOf, type Token } from '../../../language/tokens.ts';
import { withDaysApart } from '../../../language/weekdays.ts';
import { zoneOf } from '../needs/local-time.ts';
import type { Setting } from './hours-part.ts';
import { lexiconOf } from './lexicon.ts';
import { LIMIT_WORDS } from './limit-words.ts';
import type { Piece } from './pieces.ts';
import type { Sense } from './terms.ts';
import { dayAt, timeAt } from './time-at.ts';
import { whenceAt } from './whence-at.ts';

const STRICT = /(?:\b(?:under|below|less|cheaper|unter|weniger|billiger|gunstiger)|<(?! =)) /;
const WALKING_MINUTES = bookOf([[true, 'walking minutes, gehminute, gehminuten, fußminuten']]);
const ROUGHLY = bookOf([
  [true, 'about, around, roughly, approx, ~, ca, ca., circa, etwa, ungefähr'],
]);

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
  return {
    words: [...lexicon.words, 'open', 'geoffnet', 'walking', 'tomorrow'],
    subjectAt(tokens, at) {
      const [longest] = [
        lexicon.at(tokens, at),
        limitWordsAt(tokens, at),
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
  const isFood = !wanted && key === 'diet:vegetarian';
  return {
    avoidable:
      avoided !== undefined && (!avoided.guessed || avoided.guessed === wanted?.guessed || !wanted),
    sort: type === 'choice' ? key : isFood ? 'cuisine' : undefined,
    personal: telling || [wanted, avoided].some(isPersonal),
    telling,
  };
}

function isPersonal(sense?: Sense): boolean {
  return sense !== undefined && !sense.guessed && PERSONAL.test(sense.rules[0]!.key);
}

/** In "by tram, leaving at 18:00" the comma parts nothing. */
function limitWordsAt(tokens: readonly Token[], at: number): Match<Piece> | undefined {
  const words = LIMIT_WORDS.at(tokens, at);
  if (words?.meaning.is !== 'mode') return words;
  const next = at + words.length + Number(tokens[at + words.length]?.word === ',');
  const isLeaving = /^(?:leaving|abfahrt)$/.test(tokens[next]?.word ?? '');
  return isLeaving ? { ...words, length: next + 1 - at } : words;
}

function limitAt(tokens: readonly Token[], at: number): Match<Piece> | undefined {
  const cap = capAt(tokens, at);
  // "At least one vegan dish" is no amount.
  if (!cap || tokens[at + cap.length - 1]!.word === 'one') return undefined;
  const words = tokens.slice(at, at + cap.length).map(({ word }) => word);
  const isStrict = STRICT.test(words.join(' '));
  return { meaning: { is: 'cap', cap, isStrict }, length: cap.length };
}

/** A length or a duration. Of a range such as "10-15 min", the upper end. */
function measureAt(tokens: readonly Token[], start: number): Match<Piece> | undefined {
  let at = start + (ROUGHLY.at(tokens, start)?.length ?? 0);
  const number = numberAt(tokens, at);
  const isRange = /^(?:-|–|to|bis)$/.test(tokens[at + 1]?.word ?? '') && numberAt(tokens, at + 2);
  if (number && isRange) at += 2;
  const walking = number && !isRange && WALKING_MINUTES.at(tokens, at + number.length);
  if (walking) {
    const meaning = {
      is: 'duration',
      minutes: Math.floor(number.readings[0]!),
      mode: 'foot',
    } as const;
    return { meaning, length: at + number.length + walking.length - start };
  }
  const quantity = quantityAt(tokens, at);
  if (!quantity) return undefined;
  const end = at + quantity.length;
  // The dot in "15 Min. zu Fuß" ends no sentence.
  const isShortened = tokens[end]?.word === '.' && /^(?:min|std)$/.test(tokens[end - 1]!.word);
  const length = end + Number(isShortened) - start;
  // "1.500 m" is no metre and a half, and "1.500 km" no fifteen hundred.
  const amount = Math.floor(quantity.readings.find((each) => each >= 10) ?? quantity.readings[0]!);
  if (quantity.measure === 'metres') return { meaning: { is: 'length', metres: amount }, length };
  // "19h" is a time of day.
  const isDuration =
    (quantity.measure === 'minutes' && tokens[start + length - 1]!.word !== 'h') || amount <= 180;
  return quantity.measure === 'minutes' && isDuration
    ? { meaning: { is: 'duration', minutes: amount }, length }
    : undefined;
}
