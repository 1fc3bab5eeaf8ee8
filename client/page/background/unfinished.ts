import * as v from 'valibot';
import type { Session } from '../../session/session.ts';
import { remembered } from '../device/remembered.ts';

const [unfinished, setUnfinished] = remembered(
  'unfinished',
  v.record(v.string(), v.array(v.string())),
  {},
);

/** By room, the kinds whose work must go on when the person turns to another page. */
export { unfinished };

export function setUnfinishedIn(room: string, kinds: readonly string[]): void {
  const { [room]: _, ...others } = unfinished();
  setUnfinished(kinds.length > 0 ? { ...others, [room]: [...kinds] } : others);
}

/** While a kind has work left, its `Background` runs on any page of the app, also after a reload. */
export function noteUnfinished(session: Session, kind: string, isUnfinished: boolean): void {
  const { room } = session.replica;
  const kinds = unfinished()[room] ?? [];
  if (kinds.includes(kind) !== isUnfinished)
    setUnfinishedIn(room, isUnfinished ? [...kinds, kind] : kinds.filter((each) => each !== kind));
}
