// What a row leaves open, to judge by what the other rows say in the same columns.
import { writeDay, type Day } from '../../../calendar/days.ts';
import { isNo } from '../../../language/readers/yes-no.ts';
import { refuse } from '../../../result.ts';
import { mentions } from '../../../tables/fields.ts';
import {
  doubt,
  instead,
  type Cell,
  type Doubt,
  type Row,
  type Suggestion,
} from '../../../tables/importer.ts';
import { isTick } from '../../../tables/looks.ts';
import {
  hasHours,
  isTimed,
  namesDay,
  stretchesIn,
  type Stretch,
} from '../../../tables/stretches.ts';
import { say } from '../../../words/phrase.ts';
import { timesUnder } from './availability-headers.ts';
import { askAboutBlank } from './blanks.ts';

export const WHEN_FIELDS = ['available', 'date', 'start', 'end'] as const;
export type WhenField = (typeof WHEN_FIELDS)[number];

/** `whether`: “Available?”, with a yes or a no. */
type Asked = 'whether' | 'days' | 'hours' | 'both' | 'nothing';

const DAYS_OFFERED = 3;
const asksDays = mentions('(which|what|welche\\w*) (days?|dates?|tagen?)');

export function wholeAnswers(cell: Cell): Doubt['suggestions'] {
  return [instead(cell, 'any time', say('Any time')), instead(cell, 'no', say('Not at all'))];
}

/** The stretches are those that the row does give, or nothing if it is silent. */
export function gapFinder(
  rows: readonly Row<WhenField>[],
  days: readonly Day[],
): (row: Row<WhenField>, stretches: readonly Stretch[] | undefined) => Doubt | undefined {
  const cells = rows.flatMap((row) => WHEN_FIELDS.flatMap((name) => row.all(name)));
  const columns = new Map(
    WHEN_FIELDS.flatMap((name) => rows[0]?.all(name) ?? [])
      // Under a header that names its own time, a blank is a no.
      .filter((cell) => timesUnder(cell, cell.header).length === 0)
      .map(({ position }) => [
        position,
        askedIn(cells.filter((cell) => cell.position === position)),
      ]),
  );

  return (row, stretches) => {
    const under = (names: readonly WhenField[], ...asked: Asked[]): Cell[] =>
      names
        .flatMap((name) => row.all(name))
        .filter(({ position }) => asked.includes(columns.get(position)!));
    const isOpen = ({ text }: Cell): boolean => !text || isNo(text);

    if (!stretches) {
      const blank =
        under(['available'], 'both', 'days', 'hours').find(({ text }) => !text) ??
        (row.cell('available').text ? undefined : firstAsked(under));
      return blank && askAboutBlank(blank, wholeAnswers(blank));
    }
    if (stretches.length === 0) return undefined;

    const whether = under(['available'], 'whether');
    if (whether.length > 0 && whether.every(({ text }) => isNo(text)))
      return contradiction(whether[0]!, row);

    const forDays = under(['available', 'date'], 'days');
    const lacksDay = stretches.some((each) => !each.day && !each.lastDay && isTimed(each));
    if (lacksDay && forDays.length > 0 && forDays.every(isOpen)) {
      const [cell] = forDays as [Cell];
      if (cell.text) return contradiction(cell, row, 'any day');
      const each = days.slice(0, DAYS_OFFERED).map((day) => instead(cell, writeDay(day)));
      if (days.length !== 1)
        return askAboutBlank(cell, [instead(cell, 'any day', say('Every day')), ...each]);
    }

    const unticked = row.all('available').filter((cell) => namesDay(cell.header));
    if (lacksDay && unticked.length > 0 && unticked.every(isOpen))
      return noDayTicked(unticked, row);

    const forHours = under(['available'], 'hours');
    if (!stretches.some(hasHours) && forHours.length > 0 && forHours.every(isOpen)) {
      const [cell] = forHours as [Cell];
      return cell.text
        ? contradiction(cell, row, 'any time')
        : askAboutBlank(cell, [instead(cell, 'any time', say('Any time'))]);
    }
    return undefined;
  };
}

/** A column that nobody filled in says nothing, unless it is a form's question. */
function firstAsked(
  under: (names: readonly WhenField[], ...asked: Asked[]) => Cell[],
): Cell | undefined {
  return (
    under(WHEN_FIELDS, 'whether', 'both', 'days', 'hours')[0] ??
    under(['available'], 'nothing').find(({ header }) => header.includes('?'))
  );
}

function askedIn(column: readonly Cell[]): Asked {
  const filled = column.filter(({ text }) => text);
  if (filled.length === 0) return asksDays(column[0]!.header) ? 'days' : 'nothing';
  if (filled.every(({ text }) => isTick(text))) return 'whether';
  const timed = filled.flatMap((cell) => stretchesIn(cell) ?? []).filter(isTimed);
  if (timed.length === 0) return 'both';
  if (!timed.some(hasHours)) return 'days';
  return timed.some(({ day }) => day) ? 'both' : 'hours';
}

function noDayTicked(days: readonly Cell[], row: Row<WhenField>): Doubt {
  return doubt(refuse('contradiction', say('It gives hours, but no day is ticked.')), [
    ...days.slice(0, DAYS_OFFERED).map((cell) => instead(cell, 'yes', cell.header)),
    notAtAll(days[0]!, row),
  ]);
}

function notAtAll(no: Cell, row: Row<WhenField>): Suggestion {
  const cells = WHEN_FIELDS.flatMap((name) => row.all(name))
    .filter(({ text, position }) => text && position !== no.position)
    .map(({ position }) => ({ position, text: '' }));
  return { label: say('Not at all'), cells };
}

function contradiction(no: Cell, row: Row<WhenField>, yes = 'yes'): Doubt {
  return doubt(
    refuse(
      'contradiction',
      say('“{column}” says no, but the row gives times.', { column: no.header }),
    ),
    [notAtAll(no, row), instead(no, yes, say('At those times'))],
  );
}
