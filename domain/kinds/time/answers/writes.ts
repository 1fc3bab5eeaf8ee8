import type { Shown } from '../../../privacy/shown.ts';
import type { BodyOf } from '../../../room/decisions/bodies.ts';
import type { SlotWrite } from '../../../room/ledger.ts';
import { entryRecord } from '../../../decision/entries.ts';
import type { KindOffer } from '../../../decision/needs.ts';
import { attendanceIn } from './attendance.ts';
import type { Answer, Entry } from '../shapes.ts';
import type { TimeScene } from '../types.ts';

export function recordOf({ decision }: TimeScene, entry: Entry): BodyOf<'decision.entry'> {
  return entryRecord(decision, entry);
}

function privateWrite({ decision }: TimeScene, entry?: Entry): SlotWrite {
  const shown: Shown | null = entry ? { type: 'entry', decision, entry } : null;
  return { name: `answer ${decision}`, shown, kept: null };
}

function privateWithdrawal(scene: TimeScene): SlotWrite[] {
  return scene.anonymous.some(({ mine }) => mine) ? [privateWrite(scene)] : [];
}

/**
 * A private answer signs only that there is one, and only once. It keeps the role that it was
 * given with unless its owner takes on the new one: were it to follow by itself, the organiser
 * could change someone's role and watch which answer changed.
 */
export function answerWrites(
  scene: TimeScene,
  answer: Answer,
  { isPrivate, takesRole = false }: { isPrivate: boolean; takesRole?: boolean },
): KindOffer['writes'] {
  if (!isPrivate)
    return {
      records: [recordOf(scene, { type: 'answer', answer })],
      slots: privateWithdrawal(scene),
    };
  const { terms, self } = scene;
  const { own } = attendanceIn(scene);
  const optional = own?.isPrivate && !takesRole ? own.optional : terms.optional.has(self);
  return {
    records:
      terms.answers.get(self) === 'private'
        ? []
        : [recordOf(scene, { type: 'answered-privately' })],
    slots: [privateWrite(scene, { type: 'private-answer', answer, optional })],
  };
}

export function withdrawalWrites(scene: TimeScene): KindOffer['writes'] {
  return {
    records: [recordOf(scene, { type: 'answer-withdrawn' })],
    slots: privateWithdrawal(scene),
  };
}
