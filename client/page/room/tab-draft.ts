import * as v from 'valibot';
import { createDraft, type Draft } from '../kit/draft.ts';

/** The decision that a room shows when this tab next opens it. */
export function tabDraftOf(room: string): Draft<string> {
  return createDraft(`${room}/tab`, v.string(), '');
}
