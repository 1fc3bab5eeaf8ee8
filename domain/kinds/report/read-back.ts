import type { Point } from '../../geo/point.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import type { Draft } from './draft.ts';
import type { Problem } from './duplicates.ts';
import type { Outcome } from './entries.ts';
import { HAZARD_NAMES } from './guidance.ts';
import { referenceOf, UNDO_SECONDS } from './room-reports.ts';
import type { Report } from './terms.ts';
import { CATEGORY_NAMES } from './wording/categories.ts';

export function coordinatesOf({ lat, lon }: Point): string {
  return `${lat.toFixed(5)}, ${lon.toFixed(5)}`;
}

/** What the report says, in whole sentences. */
export function contentsOf({
  description,
  category,
  address,
  point,
  answers = [],
}: Problem & Partial<Pick<Draft, 'answers'>>): Phrase[] {
  const position = point && coordinatesOf(point);
  return [
    description && say('The problem: “{description}”', { description }),
    category && say('Category: {category}.', { category: CATEGORY_NAMES[category] }),
    address && say('Place: {address}.', { address }),
    position && say('Position: {position}.', { position }),
    ...answers.map(({ label, values }) =>
      say('{question} {answer}.', {
        question: /[?:.]$/.test(label) ? label : `${label}:`,
        answer: values.map(({ name }) => name),
      }),
    ),
  ].flatMap((line) => line || []);
}

/** All that a confirmation covers, and what follows from it. */
export function readBack(draft: Draft): Phrase[] {
  return [...contentsOf(draft), ...consequencesOf(draft)];
}

export function consequencesOf(draft: Draft): Phrase[] {
  const { hazards, isDangerous, dismissed, city, service, photo, email, isUnchecked } = draft;
  const isHazard = hazards.length > 0;
  return [
    isDangerous && say('Someone may be hurt or in danger.'),
    isDangerous === false && say('Nobody is hurt or in danger.'),
    dismissed &&
      say('A warning was dismissed as a false alarm: {hazards}.', {
        hazards: dismissed.map((each) => HAZARD_NAMES[each]),
      }),
    isHazard &&
      say('It is marked as a hazard: {hazards}.', {
        hazards: hazards.map((each) => HAZARD_NAMES[each]),
      }),
    photo &&
      (city?.takesPhotos ? say('The photo goes with it.') : say('The photo stays in this room.')),
    service && say('Service: {service}.', { service: service.name }),
    email && say('Your e-mail address goes with it, and this room can read it: {email}', { email }),
    city &&
      !service &&
      isUnchecked &&
      say('It will go to the service that fits its words and category.'),
    city &&
      isUnchecked &&
      say(
        '{city} has not said yet what it needs to know. If anything is missing, the report will not leave until you add it.',
        { city: city.name },
      ),
    city
      ? say(
          'It goes to {city}. That step is not end-to-end encrypted: this server reads it, and the city may publish it.',
          { city: city.name },
        )
      : say('It stays in this room, and no city gets it.'),
    isHazard && say('A hazard report cannot be undone.'),
    !isHazard &&
      city &&
      say('You can undo it for {seconds} seconds before it leaves.', { seconds: UNDO_SECONDS }),
  ].flatMap((line) => line || []);
}

/** It says that the city has a report only if the city gave a receipt for it. */
export function whereItStands({ id, stage, outcome, differs, status, draft }: Report): Phrase[] {
  const city = draft.city?.name ?? '';
  if (stage === 'draft') return [say('This is a draft. Nothing has been sent.')];
  if (stage === 'kept')
    return [
      say('Kept in this room as {reference}. No city has it.', { reference: referenceOf(id) }),
    ];
  if (stage === 'waiting')
    return [
      say('Not sent yet. It leaves for {city} while its author has Parley open and is online.', {
        city,
      }),
    ];
  if (!outcome) return [say('On its way. {city} has not confirmed it yet.', { city })];

  const otherVersion =
    differs && say('Another version of it left first, so the wording there may differ.');
  const stillUrgent =
    draft.hazards.length > 0 && say('If the danger is still there, call the emergency number.');
  const mayNeedConfirming =
    draft.email && !status && say('It may ask its author by e-mail to confirm the report.');
  switch (outcome.is) {
    case 'incomplete':
      return [
        outcome.questions.length > 0
          ? say('Not sent. {city} first needs an answer to: {questions}', {
              city,
              questions: outcome.questions.join(' · '),
            })
          : say('Not sent. {city} first needs to know which of its services this is for.', {
              city,
            }),
        stillUrgent,
      ].flatMap((line) => line || []);
    case 'refused':
      return [
        stillUrgent,
        say('{city} did not take it: {reason}', { city, reason: outcome.reason }),
      ].flatMap((line) => line || []);
    case 'busy':
      return [
        stillUrgent,
        whyBusy(outcome.reason, city),
        say('It has not arrived, and is sent again only if its author asks.'),
      ].flatMap((line) => line || []);
    case 'stranded':
      return [
        say('Not sent. This server no longer sends reports to {city}.', { city }),
        stillUrgent,
      ].flatMap((line) => line || []);
    case 'unknown':
      return [whyUnknown(outcome, city), stillUrgent].flatMap((line) => line || []);
    case 'accepted':
      return [
        outcome.token
          ? say('{city} has it, and has yet to give it a number.', { city })
          : say('{city} has it, and gives no tracking number for this service.', { city }),
        mayNeedConfirming,
        otherVersion,
      ].flatMap((line) => line || []);
    case 'received':
      return [
        say('{city} has it. Tracking number: {number}.', { city, number: outcome.number }),
        mayNeedConfirming,
        otherVersion,
        status?.isClosed && say('The city has closed it.'),
        (status?.note || outcome.notice) &&
          say('The city says: {note}', { note: status?.note || outcome.notice }),
      ].flatMap((line) => line || []);
  }
}

/** A city that gave no words of its own has only its status for a reason. */
function whyBusy(reason: string, city: string): Phrase {
  if (reason === 'HTTP 429') return say('{city} was getting too many reports at once.', { city });
  if (reason === 'HTTP 503') return say('{city} was unavailable for a while.', { city });
  return say('{city} could not take it just now: “{reason}”.', { city, reason });
}

function whyUnknown(
  { status, gaveList }: Extract<Outcome, { is: 'unknown' }>,
  city: string,
): Phrase {
  if (gaveList)
    return say(
      '{city} answered with other people’s reports, and gave no receipt. It probably takes no reports this way.',
      { city },
    );
  if (status === 503)
    return say(
      '{city} was unavailable (HTTP 503). Once it is back, Parley looks for the report in its list. If it is not there, it can be sent again.',
      { city },
    );
  return status
    ? say(
        'It left, but {city} answered with an error (HTTP {status}), so it may or may not have it. It will not be sent again.',
        { city, status: String(status) },
      )
    : say(
        'It left, but {city} gave no clear answer, so it may or may not have it. It will not be sent again.',
        { city },
      );
}
