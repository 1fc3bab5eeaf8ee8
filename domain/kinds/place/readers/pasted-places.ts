import { isOnEarth } from '../../../geo/point.ts';
import { withoutListMark } from '../../../language/list-marks.ts';
import { headerKey } from '../../../tables/fields.ts';
import type { Table } from '../../../tables/table.ts';
import { readPosition } from './coordinates.ts';
import { labelOf, readMapLink } from './map-links.ts';

/** A place as someone typed it or shared it from a maps app. */
export interface PastedPlace {
  /** The line that it starts on, from 1. */
  readonly number: number;
  name: string;
  link: string;
  position: string;
  address?: string;
  /** “Ideas for Friday:” is likely no place. */
  isHeading: boolean;
}

const LINK = /(?:https?:\/\/|geo:|\b(?:www|maps)\.)[^\s<>]+/i;
const POSITION = /(?:^|[\s,;(])(-?\d{1,2}\.\d{2,},\s*-?\d{1,3}\.\d{2,})\)?$/;
/** A number, and a comma, a postcode or a word for a street. */
const ADDRESS =
  /^(?=.*\d).*(?:,|\b\d{4,5} \p{L}|(?:stra(?:ß|ss)e|str\.|weg|platz|allee|gasse|katu) \d|\b(?:street|st|road|rd|avenue|ave|lane|square|rue|rua|via|calle)\b)/iu;
const CODE = /"\s*:|<\/|^BEGIN:V/;
const LONGEST_NAME = 120;
const LONGEST_LINE = 5000;
/** “Lokal” and “Label” head columns too, but are also what places are called. */
const HEADING = /^(?:names?|title|places?|restaurants?|venues?|titel|orte)$/;

/** Commas in names and links can make lines look like a table, but one without a header. */
export function isPastedList(text: string, { headers, isHeaderKnown }: Table): boolean {
  if (headers.length === 1) return true;
  if (isHeaderKnown) return false;
  const start = text.slice(0, LONGEST_LINE);
  if (start.includes('\t')) return headers.length === 2 && LINK.test(start);
  return LINK.test(start) || !/[;|]|,\S/.test(start);
}

/** One to a line. A link on a line of its own belongs to the name above it, as maps apps share them. */
export function pastedPlaces(text: string): PastedPlace[] {
  const places: PastedPlace[] = [];
  let above: PastedPlace | undefined;
  const lines = text.split(/\r\n?|\n/);
  const isLinkAlone = (line = ''): boolean => LINK.test(line) && !partsOf(line).name;
  for (const [at, line] of lines.entries()) {
    const parts = partsOf(line);
    const isBare = !parts.link && !parts.position;
    const isTitle = places.length === 0 && HEADING.test(headerKey(parts.name));
    const place = {
      number: at + 1,
      ...parts,
      isHeading: isBare && (isTitle || /:\s*$/.test(line)),
    };
    // A name and a colon can stand above its link. A heading stands above several.
    const takesLink = !place.isHeading || (!isTitle && !isLinkAlone(lines[at + 2]));
    if ((isBare && !/[\p{L}\p{N}]/u.test(place.name)) || line.startsWith('```')) above = undefined;
    else if (above && isBare && isAddressOf(above, place.name) && isLinkAlone(lines[at + 1]))
      above.address = place.name;
    else if (above && !above.link && !place.name && isLinkOf(above, place.link))
      Object.assign(above, { link: place.link, isHeading: false });
    else {
      places.push(place);
      above = takesLink ? place : undefined;
    }
  }
  return places.map((place) => ({ ...place, name: place.name || standInFor(place) }));
}

/** Prose, or a file of some other sort, is no list of names. */
export function areNames(places: readonly PastedPlace[]): boolean {
  const names = places.filter(({ isHeading }) => !isHeading).map(({ name }) => name);
  return names.length > 0 && names.every((name) => name.length <= LONGEST_NAME && !CODE.test(name));
}

function partsOf(line: string): Omit<PastedPlace, 'number' | 'isHeading'> {
  const text = withoutListMark(line.slice(0, LONGEST_LINE).trim()).replace(/^"(.*)"$/, '$1');
  const link = LINK.exec(text)?.[0] ?? '';
  const rest = text.replace(link, ' ').trim();
  const [written = '', position = ''] = POSITION.exec(rest) ?? [];
  const isPosition = position !== '' && isOnEarth(readPosition(position)!);
  const words = (isPosition ? rest.replace(written, '') : rest).replace(/\s+/g, ' ');
  // A bracket or a full stop around a link is the sentence's.
  const isBracketed = link.endsWith(')') && !link.includes('(');
  return {
    name: words.replace(/^[ :,;|–—<>-]+|[ :,;|–—(<>-]+$/g, '').replace(/^\[(.*)\]$/, '$1'),
    link: (isBracketed ? link.slice(0, -1) : link).replace(/[.,;]$/, ''),
    position: isPosition ? position : '',
  };
}

function standInFor({ link, position }: PastedPlace): string {
  return link ? labelOf(readMapLink(link) ?? { href: link }) : position;
}

/** Maps apps share a name, an address and a link, each on its line. */
function isAddressOf({ link, address }: PastedPlace, text: string): boolean {
  return !link && !address && ADDRESS.test(text);
}

function isLinkOf({ name }: PastedPlace, link: string): boolean {
  const named = readMapLink(link)?.name;
  return link !== '' && (!named || headerKey(name).startsWith(headerKey(named)));
}
