import type { Confided } from '../../../privacy/confided.ts';
import type { DeviceId, RecordId } from '../../../records/ids.ts';
import type { Counted, Ledger } from '../../../room/ledger.ts';
import type { Answer, Entry, MarksEdit, Telling } from '../shapes.ts';
import { inOrderMade, withEdit } from './edits.ts';
import { UNANSWERED, type Mark } from './marks.ts';

/** What a private answer has said of one slot, and which device first said it when. */
export interface Told {
  readonly mark: Mark;
  readonly device: DeviceId;
  readonly at: number;
}

export interface MemberAnswer {
  readonly isPrivate: boolean;
  /** It was stored without a name, and says nothing until its owner's device has converted it. */
  readonly isNameless?: boolean;
  /** The marks made in the open. They count while it is not private. */
  readonly shown?: Answer;
  /** All that makes up its owner's grid, in order. Only their devices open the confided ones. */
  readonly edits: readonly (MarksEdit | Confided)[];
  /** By the slot's id. */
  readonly told: ReadonlyMap<string, Told>;
}

const NOTHING: MemberAnswer = { isPrivate: false, edits: [], told: new Map() };

function changesMarks(body: Entry): boolean {
  if (body.type === 'told') return body.freed !== undefined;
  return body.type === 'marks' || body.type === 'private-marks';
}

/** One member's answer, from their own records. */
export function foldAnswer(
  records: readonly Counted<Entry>[],
  ledger: Ledger,
): MemberAnswer | undefined {
  const changes = records.filter(({ body }) => changesMarks(body)).map(({ id }) => id);
  const areApart = (one: RecordId, other: RecordId): boolean =>
    one !== other && !ledger.sees(one, other) && !ledger.sees(other, one);

  /** What was told apart from a change of the marks may be wrong, so it waits to be told again. */
  function withTold(
    before: MemberAnswer['told'],
    slots: Telling,
    { id, device, at }: Counted<Entry>,
  ): MemberAnswer['told'] {
    const isStale = changes.some((change) => areApart(change, id));
    const told = new Map(before);
    for (const [slot, mark] of slots)
      told.set(slot, { device, at, ...before.get(slot), mark: isStale ? UNANSWERED : mark });
    return told;
  }

  function next(given: MemberAnswer | undefined, record: Counted<Entry>): MemberAnswer | undefined {
    const { body } = record;
    const { shown, edits, told, isPrivate, isNameless } = given ?? NOTHING;
    switch (body.type) {
      case 'marks': {
        const { marks } = body;
        return { ...NOTHING, shown: withEdit(shown, marks), edits: [...edits, marks] };
      }
      case 'private-marks':
        return {
          isPrivate: true,
          shown,
          edits: [...edits, body.marks],
          told: withTold(told, body.slots, record),
        };
      case 'told':
        if (!isPrivate || isNameless) return given;
        return {
          isPrivate,
          shown,
          edits: body.freed ? [...edits, { freed: body.freed }] : edits,
          told: withTold(told, body.slots, record),
        };
      case 'answer-withdrawn':
        return undefined;
      case 'answer':
        return { ...NOTHING, shown: body.answer, edits: [{ painted: body.answer }] };
      case 'answered-privately':
        return { ...NOTHING, isPrivate: true, isNameless: true };
      case 'converted':
        return isNameless ? { ...NOTHING, isPrivate, edits: [body.marks] } : given;
      default:
        return given;
    }
  }
  return inOrderMade(records, ledger).reduce(next, undefined);
}
