import { say, type Phrase } from '../../words/phrase.ts';
import type { Hazard } from './wording/hazards.ts';

export const SAFETY_QUESTION = say('Is anyone hurt or in danger?');

export const HAZARD_NAMES: Readonly<Record<Hazard, Phrase>> = {
  gas: say('gas'),
  electric: say('live wires'),
  fire: say('fire'),
  collapse: say('a collapse'),
  flood: say('flooding'),
  traffic: say('a danger in traffic'),
  hole: say('an open hole or drop'),
  injury: say('an injury'),
  other: say('a danger to people'),
};

const GUIDANCE: Readonly<Record<Hazard, Phrase>> = {
  gas: say(
    'Move well away from the gas before you use your phone. Light nothing, and touch no switch.',
  ),
  electric: say(
    'Treat every wire as live. Stay at least 10 metres from it, and from water or metal that touches it.',
  ),
  fire: say('Get away from the fire and the smoke, and warn others. Do not go back for anything.'),
  collapse: say('Stay well clear of anything that could fall or give way, and keep others back.'),
  flood: say(
    'Move to higher ground. Do not walk or drive through the water, and stay out of cellars.',
  ),
  traffic: say(
    'Stay off the road and any tracks. Warn others only from a safe place, and do not clear anything away yourself.',
  ),
  hole: say('Keep back from the edge, and warn others. Never climb in, not even to help.'),
  injury: say(
    'If someone is hurt or ill, call for help now. Stay with them if it is safe, and move them only out of danger.',
  ),
  other: say('Get yourself to a safe place, and keep others away.'),
};

/** The fire service's number, for the zones in which it is not 112. The first that fits counts. */
const NUMBERS: readonly (readonly [RegExp, string])[] = [
  [/^Europe\/(London|Belfast|Guernsey|Jersey|Isle_of_Man)|^Asia\/(Hong_Kong|Kuala_Lumpur)/, '999'],
  [/^Australia\//, '000'],
  [/^Pacific\/(Auckland|Chatham)/, '111'],
  [/^Asia\/(Tokyo|Seoul|Taipei|Shanghai)/, '119'],
  [/^Asia\/Singapore/, '995'],
  [/^America\/(Sao_Paulo|Bahia$|Fortaleza|Recife|Belem|Manaus|Cuiaba|Campo_Grande|Maceio)/, '193'],
  [/^America\/Santiago/, '132'],
  [/^America\/Bogota/, '123'],
  [/^America\/Lima/, '116'],
  [/^(America|US|Canada)\/|^Pacific\/Honolulu|^Asia\/Manila/, '911'],
];

export function emergencyNumberIn(zone: string): string {
  return NUMBERS.find(([zones]) => zones.test(zone))?.[1] ?? '112';
}

export function safetyQuestionWith(number: string): Phrase[] {
  return [SAFETY_QUESTION, say('If so, call {number} first.', { number })];
}

/** What the author says by dismissing an alarm. */
export function dismissalOf(hazards: readonly Hazard[]): Phrase {
  return say(
    'You say that nobody is hurt or in danger. The warning about {hazards} goes, and the report is treated as routine.',
    { hazards: hazards.map((each) => HAZARD_NAMES[each]) },
  );
}

export function guidanceFor(hazards: readonly Hazard[], number: string): Phrase[] {
  if (hazards.length === 0) return [];
  return [
    ...hazards.map((hazard) => GUIDANCE[hazard]),
    say(
      'Call {number} from a safe place. A report is not an emergency call: it may not be read for days.',
      { number },
    ),
  ];
}
