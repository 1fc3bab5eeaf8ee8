import { MINUTE } from '../../../calendar/days.ts';
import { wallTimeAt } from '../../../calendar/zones.ts';
import { ok, type Result } from '../../../result.ts';
import { vocabulary, type Vocabulary } from '../../../words/phrase.ts';
import type { Speaker } from '../../../decision/needs.ts';
import { localTime, zoneOf } from '../needs/local-time.ts';
import type { Rule } from '../needs/rules.ts';
import type { Origin } from '../origin.ts';
import { MODES, type Mode } from '../../../region/streets/modes.ts';
import { agreedMeeting, likelyLeaving } from '../travel/meeting-time.ts';
import type { PlaceScene } from '../scene.ts';
import { middleOfArea } from '../world.ts';
import { markOf, numberOf, originFor } from './clause.ts';
import { COMPARISONS, GRAMMAR, LATE_COMPARISONS, LENGTHS } from './grammar-words.ts';
import { unclearTime, whenIn } from './open-phrase.ts';
import type { When } from './when-words.ts';
import { WordCursor } from './word-cursor.ts';

/** What "near the station" is taken for. The composer shows it. */
const NEAR_METRES = 500;

const BY: Readonly<Record<Mode, Vocabulary>> = {
  foot: vocabulary('travel_foot', 'on foot, by foot, walk, walking, walking distance, to walk'),
  bike: vocabulary(
    'travel_bike',
    'by bike, by bicycle, on a bike, bike ride, cycle, cycling, biking',
  ),
  wheelchair: vocabulary('travel_wheelchair', 'by wheelchair, in a wheelchair, in my wheelchair'),
  transit: vocabulary(
    'travel_transit',
    'by bus, by tram, by train, by metro, by subway, by tube, by transit, by public transport, by public transit, on the bus, bus ride',
  ),
};
const UNITS = [
  [1, vocabulary('travel_minutes', 'min, min., mins, minute, minutes')],
  [60, vocabulary('travel_hours', 'h, hr, hour, hours')],
] as const;
const SPANS = [
  [5, vocabulary('travel_five_minutes', 'five minutes, five minute')],
  [10, vocabulary('travel_ten_minutes', 'ten minutes, ten minute')],
  [15, vocabulary('travel_quarter_hour', 'fifteen minutes, fifteen minute, quarter of an hour')],
  [20, vocabulary('travel_twenty_minutes', 'twenty minutes, twenty minute')],
  [30, vocabulary('travel_half_hour', 'half an hour, half hour')],
  [60, vocabulary('travel_one_hour', 'an hour, one hour')],
] as const;
const WALKING_MINUTES = vocabulary('travel_walking_minutes', 'walking minutes');
const SMALL = vocabulary('travel_small', 'a, in, away, reachable, leaving');
const FROM = vocabulary('travel_from', 'of, from');
const NEAR = vocabulary('need_near', 'near, near to, close to, next to, not far from');

interface Said {
  minutes?: number;
  metres?: number;
  limited?: boolean;
  mode?: Mode;
  from?: Result<Origin>;
  when?: When | 'unclear';
}

/** "Within 15 minutes on foot", "within 800 m of the cathedral", "near the station". */
export async function readTravel(
  text: string,
  speaker: Speaker,
  scene: PlaceScene,
): Promise<Result<Rule> | undefined> {
  const near = new WordCursor(text, speaker.language);
  if (near.take(NEAR)) {
    const from = await landmarkOrigin(near.rest, speaker, scene);
    return from && ok({ type: 'distance', from, metres: NEAR_METRES });
  }

  const said = await readPieces(text, {}, speaker, scene);
  if (!said) return undefined;
  const { minutes, metres, mode, when } = said;
  const from = said.from ?? originFor(scene, 'either');
  if (metres !== undefined) {
    const isDistance = said.limited && said.from && minutes === undefined && !mode && !when;
    if (!isDistance) return undefined;
    return from.ok ? ok({ type: 'distance', from: from.value, metres }) : from;
  }
  if (minutes === undefined || !mode || (when && mode !== 'transit')) return undefined;
  if (!from.ok) return from;
  const rule = { type: 'travel', from: from.value, mode, minutes } as const;
  if (mode !== 'transit') return ok(rule);
  if (when === 'unclear' || (when && (when.from === undefined || when.to !== undefined)))
    return unclearTime();
  const usual = wallTimeAt(
    likelyLeaving(agreedMeeting(scene.givens), speaker.now),
    zoneOf(scene.world.region),
  );
  return ok({
    ...rule,
    leaving: when ? localTime(when.day, when.from!) : localTime(0, usual / MINUTE),
  });
}

