import ICAL from 'ical.js';
import { ok, refuse, type Result } from '../../../result.ts';
import { say } from '../../../words/phrase.ts';
import { MOST_EVENTS, tooManyEvents } from './limits.ts';

export interface Property {
  readonly value: string;
  /** By their names in lower case. */
  readonly parameters: Readonly<Record<string, unknown>>;
}

/** An event, a list of busy periods, a time zone or one of a zone's observances. */
export interface Component {
  readonly name: string;
  readonly line: number;
  /** Whole lines by property name. Each is parsed only if it is asked for. */
  readonly lines: Map<string, string[]>;
  readonly children: Component[];
  /** The calendar that it is in. Google names that by its owner's address, or by their name. */
  readonly calendar: { owners: string[] };
  /** The file ended inside it, so any of its lines may be missing. */
  cutOff: boolean;
}

const LONGEST_PARAMETERS = 1000;
const OUTER = new Set(['VEVENT', 'VFREEBUSY', 'VTIMEZONE']);
const OBSERVANCES = new Set(['STANDARD', 'DAYLIGHT']);

/** Descriptions and attachments are never kept, nor guests unless they declined. */
const KEPT =
  /^\s*(BEGIN|END|UID|SEQUENCE|SUMMARY|STATUS|TRANSP|DTSTART|DTEND|DURATION|RRULE|EXRULE|RDATE|EXDATE|RECURRENCE-ID|FREEBUSY|TZID|TZOFFSETFROM|TZOFFSETTO|X-MICROSOFT-CDO-BUSYSTATUS|ATTENDEE|X-WR-CALNAME|X-OWNER)\s*[:;]/i;

const DECLINED = /;\s*PARTSTAT="?DECLINED/i;

/** Leaves each value as text, as ical.js would garble a date that lacks its `VALUE=DATE`. */
const AS_TEXT = { value: {}, param: {}, property: {}, propertyGroups: false };

/** Goes line by line, because ical.js gives up a whole file at its first bad line. */
export function readComponents(text: string): Result<Component[]> {
  const components: Component[] = [];
  let isCalendar = false;
  let calendar: Component['calendar'] = { owners: [] };
  let outer: Component | undefined;
  let current: Component | undefined;

  for (const [line, content] of unfolded(text)) {
    const name = KEPT.exec(content)?.[1]!.toUpperCase();
    if (name === undefined || (name === 'ATTENDEE' && !DECLINED.test(content))) continue;
    if (name === 'X-WR-CALNAME' || name === 'X-OWNER') {
      if (calendar.owners.length < 2) calendar.owners.push(personIn(readProperty(content).value));
      continue;
    }
    if (name !== 'BEGIN' && name !== 'END') {
      if (current && !current.lines.get(name)?.push(content)) current.lines.set(name, [content]);
      continue;
    }

    const block = content
      .slice(content.indexOf(':') + 1)
      .trim()
      .toUpperCase();
    const isOuter = OUTER.has(block);
    isCalendar ||= isOuter || block === 'VCALENDAR';
    if (block === 'VCALENDAR') calendar = { owners: [] };
    if (isOuter || block === 'VCALENDAR') {
      // A missing END is plain from whatever begins or ends next.
      if (outer) outer.cutOff = false;
      outer = current = undefined;
    }
    if (name === 'END') current = outer;
    else if (!isOuter && !(outer && OBSERVANCES.has(block))) current = undefined;
    else {
      current = { name: block, line, lines: new Map(), children: [], calendar, cutOff: isOuter };
      if ((outer?.children ?? components).push(current) > MOST_EVENTS) return tooManyEvents();
      outer ??= current;
    }
  }
  if (isCalendar) return ok(components);
  return refuse(
    'not_a_calendar',
    say('This is not a calendar file. Export your calendar as iCalendar (.ics), in UTF-8.'),
  );
}

/** Each content line, with the number of the line that it starts on. */
function* unfolded(text: string): Generator<[number, string]> {
  let number = 0;
  let first = 1;
  let content = '';
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line === '') continue;
    if (/^[ \t]/.test(line!) && !isIndented(line!)) content += line!.slice(1);
    else {
      yield [first, content];
      [first, content] = [number, line!];
    }
  }
  yield [first, content];
}

/** Files made from a template indent whole lines, which the standard would read as folded. */
function isIndented(line: string): boolean {
  return /^\s+(BEGIN:V|END:V)[A-Z]+\s*$/.test(line) || (/^\s\s|^\t/.test(line) && KEPT.test(line));
}

export function propertiesOf(component: Component, name: string): Property[] {
  return (component.lines.get(name) ?? []).map(readProperty).filter(({ value }) => value !== '');
}

/** The first value of a property whose parameters do not matter. */
export function textOf(component: Component, name: string): string {
  const line = component.lines.get(name)?.[0] ?? '';
  return line
    .slice(line.indexOf(':') + 1)
    .replace(/\\(.)/g, '$1')
    .trim();
}

/** Another guest's no frees nobody, so a calendar that does not name its owner has none. */
export function isDeclinedByOwner(event: Component): boolean {
  return propertiesOf(event, 'ATTENDEE').some(({ value, parameters: { cn, email } }) =>
    [value, cn, email].some(
      (name) => name && event.calendar.owners.includes(personIn(String(name))),
    ),
  );
}

function personIn(text: string): string {
  return text
    .replace(/^mailto:|\\/gi, '')
    .trim()
    .toLowerCase();
}

function readProperty(line: string): Property {
  if (/^[^;]*:/.test(line))
    return { value: line.slice(line.indexOf(':') + 1).trim(), parameters: {} };
  // Whoever reads such a value refuses it, and quotes the line.
  const unparsed = { value: line, parameters: {} };
  if (line.lastIndexOf(';') > LONGEST_PARAMETERS) return unparsed;
  const mended = line
    .trim()
    // Exchange closes a zone's quote after the time, or leaves a name with a colon unquoted.
    .replace(/TZID="([^"]{1,200}):(\d{8}T[\dTZ,]+)"$/i, 'TZID="$1":$2')
    .replace(/TZID=([^";:]{0,200}\d:\d\d(?!\d)[^";:]{0,200}):(?=\d{4})/i, 'TZID="$1":');
  try {
    const [, parameters, , value] = ICAL.parse.property(mended, AS_TEXT) as [
      string,
      Property['parameters'],
      string,
      string,
    ];
    return { value: value.trim(), parameters };
  } catch {
    return unparsed;
  }
}
