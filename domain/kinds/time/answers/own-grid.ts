import type { Packs } from '../../../decision/scene.ts';
import { openConfided, type Confided, type Opened } from '../../../privacy/confided.ts';
import { MarksEditSchema, type Answer, type MarksEdit } from '../shapes.ts';
import type { Terms } from '../terms.ts';
import type { TimeScene } from '../types.ts';
import { withEdit } from './edits.ts';

export interface OwnGrid {
  readonly answer?: Answer;
  /** Some of it was marked on a device that has not handed this one the key. */
  readonly lacksKey: boolean;
}

export function confidedEditsIn({ answers }: Terms): Confided[] {
  return [...answers.values()].flatMap(({ edits }) => edits.filter((edit) => 'sealed' in edit));
}

/** The private edits that this device has a key for, by that key's name. */
export async function openEdits(
  terms: Terms,
  { unbox }: Packs,
): Promise<Map<string, Opened<MarksEdit>>> {
  const edits = new Map<string, Opened<MarksEdit>>();
  for (const confided of confidedEditsIn(terms)) {
    const opened = await openConfided(MarksEditSchema, confided, terms.grants, unbox);
    if (opened) edits.set(confided.key, opened);
  }
  return edits;
}

/** The grid that this member stored without a name, while it has yet to be converted. */
export function namelessAnswerOf({ terms, self, anonymous }: TimeScene): Answer | undefined {
  const entry = anonymous.find(({ mine }) => mine)?.entry;
  const isDue = terms.answers.get(self)?.isNameless && entry?.type === 'private-answer';
  return isDue ? entry.answer : undefined;
}

/** This member's marks, as far as this device can be sure of them. */
export function ownGridIn(scene: TimeScene): OwnGrid {
  const given = scene.terms.answers.get(scene.self);
  if (!given?.isPrivate) return { answer: given?.shown, lacksKey: false };
  let answer = namelessAnswerOf(scene);
  let lacksKey = false;
  for (const each of given.edits) {
    const edit = 'sealed' in each ? scene.world.ownEdits.get(each.key)?.value : each;
    // An edit that cannot be read may have changed any cell, so only what is painted later is sure.
    lacksKey ||= !edit;
    answer = edit && withEdit(answer, lacksKey ? { ...edit, beneath: undefined } : edit);
  }
  return { answer, lacksKey };
}
