import { withAsciiDigits } from '../../../language/tokens.ts';
import type { Point } from '../../../geo/point.ts';

const DEGREES =
  /^([NSEWO]?)([-+]?)(\d{1,3}(?:\.\d+)?(?:E[-+]?\d+)?)(?:°(?:(\d+(?:\.\d+)?)['′’](?:(\d+(?:\.\d+)?)(?:["″”]|''))?)?)?([NSEWO]?)$/;

/** `52.52`, `52,52`, `13.4° W` or `52°31'12"N`. Anything else is NaN. */
export function readDegrees(text: string): number {
  const tidy = withAsciiDigits(text.slice(0, 60))
    .toUpperCase()
    .replace(/\s|^'/g, '')
    .replace(',', '.')
    .replace('º', '°');
  const [, before, sign, degrees, minutes = 0, seconds = 0, after] = DEGREES.exec(tidy) ?? [];
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return /[-SW]/.test(`${before}${sign}${after}`) ? -size : size;
}

/** Both in one cell: `52.52, 13.40` as maps copy them, or `POINT (13.40 52.52)`. */
export function readPosition(text: string): Point | undefined {
  const cell = text.slice(0, 120).trim();
  const wellKnown = /^POINT(?: Z)? ?\((\S+) (\S+?)(?: \S+)?\)$/i.exec(cell);
  if (wellKnown) return { lat: readDegrees(wellKnown[2]!), lon: readDegrees(wellKnown[1]!) };
  const parts = [/;/, /,\s/, /,/, /(?<=[NS])\s/, /\s+/]
    .map((gap) => cell.split(gap))
    .find(({ length }) => length === 2);
  return parts && { lat: readDegrees(parts[0]!), lon: readDegrees(parts[1]!) };
}
