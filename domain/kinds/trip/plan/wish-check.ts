import { say, type Phrase } from '../../../words/phrase.ts';
import { costOf, type Item } from '../catalogue/item.ts';
import { matcherOf, nameOfSubject } from '../needs/rule.ts';
import { MOST_PLANNED } from '../types.ts';
import type { Brief, Traveller } from './brief.ts';
import type { Findings } from './findings.ts';
import { obstacleTo } from './obstacles.ts';
import { clash, placeOnTrip } from './timetable.ts';
import { leftOutOf, wishesOf } from './wishes.ts';

/** Each is a run of the other checks. */
const MOST_MENDS_TRIED = 12;

/** A wish never makes a plan impossible: it fails one only if a single change would grant it. */
export function checkEveryone(
  brief: Brief,
  plan: Item[],
  faultsIn: (plan: Item[]) => number,
  isLimited: boolean,
): Findings {
  const leftOut = leftOutOf(plan, brief);
  if (leftOut.length === 0) return { faults: [] };
  const before = faultsIn(plan);
  const helps = ({ items }: Mend): boolean =>
    items.length <= MOST_PLANNED &&
    leftOutOf(items, brief).length < leftOut.length &&
    faultsIn(items) <= before;

  const [faults, doubts]: [Phrase[], Phrase[]] = [[], []];
  for (const traveller of leftOut) {
    const mend = isLimited ? undefined : mendsFor(traveller, plan, brief).find(helps)?.words;
    (mend ? faults : doubts).push(
      say('{name} gets nothing they asked for. {mend}', {
        name: traveller.name,
        mend: mend ?? whyNothingFor(traveller, brief),
      }),
    );
  }
  return { faults, doubts };
}

interface Mend {
  readonly items: Item[];
  readonly words: Phrase;
}

function mendsFor(traveller: Traveller, plan: Item[], brief: Brief): Mend[] {
  const { settings, items, travellers } = brief;
  const placed = plan.map((item) => placeOnTrip(item, settings));
  const wished = wishesOf(traveller).map(matcherOf);
  const additions = items
    .filter((item) => wished.some((matches) => matches(item)) && !obstacleTo(item, brief))
    .sort((a, b) => costOf(a, travellers.length) - costOf(b, travellers.length))
    .slice(0, MOST_MENDS_TRIED)
    .map((item): Mend => {
      const added = placeOnTrip(item, settings);
      const rivals = placed.filter((each) => clash(added, each, settings)).map((each) => each.item);
      const values = { name: item.name, rivals: rivals.map(({ name }) => name) };
      return {
        items: [...plan.filter((each) => !rivals.includes(each)), item],
        words:
          rivals.length > 0
            ? say('{name} in place of {rivals} would mend that.', values)
            : say('Adding {name} would mend that.', { name: item.name }),
      };
    });
  const removals = traveller.preferences
    .filter(({ is }) => is === 'avoid')
    .slice(0, MOST_MENDS_TRIED)
    .map(({ subject }): Mend => ({
      items: plan.filter((item) => !matcherOf(subject)(item)),
      words: say('Leaving out {subject} would mend that.', {
        subject: nameOfSubject(subject, items),
      }),
    }));
  return [...additions, ...removals];
}

function whyNothingFor(traveller: Traveller, brief: Brief): Phrase {
  const wished = wishesOf(traveller).map(matcherOf);
  const items = brief.items.filter((item) => wished.some((matches) => matches(item)));
  if (wished.length > 0 && items.length === 0)
    return say('Nothing in the catalogue would do, so add something to it.');
  const obstacles = items.map((item) => obstacleTo(item, brief));
  return obstacles[0] && obstacles.every(Boolean)
    ? say('No plan can have {name}. {why}', { name: items[0]!.name, why: obstacles[0].words })
    : say('None of it fits beside the rest of this plan.');
}
