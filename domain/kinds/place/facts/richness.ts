import type { Tags } from '../../../region/region.ts';
import { answerFor, featureFor } from './answers.ts';

/** The features that people most often need. */
export const COMMON_FEATURES = [
  'wheelchair',
  'diet:vegan',
  'diet:vegetarian',
  'outdoor_seating',
  'smoking',
  'diet:gluten_free',
  'diet:halal',
  'toilets:wheelchair',
  'payment:cards',
  'internet_access',
  'dog',
  'indoor_seating',
];

/** Whether a place is known to be as people usually want it: with Wi-Fi, say, or without smoke. */
export function meetsUsualWish(tags: Tags, key: string): boolean {
  return answerFor(tags, key) === (featureFor(key)?.absence ? 'no' : 'yes');
}

/** From 0 to 1. A known cuisine and known hours count, since each settles many needs. */
export function richnessOf(tags: Tags): number {
  const met = COMMON_FEATURES.filter((key) => meetsUsualWish(tags, key)).length;
  const known = Number(tags.has('cuisine')) + Number(tags.has('opening_hours'));
  return (met + known) / (COMMON_FEATURES.length + 2);
}

/** A bit for each common need that a place meets. */
export function traitsOf(tags: Tags): number {
  return [
    ...[...COMMON_FEATURES, 'takeaway', 'delivery'].map((key) => meetsUsualWish(tags, key)),
    ...['bar', 'pub'].map((sort) => tags.get('amenity') === sort),
  ].reduce((bits, isMet, at) => bits | (Number(isMet) << at), 0);
}
