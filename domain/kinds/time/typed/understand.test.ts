import fc from 'fast-check';
import { expect, it } from 'vitest';
import { render } from '../../../words/language.ts';
import german from '../../../words/languages/de.json';
import { gridOf } from '../grid/grid.ts';
import { describeWindows } from '../needs/windows.ts';
import { understand } from './understand.ts';

const BRITISH = { locale: 'en-GB', translations: {} };
const GERMAN = { locale: 'de', translations: german };
const dates = Array.from({ length: 14 }, (_, day) => `2027-03-${String(day + 1).padStart(2, '0')}`);
const world = gridOf({
  unit: 'hours',
  zone: 'Europe/Berlin',
  dates,
  from: 540,
  to: 1320,
  minutes: 60,
  step: 30,
});

function read(text, language = BRITISH) {
  const speaker = { language, visibility: 'shared', now: Date.parse('2027-03-01T08:00Z') };
  const needs = understand(text, speaker, { world, terms: { optional: new Set() } });
  if (!needs.ok) return render(needs.message);
  const open = (suggestions) => (suggestions ? `offers ${suggestions.join(' / ')}` : 'a question');
  return needs.value
    .filter(({ aside }) => !aside)
    .map(
      ({ rule, wish, suggestions }) =>
        (rule ? render(describeWindows(rule, world), BRITISH) : open(suggestions)) +
        (wish ? '?' : ''),
    )
    .join('; ')
    .replace(/(?<=\b\w{3}), (?=\d)/g, ' ');
}

it.each([
  ['not Tuesday', 'Not on Tuesday'],
  ['I can’t do Tuesdays or Thurs', 'Not on Tuesday and Thursday'],
  ['Monday and Tuesday don’t work', 'Not on Monday and Tuesday'],
  ['I’m also free on Monday', 'offers Only on Monday'],
  ['I can also do Monday', 'offers Only on Monday'],
  ['I’m free Monday as well', 'offers Only on Monday'],
  ['I also can’t do Monday', 'Not on Monday'],
  [
    'can’t do Monday or Tuesday morning',
    'offers Not on Monday and Tuesday before 12:00 / Not on Tuesday before 12:00 or on Monday',
  ],
  ['any day but Friday', 'Not on Friday'],
  ['after 18:00', 'Only after 18:00'],
  ['after 6', 'Only after 18:00'],
  ['not before 11am', 'Not before 11:00'],
  ['no later than 8.30 p.m.', 'Only before 20:30'],
  ['not Tuesday, after 18:00', 'Not on Tuesday; Only after 18:00'],
  ['not Monday, only Friday', 'Not on Monday; Only on Friday'],
  ['between 10 and 14', 'Only between 10:00 and 14:00'],
  ['6-9pm', 'Only between 18:00 and 21:00'],
  ['weekdays except Wednesday', 'Only on weekdays; Not on Wednesday'],
  ['Mon–Wed evenings', 'Only on Monday, Tuesday and Wednesday after 17:00'],
  ['weekdays after 18 or weekends', 'Only on weekdays after 18:00 or on weekends'],
  ['Monday morning, Tuesday evening', 'Only on Monday before 12:00 or on Tuesday after 17:00'],
  ['before noon or after 5pm', 'Only before 12:00 or after 17:00'],
  ['not on the 5th', 'Not on Fri 5 Mar'],
  ['away 3 March to 6 March', 'Not on Wed 3 Mar to Sat 6 Mar'],
  ['not tomorrow', 'Not on Tue 2 Mar'],
  ['ideally mornings', 'Only before 12:00?'],
  ['weekends, if possible', 'Only on weekends?'],
  ['after 9', 'offers Only after 9:00 am / Only after 21:00'],
  ['Tuesday’s out, and so is Thursday', 'Not on Tuesday and Thursday'],
  ['Montag ja, Dienstag nein', 'offers Only on Monday; Not on Tuesday'],
  ['Monday ❌ Tuesday ✅', 'Not on Monday; offers Only on Tuesday'],
  ['Monday not Tuesday', 'Only on Monday; Not on Tuesday'],
  ['I only work mornings', 'Not before 12:00'],
  ['lieber Samstag als Sonntag', 'Only on Saturday?'],
  ['away the weekend of the 13th', 'Not on Sat 13 Mar and Sun 14 Mar'],
  ['I have Fridays off', 'offers Only on Friday'],
  ['after 7pm or I can’t make it', 'offers Only after 19:00'],
  ['Friday is off', 'offers Not on Friday'],
  ['Wednesday or never', 'offers Only on Wednesday'],
  ['earliest I can be there is 5:30pm', 'offers Only after 17:30'],
  ['the latest I can stay is 9pm', 'offers Only before 21:00'],
  ['can’t do Tuesday 😭 weekends would be best', 'Not on Tuesday; Only on weekends?'],
  ['I bartend Sat and Sun so not then', 'offers Not on weekends / Only on weekends; a question'],
  ['not until after 6pm', 'Not before 18:00'],
  ['after 8pm is too late', 'offers Not after 20:00'],
  ['spätestens 19 Uhr muss ich weg', 'Only before 19:00'],
  ['not before 10', 'Not before 10:00'],
  ['no weekends except Sunday', 'offers Not on Saturday'],
  ['not Tuesday unless it’s after 6', 'offers Not on Tuesday before 18:00'],
  ['not Friday unless we have to', 'offers Not on Friday if possible?'],
  ['not Monday, but I could move things', 'offers Not on Monday'],
  ['Mondays are out, Tuesdays too', 'Not on Monday; offers Not on Tuesday'],
  ['keep Sunday free', 'offers Not on Sunday'],
  ['got something on Friday', 'offers Not on Friday / Only on Friday'],
  ['I have nothing on Monday', 'offers Only on Monday'],
  ['I can’t leave before 6pm', 'offers Not before 18:00'],
  ['not Monday if possible', 'Not on Monday?'],
  ['I work until 5', 'Not before 17:00'],
  ['I don’t work Fridays', 'offers Only on Friday'],
  ['I need to leave by 9pm', 'Only before 21:00'],
  ['can’t do Wednesday, I’ve got choir', 'Not on Wednesday'],
  ['I’m on holiday from the 8th to the 12th', 'Not on Mon 8 Mar to Fri 12 Mar'],
  ['away March 3-6', 'Not on Wed 3 Mar to Sat 6 Mar'],
  ['Thursday or Friday after 5', 'Only on Thursday and Friday after 17:00'],
  ['weekends or weekday evenings', 'Only on weekdays after 17:00 or on weekends'],
  ['no mornings 😴', 'Not before 12:00'],
  ['wendesday doesn’t work', 'offers Not on Wednesday'],
  ['I have football on Thursdays', 'offers Not on Thursday / Only on Thursday'],
  [
    'on Fridays I can only do mornings',
    'offers Not on Friday after 12:00 / Only on Friday before 12:00',
  ],
  ['not 3/4', 'offers Not on Thu 4 Mar / Not on Sat 3 Apr'],
  ['at 18:00', 'offers Only between 18:00 and 19:00 / Only after 18:00'],
  ['not before 11:00 and after 18:00', 'Not before 11:00; offers Only after 18:00'],
  ['am 12. und 13. kann ich leider nicht', 'Not on Fri 12 Mar and Sat 13 Mar'],
])('reads “%s”', (text, understood) => expect(read(text)).toBe(understood));