/** The pieces may come in any order, each once, and must use up the text. */
async function readPieces(
  text: string,
  said: Said,
  speaker: Speaker,
  scene: PlaceScene,
): Promise<Said | undefined> {
  const words = new WordCursor(text, speaker.language);
  while (!words.done) {
    const piece = words.attempt(() => readPiece(words, speaker, scene));
    if (!piece)
      return !said.from && words.take(FROM)
        ? afterLandmark(words.rest, said, speaker, scene)
        : undefined;
    if (Object.keys(piece).some((key) => key in said)) return undefined;
    said = { ...said, ...piece };
  }
  return said;
}

function readPiece(words: WordCursor, speaker: Speaker, scene: PlaceScene): Said | undefined {
  if (words.take(COMPARISONS['<='], COMPARISONS['<'], LATE_COMPARISONS['<=']))
    return { limited: true };
  const mode = MODES[words.which(MODES.map((each) => BY[each])) ?? -1];
  if (mode) return { mode };
  const amount = words.attempt(() => readAmount(words));
  if (amount) return amount;
  const whence = (['own', 'middle'] as const)[
    words.which([GRAMMAR.fromMe, GRAMMAR.fromMiddle]) ?? -1
  ];
  if (whence) return { from: originFor(scene, whence) };
  if (words.take(SMALL) || words.match(/^,/)) return {};
  const when = whenIn(words, speaker, scene);
  return when && { when };
}

function readAmount(words: WordCursor): Said | undefined {
  const span = SPANS[words.which(SPANS.map(([, list]) => list)) ?? -1];
  if (span) return { minutes: span[0] };
  const digits = words.match(/^(\d+(?:[.,]\d+)*)-?/)?.[1];
  const count = digits ? numberOf(digits, markOf(words.language)) : undefined;
  if (count === undefined) return undefined;
  if (words.take(WALKING_MINUTES)) return { minutes: Math.floor(count), mode: 'foot' };
  const unit = UNITS[words.which(UNITS.map(([, list]) => list)) ?? -1];
  if (unit) return { minutes: Math.floor(count * unit[0]) };
  const length = LENGTHS[words.which(LENGTHS.map(([, list]) => list)) ?? -1];
  return length && { metres: Math.floor(count * length[0] + 1e-6) };
}

/** The longest name that leaves only other pieces after it. */
async function afterLandmark(
  text: string,
  said: Said,
  speaker: Speaker,
  scene: PlaceScene,
): Promise<Said | undefined> {
  const words = text.split(/\s+/);
  for (let length = Math.min(words.length, 8); length > 0; length--) {
    const whole = await readPieces(
      words.slice(length).join(' '),
      { ...said, from: originFor(scene, 'middle') },
      speaker,
      scene,
    );
    const from = whole && (await landmarkOrigin(words.slice(0, length).join(' '), speaker, scene));
    if (from) return { ...whole, from: ok(from) };
  }
}

async function landmarkOrigin(
  name: string,
  { language }: Speaker,
  { world, terms }: PlaceScene,
): Promise<Origin | undefined> {
  const { landmarkCalled } = await import('../../../region/landmarks/find-landmarks.ts');
  const found = landmarkCalled(name, { world, language, middle: middleOfArea(terms, world) });
  return (
    found && { lat: found.lat, lon: found.lon, name: found.name.slice(0, 200), privacy: 'open' }
  );
}
