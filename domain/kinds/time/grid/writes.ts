import { editsTo } from '../../../decision/edits.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import type { Entry, Times } from '../shapes.ts';
import type { TimeTypes } from '../types.ts';
import { offsetsOn } from './offsets.ts';

/** The entry that asks about these times, or none if its editor saw just the same. */
export function timesEntries(times: Times, seen?: Times): Entry[] {
  const before = seen?.dates.length ? seen : undefined;
  return editsTo(before, times, ['dates']).map(({ changed }) => ({
    type: 'times',
    times,
    changed,
    offsets: offsetsOn(times.dates, times.zone),
  }));
}

/** The offsets that the record lacks: the organiser's to give, or a shared need's owner's. */
export function offsetsDue({ scene, needs }: DecisionState<TimeTypes>): Entry[] {
  const { times, offsets: recorded } = scene.terms;
  const isOrganiser = scene.self === scene.ledger.organiser;
  const ofNeeds = needs.flatMap(({ source, test, mine }) => {
    const rule = source.from === 'member' && test?.by === 'rule' ? test.rule : undefined;
    return rule && 'zone' in rule && rule.zone && (mine || isOrganiser) ? [rule.zone] : [];
  });
  const zones = new Set(ofNeeds).add(times.zone);
  if (!isOrganiser) zones.delete(times.zone);
  return [...zones].flatMap((zone): Entry[] => {
    const lacking = times.dates.filter((date) => !recorded.get(zone)?.[date]);
    const offsets = offsetsOn(lacking, zone);
    return Object.keys(offsets).length > 0 ? [{ type: 'offsets', zone, offsets }] : [];
  });
}
