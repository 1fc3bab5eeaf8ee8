import { isNo, isYes } from '../../../language/readers/yes-no.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { tickReader } from '../../../tables/cells.ts';
import { mentions } from '../../../tables/fields.ts';
import { doubt, instead, type Cell, type Mapped, type Row } from '../../../tables/importer.ts';
import { say } from '../../../words/phrase.ts';
import { plain } from '../../../words/plain.ts';
import { skillKey } from '../plan/brief.ts';
import { typeKey, type Job } from '../shapes.ts';

const ASKING =
  /^((do you (have|hold)|have you got|are you|can you|hast du|haben sie|bist du) )((an?|einen?|ein) )?((valid|full|current|gültigen?) )*/i;

const asksForList = mentions(
  'skills?|qualifications?|kenntnisse|fahigkeiten|which|what|welche\\w*',
);
const LICENCE_CLASSES = /^(?:[A-Z][A-Z\d]{0,2}\b[ ,;/+]*)+$/;

export function wordsIn(text: string): string[] {
  const words = text.split(/[,;|\n]/).map((word) => word.trim());
  return words.filter((word) => !['', 'n a'].includes(plain(word)) && !isNoWord(word));
}

/** A single letter may be a class of licence. */
function isNoWord(word: string): boolean {
  return word.length > 1 && isNo(word);
}

/** “Yes, since 2019” is a yes. */
function answerIn(text: string): string {
  const [first = ''] = /^\p{L}{2,}/u.exec(text) ?? [];
  return isYes(first) || isNo(first) ? first : text;
}

export function skillsIn(text: string): string[] {
  return [...new Map(wordsIn(text).map((skill) => [skillKey(skill), skill])).values()];
}

/** Several in one cell, or a yes under a header such as “Do you have a driving licence?”. */
export function skillsReader({ rows }: Mapped<'skills'>): (row: Row<'skills'>) => Result<string[]> {
  const tickIn = tickReader(rows.flatMap((row) => row.all('skills')));
  const ticked = new Set(
    rows.flatMap((row) =>
      row
        .all('skills')
        .filter(({ text }) => isYes(answerIn(text)))
        .map(({ position }) => position),
    ),
  );
  const wantsYesOrNo = ({ header, position }: Cell): boolean =>
    !asksForList(header) && (ticked.has(position) || ASKING.test(header));
  return (row) => {
    const skills: string[] = [];
    for (const cell of row.all('skills')) {
      const tick = tickIn({ ...cell, text: answerIn(cell.text) });
      if (!tick.ok) return tick;
      const isOther = tick.value === undefined && wordsIn(cell.text).length > 0;
      if (isOther && wantsYesOrNo(cell) && !LICENCE_CLASSES.test(cell.text))
        return askYesOrNo(cell);
      if (tick.value !== false) skills.push(tick.value ? skillAskedBy(cell.header) : cell.text);
    }
    return ok(skillsIn(skills.join(';')));
  };
}

/** For an answer such as “Expired” under “First aid?”. */
export function askYesOrNo(cell: Cell): Result<never> {
  const message = say('Is “{text}” under “{column}” a yes or a no?', {
    text: cell.text.slice(0, 80),
    column: cell.header,
  });
  return doubt(refuse('bad_row', message), [
    instead(cell, 'no', say('No')),
    instead(cell, 'yes', say('Yes')),
  ]);
}

function skillAskedBy(header: string): string {
  const asked = /\[(.+)\]$/.exec(header)?.[1] ?? header.replace(/\(.*\)|[?:*]/g, '');
  return asked.replace(ASKING, '').replaceAll(',', '').trim();
}

/** Reads “van for 800, 6 tables, radio x2”. */
export function thingsIn(text: string): Result<Job['things']> {
  const things = new Map<string, Job['things'][number]>();
  // The comma of “van for 1,200” parts no list.
  for (const words of wordsIn(text.replace(/(?<=(?:for|für) \d{1,3})[,.](?=\d{3}\b)/gi, ''))) {
    const [, before, type, after, capacity] =
      /^(?:(\d+)(?: ?[x×] | ?× ?| ))?(.+?)(?: [x×] ?(\d+))?(?: (?:for|für) (\d+)(?: ?\p{L}+)?)?$/isu.exec(
        words.slice(0, 200),
      )!;
    if (things.has(typeKey(type)))
      return refuse(
        'bad_things',
        say('“{text}” is there twice. Give each type of thing once, with its number.', {
          text: type!,
        }),
      );
    const thing = { type: type!, count: Number(before ?? after ?? 1) };
    things.set(typeKey(type), capacity ? { ...thing, capacity: Number(capacity) } : thing);
  }
  return ok([...things.values()]);
}

export function writeThings(things: Job['things']): string {
  return things
    .map(({ type, count, capacity }) => `${count} ${type}${capacity ? ` for ${capacity}` : ''}`)
    .join(', ');
}
