import type { Tags } from '../region.ts';
import { PACE, type StreetMode } from './modes.ts';

/** Milliseconds a metre, along a street and against it. `Infinity` where there is no way. */
export type StreetPace = readonly [forward: number, backward: number];

const CLOSED: StreetPace = [Infinity, Infinity];
const ALLOWED = /^(?:yes|designated|permissive|destination|customers|official)$/;
const FORBIDDEN = /^(?:no|private|military|permit)$/;
const MOTORS_ONLY = /^(?:motorway|motorway_link|busway|bus_guideway|escape|via_ferrata)$/;
const FOR_WALKING = /^(?:footway|pedestrian|steps|corridor|platform|elevator|bridleway)$/;
const SOFT =
  /^(?:sand|mud|grass|dirt|earth|ground|gravel|pebblestone|rock|stepping_stones|woodchips)$/;
const BUMPY = /^(?:cobblestone|unhewn_cobblestone|sett|unpaved|grass_paver)$/;
const ROUGH = /bad|horrible|impassable/;
const STEEPEST_FOR_WHEELCHAIR = 8;

export function paceOn(tags: Tags, mode: StreetMode): StreetPace {
  const tag = (key: string): string => tags.get(key) ?? '';
  return { foot: onFoot, bike: byBike, wheelchair: byWheelchair }[mode](tag);
}

type Tag = (key: string) => string;

/** The first of the tags that says anything decides. */
function mayUse(tag: Tag, keys: readonly string[]): boolean {
  if (ALLOWED.test(tag(keys[0]!))) return true;
  if (MOTORS_ONLY.test(tag('highway')) || tag('motorroad') === 'yes') return false;
  return !FORBIDDEN.test(keys.map(tag).find(Boolean) ?? '');
}

function onFoot(tag: Tag): StreetPace {
  if (!mayUse(tag, ['foot', 'access'])) return CLOSED;
  const pace = PACE.foot * (tag('highway') === 'steps' ? 2 : 1);
  return [pace, pace];
}

function byWheelchair(tag: Tag): StreetPace {
  if (!mayUse(tag, ['foot', 'access']) || tag('wheelchair') === 'no') return CLOSED;
  const vouchedFor = ALLOWED.test(tag('wheelchair')) || tag('ramp:wheelchair') === 'yes';
  const hindered =
    tag('highway') === 'steps' ||
    SOFT.test(tag('surface')) ||
    ROUGH.test(tag('smoothness')) ||
    percentOf(tag('incline')) > STEEPEST_FOR_WHEELCHAIR;
  if (hindered && !vouchedFor) return CLOSED;
  const pace = PACE.wheelchair * (hindered || BUMPY.test(tag('surface')) ? 1.5 : 1);
  return [pace, pace];
}

/** Where it may not be ridden, or not in that direction, a bike is pushed. It is never carried. */
function byBike(tag: Tag): StreetPace {
  const isSteps = tag('highway') === 'steps';
  if (isSteps && tag('ramp:bicycle') !== 'yes' && tag('ramp') !== 'yes') return CLOSED;
  const [pushed] = onFoot(tag);
  const mayRide =
    !isSteps &&
    tag('bicycle') !== 'dismount' &&
    mayUse(tag, ['bicycle', 'vehicle', 'access']) &&
    (!FOR_WALKING.test(tag('highway')) || ALLOWED.test(tag('bicycle')));
  if (!mayRide) return [pushed, pushed];

  const slowed =
    SOFT.test(tag('surface')) || BUMPY.test(tag('surface')) || FOR_WALKING.test(tag('highway'));
  const ridden = PACE.bike * (slowed ? 1.5 : 1);
  const oneway = onewayForBikes(tag);
  return [oneway === '-1' ? pushed : ridden, /^(?:yes|true|1)$/.test(oneway) ? pushed : ridden];
}

function onewayForBikes(tag: Tag): string {
  if (tag('oneway:bicycle')) return tag('oneway:bicycle');
  const lanes = ['cycleway', 'cycleway:left', 'cycleway:right'];
  if (lanes.some((lane) => tag(lane).startsWith('opposite'))) return 'no';
  return tag('oneway') || (/^(?:roundabout|circular)$/.test(tag('junction')) ? 'yes' : 'no');
}

function percentOf(incline: string): number {
  // Slopes this gentle have 1.75% to a degree.
  return Math.abs(Number.parseFloat(incline)) * (incline.includes('°') ? 1.75 : 1);
}
