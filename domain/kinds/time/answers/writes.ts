import type { Chance } from '../../../chance.ts';
import type { Visit } from '../../../decision/kind.ts';
import { confide, grantsDue, type Grant } from '../../../privacy/confided.ts';
import type { DecisionState } from '../../../view/decision-state.ts';
import type { Entry, MarksEdit } from '../shapes.ts';
import type { TimeScene, TimeTypes } from '../types.ts';
import { attendanceIn } from './attendance.ts';
import { besideOtherUnit, withEdit } from './edits.ts';
import { marksBySlot, runsIn } from './marks.ts';
import { namelessAnswerOf, ownGridIn } from './own-grid.ts';
import { allowanceIn, corrections, firstWords, MOST_A_VISIT, retractions } from './telling.ts';

/** Each takes some milliseconds, so a new device gets many in turns. */
const GRANTS_AT_ONCE = 20;

/** The entries that change this member's answer, and make it private or shared. */
export function answerEntries(
  decision: DecisionState<TimeTypes>,
  edit: MarksEdit,
  isPrivate: boolean,
  chance: Chance,
): Entry[] {
  const { scene } = decision;
  const { world: grid, terms, self } = scene;
  const given = terms.answers.get(self);
  const own = ownGridIn(scene);
  const answer = withEdit(own.answer, besideOtherUnit(edit));
  // To show one's days is not to show the hours that were marked in private.
  const { unit } = grid.times;
  const inSight = { unit, runs: runsIn(answer, unit) };
  const marks = besideOtherUnit(
    given && given.isPrivate !== isPrivate
      ? { painted: isPrivate ? answer : inSight }
      : own.lacksKey
        ? { painted: withEdit(edit.beneath, { painted: edit.painted }) }
        : edit,
  );
  if (!isPrivate) return [{ type: 'marks', marks }];

  // A first answer speaks at once, as an agent's device signs nothing unasked.
  const bySlot = marksBySlot(answer, grid);
  const slots = given?.told.size
    ? [...corrections(scene, bySlot), ...retractions(scene)]
    : firstWords(decision, bySlot, MOST_A_VISIT);
  return [
    ...conversion(scene, chance),
    { type: 'private-marks', ...forOwnDevices(marks, scene, chance), slots },
  ];
}

/** What a private answer owes the room unasked. It says no more once the time is settled. */
export function answerEntriesDue(visit: Visit<TimeTypes>, chance: Chance): Entry[] {
  const { scene, agreement } = visit.decision;
  const given = scene.terms.answers.get(scene.self);
  if (!given?.isPrivate || agreement) return [];
  if (given.isNameless) return conversion(scene, chance);

  const { own } = attendanceIn(scene);
  const slots =
    own && scene.takingPart.includes(scene.self)
      ? [
          ...corrections(scene, own.slots),
          ...firstWords(visit.decision, own.slots, allowanceIn(visit, chance.now())),
        ]
      : [];
  const grants = grantsOwed(scene, chance);
  return [
    ...(slots.length > 0 ? [{ type: 'told' as const, slots }] : []),
    ...(grants.length > 0 ? [{ type: 'grants' as const, grants }] : []),
  ];
}

/** The nameless copy is left as it is: to take it back now would tell whose it was. */
function conversion(scene: TimeScene, chance: Chance): Entry[] {
  const painted = namelessAnswerOf(scene);
  return painted ? [{ type: 'converted', ...forOwnDevices({ painted }, scene, chance) }] : [];
}

function forOwnDevices(
  edit: MarksEdit,
  scene: TimeScene,
  chance: Chance,
): Omit<Extract<Entry, { type: 'converted' }>, 'type'> {
  const { confided, grants } = confide(
    edit,
    { members: [scene.self], withAgents: false },
    scene,
    chance,
  );
  return { marks: confided, grants };
}

function grantsOwed({ world, terms, ledger, self }: TimeScene, chance: Chance): Grant[] {
  const grants: Grant[] = [];
  for (const edit of terms.answers.get(self)!.edits) {
    const opened = 'sealed' in edit && world.ownEdits.get(edit.key);
    if (opened && grants.length < GRANTS_AT_ONCE)
      grants.push(
        ...grantsDue(
          opened,
          { members: [self], withAgents: false },
          { ledger, self, grants: terms.grants },
          chance,
        ),
      );
  }
  return grants;
}
