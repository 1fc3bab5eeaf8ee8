import { expect, test } from 'vitest';
import { clausesIn } from './clauses.ts';
import { PhraseBook } from '../lookup/phrase-book.ts';
import { isFormOf, WITH_ENDINGS } from '../lookup/stems.ts';

const book = new PhraseBook(WITH_ENDINGS);
for (const name of ['hostel', 'museum', 'camping', 'Wanderung']) book.add(name, name);
const listener = {
  words: book.words,
  subjectAt(tokens, at) {
    const match = book.at(tokens, at);
    return match && { subject: match.meaning, length: match.length, avoidable: true, sort: 'item' };
  },
};

/** A minus is a no, ~ a wish, and what is in brackets is only offered. */
const heard = (text) =>
  clausesIn(text, listener)
    .map(({ text: words, aside, mentions, wish, sure }) => {
      if (aside || mentions.length === 0) return `${aside ? 'aside' : 'question'} “${words}”`;
      const all = mentions.map(({ subject, negated }) => `${negated ? '-' : ''}${subject}`);
      return `${wish ? '~' : ''}${sure ? all : `(${all})`}`;
    })
    .join('; ');

test.each([
  ['no hostels', '-hostel'],
  ["I really don't want camping, sorry!", '-camping; aside “sorry”'],
  [
    'no camping or hostels because my back is awful',
    '-camping,-hostel; aside “because my back is awful”',
  ],
  ["I'm pregnant so no camping", "aside “I'm pregnant”; -camping"],
  ['anything but camping', '-camping'],
  ['Wanderungen mag ich nicht', '-Wanderung'],
  ['a museum if possible', '~museum'],
  ['museum, ideally', '~museum'],
  ['no hostels and somewhere sunny', '-hostel; question “somewhere sunny”'],
  ['no hostels, I have a nut allergy', '-hostel; question “I have a nut allergy”'],
  ["Whatever, I'm easy", "aside “Whatever”; aside “I'm easy”"],
  ["it doesn't have to be a hostel", "aside “it doesn't have to be a hostel”"],
  ['no hostles', '(-hostel)'],
  ['camping? no thanks', '(-camping)'],
  ["camping, if it's warm", '(camping)'],
  ["I wouldn't say no to a museum", '~museum'],
  ['no camping and hostels', '(-camping,-hostel)'],
  ['camping gives me nightmares', '(-camping)'],
  ['no camping 🏕️ a museum would be nice', '-camping; ~museum'],
  ['no camping museum is a must', '(-camping); (museum)'],
  ['museum yes camping no', 'museum; -camping'],
  ['camping no museum yes', '-camping; museum'],
  ['not camping just a hostel', '(-camping); (hostel)'],
  ['camping in June? absolutely not', '(-camping)'],
  ['museum. non-negotiable.', 'museum'],
  ['no hostels incl. camping', '(-hostel,-camping)'],
  ['take away the camping', '(-camping)'],
  ["don't fancy it so much, the hostel", "aside “don't fancy it so much”; (-hostel)"],
  ['a hostel would be my pick', '~hostel'],
  ['Museum fänd ich mega', '~(museum)'],
  ['museum or I riot', '(museum)'],
  ["no camping or I'm out", '(-camping)'],
  ['no museum, no deal', '(museum)'],
  ["I'm not coming unless we go camping", '(camping)'],
  ["I'm not going without a museum", '(museum)'],
  ["I'm not going camping", '(-camping)'],
  ['ohne Museum fahr ich nicht mit', '(museum)'],
])('%s', (text, reading) => {
  expect(heard(text)).toBe(reading);
});

test.each([
  ['hostels', 'hostel', true],
  ['gallery', 'galleries', true],
  ['kneipen', 'kneipe', true],
  ['parking', 'park', false],
  ['burg', 'burger', false],
])('is “%s” a form of “%s”? %s', (typed, known, answer) => {
  expect(isFormOf(typed, known)).toBe(answer);
});
