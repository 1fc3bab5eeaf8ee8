import * as v from 'valibot';
import { DAY, MINUTE } from '../../../calendar/days.ts';
import { dayAt } from '../../../calendar/zones.ts';
import { ok, refuse, type Result } from '../../../result.ts';
import { ENGLISH } from '../../../words/language.ts';
import { say } from '../../../words/phrase.ts';
import type { Speaker, Understood } from '../../../decision/needs.ts';
import { wallsOf } from '../grid/grid.ts';
import { WindowRuleSchema, type Rule, type Window } from '../shapes.ts';
import type { TimeScene } from '../types.ts';
import { readClause, type Clause, type Doubt, type Surroundings } from './clause.ts';
import { tokensOf, type Token } from './tokens.ts';

type Joint = 'comma' | 'and' | 'or' | 'but' | 'except';
const JOINTS = new Set<string>(['comma', 'and', 'or', 'but', 'except'] satisfies Joint[]);

interface Need {
  negated: boolean;
  wish: boolean;
  readonly windows: Window[];
}

const hasDays = ({ weekdays, dates }: Window): boolean => (weekdays ?? dates) !== undefined;
const hasHours = ({ from, to }: Window): boolean => (from ?? to) !== undefined;

/** Words that it cannot account for in full become a question that people answer. */
export function understand(
  text: string,
  speaker: Speaker,
  scene: TimeScene,
): Result<Understood<Rule>[]> {
  const { world: grid, terms, self } = scene;
  const zone = speaker.zone ?? grid.times.zone;
  const walls = wallsOf(grid, zone);
  const around: Surroundings = {
    today: dayAt(speaker.now, zone),
    days: [...new Set(walls.map((wall) => Math.floor(wall / DAY)))],
    isAsked: (minutes) =>
      walls.some(
        (wall) =>
          minutes * MINUTE >= wall % DAY && minutes * MINUTE <= (wall % DAY) + grid.cellLength,
      ),
  };
  // The group can meet without an optional person, so their needs only rank.
  const isOptional = terms.optional.has(self);

  const needs =
    readNeeds(tokensOf(text, speaker.language), around) ??
    readNeeds(tokensOf(text, ENGLISH), around);
  if (!needs) return ok([{ text, wish: isOptional }]);
  if (
    grid.times.unit === 'days' &&
    ('doubtful' in needs || needs.some(({ windows }) => windows.some(hasHours)))
  ) {
    return refuse(
      'whole_days',
      say('This decision is about whole days, so a time of day cannot count.'),
    );
  }
  if ('doubtful' in needs) {
    const hour = Math.floor(needs.doubtful.minutes / 60);
    const minute = String(needs.doubtful.minutes % 60).padStart(2, '0');
    const [early, late] = [hour, hour + 12].map(
      (each) => `${String(each).padStart(2, '0')}:${minute}`,
    );
    return refuse(
      'ambiguous_time',
      say('“{time}” could be morning or evening. Write {early} or {late}.', {
        time: needs.doubtful.text,
        early: early!,
        late: late!,
      }),
    );
  }

  const isElsewhere = zone !== grid.times.zone && grid.times.unit === 'hours';
  const understood = needs.map(({ negated, wish, windows }): Understood<Rule> => ({
    text,
    rule: { type: negated ? 'not' : 'only', windows, ...(isElsewhere && { zone }) },
    wish: wish || isOptional,
  }));
  return ok(
    understood.every(({ rule }) => v.is(WindowRuleSchema, rule))
      ? understood
      : [{ text, wish: isOptional }],
  );
}

function readNeeds(tokens: readonly Token[], around: Surroundings): Need[] | Doubt | undefined {
  const needs: Need[] = [];
  for (const { joint, words } of split(tokens)) {
    const clause = readClause(words, around);
    if (!clause || 'doubtful' in clause) return clause;
    const last = needs.at(-1);
    if (hasDays(clause.window) || hasHours(clause.window)) {
      if (!add(needs, clause, joint)) return undefined;
    } else if (clause.negated) return undefined;
    else if (last && clause.wish) last.wish = true;
  }
  return needs.length > 0 ? needs : undefined;
}

function split(tokens: readonly Token[]): { joint?: Joint; words: Token[] }[] {
  const clauses: { joint?: Joint; words: Token[] }[] = [{ words: [] }];
  for (const token of tokens.filter(({ is }) => is !== 'filler')) {
    const { words } = clauses.at(-1)!;
    const isInRange =
      words.some(({ is }) => is === 'between') && !words.some(({ is }) => is === 'until');
    if (token.is === 'and' && isInRange) words.push({ is: 'until' });
    else if (JOINTS.has(token.is)) clauses.push({ joint: token.is as Joint, words: [] });
    else words.push(token);
  }
  return clauses;
}

/** A clause lengthens the last need's list of days, is another of its windows, or stands alone. */
function add(
  needs: Need[],
  { window, negated, affirmed, wish }: Clause,
  joint: Joint | undefined,
): boolean {
  const need = needs.at(-1);
  const before = need?.windows.at(-1);
  const standAlone = (isNegated: boolean): true => (
    needs.push({ negated: isNegated, wish, windows: [window] }),
    true
  );

  // "Any day but Tuesday" excepts. "Not Tuesday, except after 18:00" is beyond these rules.
  if (joint === 'except' || (joint === 'but' && !need))
    return !need?.negated && !negated && standAlone(true);
  if (
    !need ||
    !before ||
    joint === 'but' ||
    wish ||
    negated === 'first' ||
    (affirmed && need.negated)
  ) {
    return standAlone(negated !== undefined);
  }
  if (hasDays(before) && !hasHours(before) && hasDays(window)) {
    const weekdays = [...new Set([...(before.weekdays ?? []), ...(window.weekdays ?? [])])].sort();
    const dates = [...new Set([...(before.dates ?? []), ...(window.dates ?? [])])];
    need.windows.splice(-1, 1, {
      ...window,
      ...(weekdays.length > 0 && { weekdays }),
      ...(dates.length > 0 && { dates }),
    });
    // "Monday and Tuesday don't work".
    need.negated ||= negated === 'last';
    return true;
  }
  if (negated) return standAlone(true);

  const areBothHours = hasHours(before) && !hasDays(window);
  const isApart =
    (window.from ?? 0) >= (before.to ?? Infinity) || (before.from ?? 0) >= (window.to ?? Infinity);
  if (
    joint === 'or' ||
    (hasDays(before) && hasDays(window)) ||
    (areBothHours && isApart && !need.negated)
  ) {
    const { from: _from, to: _to, ...days } = before;
    return need.windows.push(areBothHours ? { ...days, ...window } : window) > 0;
  }
  // "Not before 10 and after 18" could be read either way.
  return !(need.negated && areBothHours && joint === 'and') && standAlone(false);
}
