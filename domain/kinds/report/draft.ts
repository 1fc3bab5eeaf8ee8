import * as v from 'valibot';
import { PointSchema } from '../../geo/schemas.ts';
import { IdSchema } from '../../room/decisions/bodies.ts';
import { CityIdSchema, CitySchema, EmailSchema } from '../../wire/open311.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { SAFETY_QUESTION } from './guidance.ts';
import { hasUnmarkedHazard } from './alarm.ts';
import { CATEGORIES, CATEGORY_NAMES } from './wording/categories.ts';
import { ALL_HAZARDS } from './wording/hazards.ts';

export const LONGEST_DESCRIPTION = 2000;
export const LONGEST_ADDRESS = 200;
export const SAFETY_STEP = 'safety';

export const textUpTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(length));
const listOf = <Item>(item: v.GenericSchema<Item>) => v.pipe(v.array(item), v.maxLength(50));

export const CategorySchema = v.picklist(CATEGORIES);
export const HazardsSchema = listOf(v.picklist(ALL_HAZARDS));

export const problemEntries = {
  description: textUpTo(LONGEST_DESCRIPTION),
  category: v.optional(CategorySchema),
  address: textUpTo(LONGEST_ADDRESS),
  point: v.optional(PointSchema),
};

const AnswerSchema = v.object({
  code: CityIdSchema,
  label: textUpTo(300),
  values: listOf(v.object({ key: textUpTo(1000), name: textUpTo(1000) })),
  isList: v.boolean(),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

/** One version of a report. It is a proposal, so a confirmation signs all of it and nothing else. */
export const DraftSchema = v.object({
  author: IdSchema,
  /** Drawn at random, and the same in every version. */
  name: IdSchema,
  /** The version before. With it, an edit that restores old words restores no confirmation. */
  after: v.optional(IdSchema),
  /** The report that this one was started from, and the name that all such drafts are posted under. */
  retry: v.optional(v.object({ of: IdSchema, name: IdSchema })),
  ...problemEntries,
  /** The fold goes by these and not by the words, so that better rules never change an old room. */
  hazards: HazardsSchema,
  /** The answer to the safety question. Without one, it is still open. */
  isDangerous: v.optional(v.boolean()),
  /** What its author has called a false alarm. */
  dismissed: v.optional(HazardsSchema),
  /** The hash of its pack. */
  photo: v.optional(IdSchema),
  /** Without one, it stays in the room for good. */
  city: v.optional(CitySchema),
  service: v.optional(v.object({ code: CityIdSchema, name: textUpTo(200) })),
  answers: listOf(AnswerSchema),
  /** What the city wants to know first. */
  wanted: listOf(v.object({ code: textUpTo(128), label: textUpTo(300) })),
  lacksService: v.boolean(),
  /** The city has not yet given its services, or this one's questions. */
  isUnchecked: v.optional(v.boolean()),
  /** Its author found no service that fits, and so it has no city. */
  fitsNoService: v.optional(v.boolean()),
  /** The author's own, for the city. */
  email: v.optional(EmailSchema),
});
export type Draft = v.InferOutput<typeof DraftSchema>;

export interface Question {
  /** The input that answers it. */
  readonly field: string;
  readonly words: Phrase;
}

/** It is asked whatever the words are, and again if they hold a hazard that the answer did not know of. */
export function isSafetyOpen(draft: Draft): boolean {
  return draft.isDangerous === undefined || hasUnmarkedHazard(draft);
}

/** What is still missing. A draft can be confirmed once nothing is. */
export function questionsAbout(draft: Draft): Question[] {
  const asked: [string, Phrase | false | undefined][] = [
    ['dangerous', isSafetyOpen(draft) && SAFETY_QUESTION],
    ['description', !draft.description && say('What is the problem?')],
    ['location', !draft.point && !draft.address && say('Where is it?')],
    ['category', !draft.category && say('What kind of problem is it?')],
    ['service', draft.lacksService && say('Which of the city’s services is it for?')],
    ...draft.wanted.map(({ code, label }): [string, Phrase] => [
      `answers.${code}`,
      say('{name}', { name: label }),
    ]),
    [
      'email',
      draft.city?.needsEmail &&
        !draft.email &&
        say('{city} needs your e-mail address. What is it?', { city: draft.city.name }),
    ],
  ];
  return asked.flatMap(([field, words]) => (words ? [{ field, words }] : []));
}

export function headingOf({ category, address }: Pick<Draft, 'category' | 'address'>): Phrase {
  const what = CATEGORY_NAMES[category ?? 'other'];
  return address ? say('{what}: {where}', { what, where: address }) : what;
}
