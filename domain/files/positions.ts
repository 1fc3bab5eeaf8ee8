import { isOnEarth, type Point } from '../geo/point.ts';
import { ok, refuse, type Result } from '../result.ts';
import { say } from '../words/phrase.ts';

const BAD_POSITION = refuse(
  'bad_position',
  say('A position is a latitude and a longitude, like 60.17, 24.94.'),
);

/** Degrees never have thousands, so either mark is the decimal one. */
export function pointIn({ lat, lon }: { lat: string; lon: string }): Result<Point | undefined> {
  const degrees = (text: string): number =>
    Number(text.normalize('NFKC').replace(',', '.').replace('−', '-') || NaN);
  if (!lat && !lon) return ok(undefined);
  const point = { lat: degrees(lat), lon: degrees(lon) };
  return isOnEarth(point) ? ok(point) : BAD_POSITION;
}

/** Both in one field, as a maps app copies them. */
export function positionIn(text: string): Result<Point | undefined> {
  const [lat = '', lon = '', ...more] = text.trim().split(/[,;\s]+/);
  return more.length > 0 ? BAD_POSITION : pointIn({ lat, lon });
}
