import { POSITION } from '../../../tables/cells.ts';
import { mentions, type Field, type Fields } from '../../../tables/fields.ts';
import { isCount, isTick } from '../../../tables/looks.ts';
import { isWhen } from '../../../tables/stretches.ts';
import { say } from '../../../words/phrase.ts';
import {
  headsAvailability,
  isTurnedRound,
  looksAvailable,
  looksAway,
} from './availability-headers.ts';

const headsHours = mentions('hours|stunden');

const SHARED = {
  hours: {
    label: say('Most hours'),
    headers: 'max hours, maximum hours, most hours, hours, max stunden, stunden',
    mentioned: mentions('(how many|max\\w*|wie viele)\\b.*\\b(hours|stunden)'),
    // “Hours” heads a limit in one sheet, and ranges such as 9-12 in another.
    fits: (cell, header) => headsHours(header) && !(isWhen(cell) && /[-–—]|^\p{L}/u.test(cell)),
    insists: true,
  },
  start: {
    label: say('Available from'),
    headers: 'available from, from, start, start time, von, ab',
    doubts: isTurnedRound,
  },
  end: {
    label: say('Available until'),
    headers: 'available until, available to, until, to, end, end time, bis',
    doubts: isTurnedRound,
  },
  available: {
    label: say('Available'),
    headers:
      'available, availability, when, days, time, times, shifts, hours, verfügbar, verfügbarkeit, wann',
    mentioned: headsAvailability,
    doubts: isTurnedRound,
    fits: looksAvailable,
    takesMany: true,
  },
  // No header is taken for it unasked: “only Sunday” is a restriction too.
  away: { label: say('Not available'), headers: '', fits: looksAway, takesMany: true },
  date: { label: say('Date'), headers: 'date, day, datum', doubts: isTurnedRound },
  skills: {
    label: say('Skills'),
    headers: 'requires',
    mentioned: mentions(
      'skills?|qualifications?|licen[cs]es?|kenntnisse|fahigkeiten|fuhrerschein',
      'number|no|nr|plate|expir\\w+|nummer|learn',
    ),
    fits: isTick,
    takesMany: true,
  },
  distance: {
    label: say('Farthest distance'),
    headers: 'max km, max distance, maximum distance, max miles, distance, radius, km',
  },
  ...POSITION,
} satisfies Fields;

/** So a phone number under a header that we do not know never reaches the other members. */
const contact: Field = {
  label: say('Private note'),
  headers: 'email, email address, phone, phone number, mobile, telefon, handy',
  takesMany: true,
  takesRest: 'text',
};

export const VOLUNTEERS = {
  name: {
    label: say('Name'),
    headers:
      'name, full name, your name, what is your name, vor und nachname, volunteer, volunteer name, first name, person, vorname, helfer',
    mentioned: mentions(
      'name|wie heisst du',
      'last|family|emergency|contact|parent\\w*|guardian|child\\w*|team|group|company|organi[sz]ation|user|friend\\w*',
    ),
    isRequired: true,
    takesTurns: true,
  },
  first: { label: say('First name'), headers: 'first name, given name, vorname' },
  surname: { label: say('Last name'), headers: 'last name, surname, family name, nachname' },
  ...SHARED,
  contact,
} satisfies Fields;

export const THINGS = {
  name: {
    label: say('Name'),
    headers: 'name, resource, item, thing, bezeichnung',
    isRequired: true,
  },
  type: { label: say('Type'), headers: 'type, kind, category, art, typ' },
  quantity: {
    label: say('Quantity'),
    headers: 'quantity, qty, count, number, amount, how many, stock, anzahl, menge',
    fits: isCount,
  },
  capacity: { label: say('Capacity'), headers: 'capacity, seats, load, size, kapazität, plätze' },
  ...SHARED,
  contact,
} satisfies Fields;

export type Name = keyof typeof VOLUNTEERS | keyof typeof THINGS;
