import { say, type Phrase } from '../../../words/phrase.ts';
import { inTurn } from '../../../words/sentences.ts';
import type { Check } from '../../../decision/check.ts';
import { isVolunteer, keyOf, type Assignment } from '../shapes.ts';
import { demandInWords, hoursInWords } from '../wording.ts';
import { clashOf, liesWithin, metresTo, spanKey, travelMinutes } from './brief.ts';
import type { Brief, Demand, Shift, Stock } from './brief.ts';
import { hasConfirmed } from './confirmations.ts';
import { grouped } from './grouped.ts';

const PASSED = {
  availability: say('Nobody and nothing is planned outside its known hours.'),
  timing: say('There is time to travel between jobs.'),
  capacity: say('Every job has all the people and things that it needs.'),
  distance: say('Nobody goes further than they can.'),
  skills: say('Every skill and licence is there.'),
  hours: say('Nobody works more than their hours.'),
  double_booking: say('Nobody and nothing is in two places at once.'),
};
const MOST_TOLD = 3;

export interface Fault {
  readonly check: keyof typeof PASSED;
  /** What is only unverified does not stop a plan. */
  readonly verdict: 'out' | 'unverified';
  readonly message: Phrase;
}

export interface Gap {
  readonly job: Shift;
  /** As many as are missing. */
  readonly demand: Demand;
}

export interface Review {
  /** By `keyOf`. An assignment that has a fault by itself causes none in any other. */
  readonly faults: ReadonlyMap<string, Fault>;
  readonly gaps: readonly Gap[];
  /** The assignments that nothing rules out. */
  readonly sound: readonly Assignment[];
  readonly places: number;
  readonly filled: number;
}

interface Placed extends Assignment {
  readonly shift: Shift;
  readonly stock: Stock;
}

const out = (check: Fault['check'], message: Phrase): Fault => ({ check, verdict: 'out', message });

/** Whether they have said, for all to see, that they will not be there. */
export function hasWithdrawn({ answers }: Brief, job: Shift, stock: Stock): boolean {
  return stock.isOut || answers.get(keyOf({ job: job.id, resource: stock.id }))?.isComing === false;
}

/** What speaks against one assignment, whatever else is planned. */
export function faultIn(brief: Brief, job: Shift, stock: Stock): Fault | undefined {
  const names = { name: stock.name, job: job.name };
  const demand = job.demands.get(stock.typeKey);
  if (!demand) return out('capacity', say('{job} has no use for {name}.', names));
  // Dropping out, or next week's hours, do not undo what was done.
  if (job.isHistory) return undefined;
  if (stock.isOut) return out('availability', say('{name} has dropped out of {job}.', names));
  if (hasWithdrawn(brief, job, stock))
    return out('availability', say('{name} can’t do {job}.', names));
  const fits = job.when && stock.fits ? stock.fits.get(spanKey(job.when)) : true;
  if (fits === false || (job.when && stock.available && !liesWithin(job.when, stock.available)))
    return out('availability', say('{name} is not available for {job}.', names));

  const lacking = job.skills.filter((_, at) => !stock.skillKeys.includes(job.skillKeys[at]!));
  if (isVolunteer(stock) && lacking.length > 0)
    return out('skills', say('{job} needs {lacking}, which {name} lacks.', { ...names, lacking }));
  const [needed, held] = [demand.capacity ?? 0, stock.capacity ?? Infinity];
  if (held < needed)
    return out(
      'capacity',
      say('{name} holds {held}, and {job} needs {needed}.', { ...names, held, needed }),
    );
  const metres = stock.mostMetres === undefined ? 0 : metresTo(job, stock);
  if (metres && metres > stock.mostMetres!) {
    const values = { ...names, way: { metres }, most: { metres: stock.mostMetres! } };
    return out('distance', say('{job} is {way} away, and {name} goes at most {most}.', values));
  }

  const doubt = (check: Fault['check'], message: Phrase): Fault => ({
    check,
    verdict: 'unverified',
    message,
  });
  if (fits === undefined)
    return doubt(
      'availability',
      say('{name}’s private hours have yet to answer for {job}.', names),
    );
  if (needed > 0 && stock.capacity === undefined)
    return doubt('capacity', say('Whether {name} is big enough for {job} is not known.', names));
  if (metres === undefined)
    return doubt('distance', say('How far {name} is from {job} is not known.', names));
  return undefined;
}

