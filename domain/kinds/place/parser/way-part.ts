import { ok, refuse, type Result } from '../../../result.ts';
import type { Mode } from '../../../region/streets/modes.ts';
import { say } from '../../../words/phrase.ts';
import type { Rule } from '../needs/rules.ts';
import type { Origin } from '../origin.ts';
import type { PlaceScene } from '../scene.ts';
import { middleOfArea, NO_MIDDLE } from '../world.ts';
import { leavingIn, type Setting } from './hours-part.ts';
import {
  hasRepeats,
  only,
  pieceIn,
  question,
  TIME_PIECES,
  WAY_PIECES,
  type Part,
  type Said,
  type Whence,
} from './pieces.ts';

/** What "near the station" is taken for. The composer shows it. */
const NEAR_METRES = 500;
const NOT_FAR_METRES = 1000;
const USUAL_MINUTES = 15;

/** How far away a place may be: "within 800 m", "10 minutes' walk from the station". */
export function wayPart(all: readonly Said[], setting: Setting): Part | undefined {
  const isJourney =
    pieceIn(all, 'duration') && pieceIn(all, 'mode')?.mode === 'transit' && !pieceIn(all, 'open');
  const said = only(
    all,
    ...WAY_PIECES,
    'most',
    'over',
    ...(isJourney ? [...TIME_PIECES, 'leaving' as const] : []),
  );
  if (only(said, ...WAY_PIECES).length === 0) return undefined;
  const [near, length, duration] = [
    pieceIn(said, 'near'),
    pieceIn(said, 'length'),
    pieceIn(said, 'duration'),
  ];
  const whence = (pieceIn(said, 'from') ?? near)?.whence;
  const mode = duration?.mode ?? pieceIn(said, 'mode')?.mode;
  const bound = only(said, 'most', 'over').at(-1);
  // "Can't walk more than" is a limit, and "not within" is none.
  const isLimit = bound
    ? (bound.subject.is === 'over') === bound.negated
    : !only(said, 'length', 'duration', 'near', 'mode').some(({ negated }) => negated);
  const isAvoided = !isLimit && !pieceIn(said, 'far') && (bound ?? whence) !== undefined;
  if (whence === 'unknown' || (mode === 'car' && !length) || isAvoided) return question(said);

  const origin = originFor(setting.scene, whence);
  if (!origin.ok) return { ...question(said), refusal: origin };
  const from = origin.value;
  const within = (metres: number): Rule[] => [{ type: 'distance', from, metres }];
  const { leaving, isClear } = leavingIn(said, setting);
  const travel = (by: Mode, minutes: number): Rule[] => [
    { type: 'travel', from, mode: by, minutes, ...(by === 'transit' && { leaving }) },
  ];
  const sure = isLimit && isClear && !hasRepeats(only(said, ...WAY_PIECES));

  if (length)
    return { said, readings: [within(length.metres)], sure: sure && !!bound && !duration };
  if (duration) {
    const modes: Mode[] = mode && mode !== 'car' ? [mode] : ['foot', 'transit', 'bike'];
    const readings = modes.map((each) => travel(each, duration.minutes));
    return { said, readings, sure: sure && mode !== undefined };
  }
  const byMode = mode && mode !== 'car' ? [travel(mode, USUAL_MINUTES)] : [];
  if (near && whence)
    return {
      said,
      readings: [within(NEAR_METRES), ...byMode],
      sure: sure && !mode && !near.guessed,
    };
  // "From the station" alone limits nothing.
  if (!near && !mode && !pieceIn(said, 'far')) return question(said);
  const readings = [...byMode, within(NOT_FAR_METRES), within(NEAR_METRES)];
  return { said, readings, sure: false };
}

/** With nothing named, a person's own starting point if they have one, else the area's middle. */
function originFor(
  { own, terms, world }: PlaceScene,
  whence?: Exclude<Whence, 'unknown'>,
): Result<Origin> {
  if (typeof whence === 'object') return ok(whence);
  if (whence !== 'middle' && own?.origin) return ok(own.origin);
  if (whence !== 'own')
    return world.isOnMap ? ok({ ...middleOfArea(terms, world), privacy: 'open' }) : NO_MIDDLE;
  return refuse(
    'origin_needed',
    say('This need is measured from your starting point, and you have not set one yet.'),
  );
}
