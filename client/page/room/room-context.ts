import type { AnyCommand, Command, Reply } from '@parley/domain/commands/command.ts';
import type { MemberId } from '@parley/domain/records/ids.ts';
import type { Result } from '@parley/domain/result.ts';
import type { RoomView } from '@parley/domain/view/room-view.ts';
import { createContext, createMemo, createSignal, onCleanup, useContext } from 'solid-js';
import type * as v from 'valibot';
import type { Session, SessionState } from '../../session/session.ts';
import { reported } from '../kit/toast.tsx';
import { t } from '../language.ts';

const MOST_NAMES = 6;

export type SheetName =
  | 'menu'
  | 'share'
  | 'people'
  | 'agent'
  | 'assistant'
  | 'trail'
  | 'new-decision'
  | 'profile'
  | 'tools';

/** One room as the page has it. Several can be on screen at once. */
export interface RoomPage {
  readonly session: Session;
  /** A demonstration: it has no link to share, and leaves the device's profile alone. */
  readonly isRehearsal: boolean;
  state(): SessionState;
  room(): RoomView;
  nameOf(member: MemberId): string;
  /** For a list in a sentence. A long one ends in "12 others". */
  namesOf(members: Iterable<MemberId>): string[];
  sheet(): SheetName | undefined;
  showSheet(sheet: SheetName | undefined): void;
  /** Runs a command as the person, and shows its refusal. `session.run` shows nothing. */
  run<Schema extends AnyCommand['input']>(
    command: Command<Schema>,
    input: v.InferInput<Schema>,
  ): Promise<Result<Reply>>;
}

export const RoomContext = createContext<RoomPage>();

export function useRoom(): RoomPage {
  return useContext(RoomContext)!;
}

export function createRoomPage(session: Session, isRehearsal: boolean): RoomPage {
  const [state, setState] = createSignal(session.state());
  onCleanup(session.subscribe(() => setState(session.state())));
  const room = createMemo(() => state().room);
  const [sheet, showSheet] = createSignal<SheetName>();
  const nameOf = (member: MemberId): string => room().ledger.members.get(member)?.name ?? '?';

  function namesOf(members: Iterable<MemberId>): string[] {
    const names = [...members].map(nameOf);
    if (names.length <= MOST_NAMES) return names;
    const named = names.slice(0, MOST_NAMES - 1);
    return [...named, t('{count} others', { count: names.length - named.length })];
  }

  return {
    session,
    isRehearsal,
    state,
    room,
    nameOf,
    namesOf,
    sheet,
    showSheet,
    run: async (command, input) => reported(await session.run(command, input)),
  };
}