it.each([
  ['nicht Dienstag', 'Not on Tuesday'],
  ['nach 18:00', 'Only after 18:00'],
  ['erst ab 18 Uhr', 'Only after 18:00'],
  ['Dienstag geht nicht', 'Not on Tuesday'],
  ['ich kann montags und mittwochs nicht', 'Not on Monday and Wednesday'],
  ['Freitagabend', 'Only on Friday after 17:00'],
  ['Mo-Fr von 10 bis 16 Uhr', 'Only on weekdays between 10:00 and 16:00'],
  ['nicht am 5.3.', 'Not on Fri 5 Mar'],
  ['nicht am 5. März', 'Not on Fri 5 Mar'],
  ['unter der Woche außer Donnerstag', 'Only on weekdays; Not on Thursday'],
  ['am liebsten am Wochenende', 'Only on weekends?'],
  ['can’t do Tuesday', 'Not on Tuesday'],
])('reads “%s” in German', (text, understood) => expect(read(text, GERMAN)).toBe(understood));

it.each(['when the baby sleeps', 'not', 'after 25:00', 'Tuesday 5 March'])(
  'does not guess at “%s”',
  (text) => expect(read(text)).toBe('a question'),
);

it('never throws, and never loses a negation', () => {
  const words = fc.constantFrom(
    'not',
    'Tuesday',
    'March',
    '5',
    '31st',
    '18:00',
    '0',
    '99',
    'after',
    'to',
    'between',
    'and',
    'or',
    'but',
    ',',
    'evening',
    'tomorrow',
    '2027-13-01',
    'noon',
  );
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 6 }), (typed) => {
      const understood = read(typed.join(' '));
      return !typed.includes('not') || /Not |question|offers/.test(understood);
    }),
    { seed: 18, numRuns: 1500 },
  );
});
