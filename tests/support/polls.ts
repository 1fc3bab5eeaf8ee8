import { readDay, writeDay } from '@parley/domain/calendar/days.ts';
import { attendanceIn } from '@parley/domain/kinds/time/answers/attendance.ts';
import { answerOf } from '@parley/domain/kinds/time/answers/marks.ts';
import { createGroup, type Friend } from './group.ts';

/** Six hours on a Tuesday, for a meeting of two: five slots. */
export const TUESDAY = {
  unit: 'hours',
  zone: 'Europe/Berlin',
  dates: ['2031-03-04'],
  from: 720,
  to: 1080,
  minutes: 120,
  step: 60,
};
export const NOON = '2031-03-04T11:00Z/PT120M';

export const gather = (...names: string[]) =>
  createGroup(names, { kind: 'time', opening: { entries: [{ type: 'times', times: TUESDAY }] } });
export const sceneOf = (friend: Friend): any => friend.view().scene;
export const answerFrom = (friend: Friend, signs: string) =>
  answerOf(
    Uint8Array.from(signs, (sign) => 'n?my'.indexOf(sign)),
    sceneOf(friend).world,
  );
export const answers = (friend: Friend, signs: string, isPrivate = false) =>
  friend.does('save_answer', { answer: answerFrom(friend, signs), isPrivate });
export const organises = (friend: Friend, ...entries: object[]) =>
  friend.does('organise_time', { entries });
export const optional = ({ id }: Friend) => ({ type: 'role', person: id, optional: true });
export const ownSigns = (friend: Friend) =>
  Array.from(attendanceIn(sceneOf(friend)).own!.cells, (mark) => 'n?my'[mark]).join('');

export const MONTH = {
  unit: 'days',
  zone: 'Europe/Berlin',
  dates: Array.from({ length: 30 }, (_, day) => writeDay(readDay('2031-06-01')! + day)),
  days: 1,
};
export const gatherForAMonth = (...names: string[]) =>
  createGroup(names, { kind: 'time', opening: { entries: [{ type: 'times', times: MONTH }] } });

/** The organiser, on a phone and a laptop. */
export async function twoDevices() {
  const { people, pair, settle, world } = await gather('Ann');
  const [phone] = people;
  const laptop = await pair(phone, 'own-device');
  /** The phone edits first and the laptop later. The phone is busier, so it comes last in the fold. */
  async function apart(earlier: () => Promise<unknown>, later: () => Promise<unknown>) {
    await settle();
    for (const each of [phone, laptop]) each.setOnline(false);
    for (let turn = 0; turn < 5; turn++)
      await phone.replica.append([{ type: 'test.filler', turn }]);
    await earlier();
    world.clock.now += 60_000;
    await later();
    for (const each of [phone, laptop]) each.setOnline(true);
    await settle();
  }
  return { phone, laptop, apart, settle };
}