/** The plain rules, by which every device checks a plan, whoever or whatever made it. */
export function review(brief: Brief, assignments: readonly Assignment[]): Review {
  const faults = new Map<string, Fault>();
  const isSound = (each: Assignment): boolean => faults.get(keyOf(each))?.verdict !== 'out';
  const flag: Flag = (each, fault) =>
    void (fault && isSound(each) && faults.set(keyOf(each), fault));
  const placed: Placed[] = [];
  for (const each of assignments) {
    const [shift, stock] = [brief.jobs.get(each.job), brief.resources.get(each.resource)];
    if (shift && stock) placed.push({ ...each, shift, stock });
    else
      flag(each, out('availability', say('The plan has a job, person or thing that was removed.')));
  }
  // Where two assignments cannot both stand, the fault is not that of the one that was confirmed.
  const confirmed = new Set(
    placed.filter((each) => isVolunteer(each.stock) && hasConfirmed(brief, each)),
  );
  placed.sort(
    (a, b) =>
      Number(confirmed.has(b)) - Number(confirmed.has(a)) || a.shift.position - b.shift.position,
  );

  for (const each of placed) flag(each, faultIn(brief, each.shift, each.stock));
  for (const day of grouped(placed.filter(isSound), 'resource').values())
    checkDay(brief, day, flag);

  const gaps: Gap[] = [];
  let places = 0;
  const teams = grouped(placed, 'job');
  for (const job of brief.jobs.values()) {
    const team = teams.get(job.id) ?? [];
    checkLicences(team, isSound, flag);
    for (const [type, demand] of job.demands) {
      let open = demand.count;
      for (const each of team.filter((one) => one.stock.typeKey === type && isSound(one))) {
        const values = { job: job.name, needed: demandInWords(demand) };
        if (each.count <= open) open -= each.count;
        else flag(each, out('capacity', say('{job} needs only {needed}.', values)));
      }
      if (job.isHistory) continue;
      places += demand.count;
      if (open > 0) gaps.push({ job, demand: { ...demand, count: open } });
    }
  }
  const filled = places - gaps.reduce((sum, { demand }) => sum + demand.count, 0);
  return { faults, gaps, sound: assignments.filter(isSound), places, filled };
}

type Flag = (assignment: Assignment, fault: Fault | undefined) => void;

/** One resource's jobs, in turn. What an earlier job still holds, a later one lacks. */
function checkDay({ settings }: Brief, day: readonly Placed[], flag: Flag): void {
  const kept: Placed[] = [];
  let minutes = 0;
  for (const each of day) {
    const { shift, stock } = each;
    const holding = kept.filter((earlier) => clashOf(earlier.shift, shift, settings));
    const wanted = holding.reduce((sum, { count }) => sum + count, each.count);
    const other = holding[0]?.shift;
    const values = { name: stock.name, job: shift.name, other: other?.name ?? '' };

    if (wanted > stock.quantity && (stock.quantity > 1 || !other)) {
      const numbers = { ...values, wanted, quantity: stock.quantity };
      flag(
        each,
        out(
          'capacity',
          say(
            'With {job}, {wanted} of {name} are in use at once. The stock is {quantity}.',
            numbers,
          ),
        ),
      );
    } else if (wanted > stock.quantity && clashOf(other!, shift, settings) === 'overlap') {
      flag(each, out('double_booking', say('{name} has {other} and {job} at once.', values)));
    } else if (wanted > stock.quantity) {
      const way = { minutes: travelMinutes(other!, shift, settings) };
      flag(
        each,
        out('timing', say('{name} needs {way} to get from {other} to {job}.', { ...values, way })),
      );
    } else if (minutes + shift.countedMinutes > (stock.mostMinutes ?? Infinity)) {
      const most = hoursInWords(stock.mostMinutes!);
      flag(
        each,
        out('hours', say('With {job}, {name} would do more than {most}.', { ...values, most })),
      );
    } else {
      kept.push(each);
      minutes += shift.countedMinutes;
    }
  }
}

/** Each van needs a driver of its own. If one drops out, that is their fault and not the van's. */
function checkLicences(
  team: readonly Placed[],
  isSound: (each: Assignment) => boolean,
  flag: Flag,
): void {
  const volunteers = team.filter(({ stock }) => isVolunteer(stock));
  const inUse = new Map<string, number>();
  for (const each of team.filter((one) => !isVolunteer(one.stock) && isSound(one))) {
    const { stock, shift } = each;
    for (const key of new Set(stock.skillKeys)) {
      inUse.set(key, (inUse.get(key) ?? 0) + each.count);
      const holders = volunteers.filter((one) => one.stock.skillKeys.includes(key));
      const values = {
        name: stock.name,
        job: shift.name,
        licence: stock.skills[stock.skillKeys.indexOf(key)]!,
      };
      if (holders.length < inUse.get(key)!)
        flag(each, out('skills', say('{name} needs someone on {job} with {licence}.', values)));
    }
  }
}

export function failuresIn({ faults }: Review): Fault[] {
  return [...faults.values()].filter(({ verdict }) => verdict === 'out');
}

export function gapInWords({ job, demand }: Gap): Phrase {
  const [team, skills] = [demandInWords(demand), demand.type ? [] : job.skills];
  const missing = skills.length > 0 ? say('{team} with {skills}', { team, skills }) : team;
  return say('{job} still needs {missing}.', { job: job.name, missing });
}

/** A place that is still open is an open question, so that a partial plan can be approved. */
export function checksOf({ faults, gaps }: Review): Check[] {
  const open = gaps.map((gap): Fault => ({
    check: 'capacity',
    verdict: 'unverified',
    message: gapInWords(gap),
  }));
  const all = [...faults.values(), ...open];
  return Object.entries(PASSED).map(([name, passed]): Check => {
    const found = all.filter(({ check }) => check === name);
    const failed = found.filter(({ verdict }) => verdict === 'out');
    const told = failed.length > 0 ? failed : found;
    if (told.length === 0) return { name, verdict: 'works', message: passed };
    const messages = told.map(({ message }) => message);
    return { name, verdict: told[0]!.verdict, message: inTurn(messages, MOST_TOLD) };
  });
}
