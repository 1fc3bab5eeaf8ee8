import { answerAt } from '../../eligibility/verdicts.ts';
import type { Counted } from '../../room/ledger.ts';
import { say, type Phrase } from '../../words/phrase.ts';
import { ableAt, exactAttendanceIn, type Totals } from './answers/attendance.ts';
import { IF_NEED_BE, NO, UNANSWERED } from './answers/marks.ts';
import type { Entry, Rule } from './shapes.ts';
import type { TimeScene } from './types.ts';
import { pastCellsAt } from './grid/past.ts';
import { instantInWords } from './grid/slot.ts';
import { counts } from './terms.ts';
import { describeWindows, windowVerdicts } from './needs/windows.ts';

export function describeRule(rule: Rule, { world }: TimeScene): Phrase {
  if (rule.type === 'future') return say('Not in the past');
  if (rule.type === 'required') return say('Everyone required can come');
  if (rule.type === 'quorum') return say('At least {count} can come', { count: rule.least });
  return describeWindows(rule, world);
}

export function describeTurnout(scene: TimeScene, option: number): Phrase {
  const { bySlot, headcount } = exactAttendanceIn(scene);
  return describeAble(bySlot, option, headcount);
}

export function describeAble(totals: Totals, position: number, headcount: number): Phrase {
  const values = {
    count: ableAt(totals, position),
    headcount,
    reluctant: totals[IF_NEED_BE][position]!,
  };
  return values.reluctant > 0
    ? say('{count} of {headcount} can come, {reluctant} of them if need be', values)
    : say('{count} of {headcount} can come', values);
}

export function explain(rule: Rule, option: number, scene: TimeScene): Phrase {
  if (rule.type === 'quorum') return describeTurnout(scene, option);
  if (rule.type === 'future') {
    const isPast = scene.world.slots[option]! < pastCellsAt(scene.now, scene.world);
    return isPast ? say('This time has passed.') : say('This time is still to come.');
  }
  if (rule.type !== 'required') {
    const works = answerAt(windowVerdicts(rule, scene.world), option) === 'works';
    return works ? say('This time suits it.') : say('This time does not suit it.');
  }
  const { requiredBySlot } = exactAttendanceIn(scene);
  const [absent, silent] = [requiredBySlot[NO][option]!, requiredBySlot[UNANSWERED][option]!];
  if (absent > 0)
    return say('{count} required person cannot come.|{count} required people cannot come.', {
      count: absent,
    });
  if (silent > 0) {
    return say(
      '{count} required person has not answered for this time.|{count} required people have not answered for this time.',
      { count: silent },
    );
  }
  return say('They all said so.');
}

export function describeEntry(
  record: Counted<Entry>,
  { terms, ledger }: TimeScene,
): Phrase | undefined {
  if (!counts(record) || terms.followUps.has(record.id)) return undefined;
  const { body, member } = record;
  switch (body.type) {
    case 'times':
      return say('{who} set the dates and times');
    case 'role': {
      const name = (
        terms.guests.get(body.person) ?? ledger.members.get(body.person as typeof member)
      )?.name;
      if (name === undefined) return undefined;
      return body.optional
        ? say('{who} made {name} optional', { name })
        : say('{who} made {name} required', { name });
    }
    case 'quorum':
      return say('{who} set the quorum to {count}', { count: body.least });
    case 'deadline':
      return body.at === null
        ? say('{who} left answers open')
        : say('{who} asked for answers by {time}', { time: instantInWords(body.at) });
    case 'close':
      return say('{who} closed the answers');
    case 'guest':
      return body.answer
        ? say('{who} answered for {name}', { name: body.name })
        : say('{who} added {name}', { name: body.name });
    case 'guest-edit': {
      const name = terms.guests.get(body.id)?.name;
      return name === undefined ? undefined : say('{who} answered for {name}', { name });
    }
    case 'guest-removed':
      return say('{who} removed a guest');
    case 'marks':
    case 'private-marks':
    case 'answer':
    case 'answered-privately':
      if (!terms.punctual.has(member)) return say('{who} answered after the deadline');
      return body.type === 'marks' || body.type === 'answer'
        ? say('{who} marked their times')
        : say('{who} answered privately');
    case 'answer-withdrawn':
      return say('{who} took back their answer');
    case 'told':
      return body.freed && say('{who} answered privately');
    default:
      return undefined;
  }
}
