import type * as v from 'valibot';
import type { Chance } from '../chance.ts';
import type { Kind } from '../decision/kind.ts';
import type { KindTypes } from '../decision/scene.ts';
import { ok, type Result } from '../result.ts';
import type { Writes } from '../room/writes.ts';
import type { GiveWay, Solve } from '../solving/solve.ts';
import type { Library } from '../view/project-room.ts';
import type { DecisionView, RoomView } from '../view/room-view.ts';
import type { Language } from '../words/language.ts';
import type { Phrase } from '../words/phrase.ts';
import type { Importer } from '../tables/importer.ts';
import type { Source } from '../tables/source.ts';
import type { NextStep } from '../view/decision-state.ts';
import type { AgentLog } from './agent/log.ts';

/** What a command may look at to say whether it can be used, and what it depends on. */
export interface Views<T extends KindTypes = KindTypes> {
  readonly room: RoomView;
  /** The decision in view. */
  readonly decision: DecisionView<T>;
}

export interface Context<T extends KindTypes = KindTypes> extends Views<T> {
  /** `agent` for every tool call, whoever typed it. */
  readonly caller: 'person' | 'agent';
  readonly chance: Chance;
  readonly language: Language;
  /** The device's IANA time zone. */
  readonly zone: string;
  readonly log: AgentLog;
  commandsFor(kind: Kind): Promise<readonly AnyCommand[]>;
  /** The decision without what this member's private needs have yet to send. */
  decisionAsSent(): Promise<DecisionView<T>>;
  readonly library: Library;
  proveConsent(digest: string): Promise<Result<unknown>>;
  /** A command that calls it is `slow`. */
  readonly solve: Solve;
  readonly giveWay: GiveWay;
  /** For a command that waits only so long for something. */
  pause(milliseconds: number): Promise<void>;
  /** A command that calls it is `slow` too, unless it only reads. */
  readonly server: AskServer;
}

/** Gets JSON from a route of Parley's own server, or with a body, posts to it. */
export type AskServer = (path: string, body?: object) => Promise<Result<unknown>>;

export type Reply = Record<string, unknown>;

/** What a command wants done. The session does it, so commands themselves change nothing. */
export interface Outcome<T extends KindTypes = KindTypes> extends Writes {
  /** Nothing is written: the person is asked this on their page, and may run it from there. */
  readonly staged?: Phrase;
  /** What it would do, for the preview of a reply that was pasted from a chat. */
  readonly summary?: Phrase;
  /** What the question has filled in of the call's input. */
  readonly stagedWith?: Record<string, unknown>;
  /** The rows that the question is about, for the importer's preview. */
  readonly table?: { readonly source: Source; importerIn(views: Views): Importer };
  /** An option for this device's page to show. */
  readonly focus?: string;
  /** A decision to bring into view. */
  readonly show?: string;
  /** The answer for an agent, made from the room as it is afterwards. */
  reply?(after: Views<T>): Reply;
}

export interface ToolSpec<T extends KindTypes = KindTypes> {
  /** At most 500 characters. */
  readonly description: string;
  readonly readOnly?: boolean;
  /** Its result can hold text written by other people. */
  readonly untrustedContent?: boolean;
  /** It replaces or removes something, or cannot simply be taken back. */
  readonly consequential?: boolean;
  /** It exists only once people have approved, which a fixed list of tools cannot show. */
  readonly afterApproval?: boolean;
  /** What a connector offers in its place, where part of the input must not reach a server. */
  readonly onConnector?: { readonly description: string; readonly input: InputSchema };
  /**
   * A chat assistant has it too. One that reads goes into the brief, page by page. One that writes
   * is offered there, and must give a `summary` or be staged.
   */
  readonly inChat?: boolean;
  /** Whether to name it among the next calls, at this step of its person's. */
  isNext?(step: NextStep['step'], views: Views<T>): boolean;
  /** What an agent must know to call it, told once for each decision. */
  guide?(views: Views<T>): Reply;
}

/** For `isNext`. */
export function atStep(...steps: NextStep['step'][]): (step: NextStep['step']) => boolean {
  return (step) => steps.includes(step);
}

/** The options have no facts for a need to test, so people like them or rule them out. */
export function picksByHand({ decision: { kind } }: Views): boolean {
  return kind.process.picks !== undefined && !kind.needs;
}

type InputSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

export interface Command<
  Schema extends InputSchema = InputSchema,
  T extends KindTypes = KindTypes,
> {
  readonly name: string;
  /** Closed. A tool that is not read-only also gets `revision`, which the session checks. */
  readonly input: Schema;
  /** A narrower schema to show agents, where part of the input is the kind's to define. */
  inputFor?(kind: Kind): InputSchema;
  /** Without it the command is page-only, and no agent can reach it. */
  readonly tool?: ToolSpec<T>;
  /** It may take many seconds, so the person's other commands do not wait for it. */
  readonly slow?: boolean;
  /** It first gives this member's private words a moment to leave, but is never refused for that. */
  readonly followsOutbox?: boolean;
  /** Who may, and when. A tool is registered only while this holds. */
  when?(views: Views<T>): boolean;
  /**
   * A plain value for what the caller relied on. If it has changed since their revision, or
   * since the action was staged, the call is refused.
   */
  dependsOn?(views: Views<T>, input: v.InferOutput<Schema>): unknown;
  run(
    context: Context<T>,
    input: v.InferOutput<Schema>,
  ): Result<Outcome<T>> | Promise<Result<Outcome<T>>>;
}

export type AnyCommand = Command;

export function defineCommand<Schema extends InputSchema>(
  command: Command<Schema>,
): Command<Schema> {
  return command;
}

/** `defineCommand` for one kind's commands, which then see its types. */
export function commandsOf<T extends KindTypes>(): <Schema extends InputSchema>(
  command: Command<Schema, T>,
) => Command<Schema> {
  // The session offers a kind's commands only while a decision of that kind is in view.
  return <Schema extends InputSchema>(command: Command<Schema, T>) =>
    command as unknown as Command<Schema>;
}

export function stage(question: Phrase): Result<{ staged: Phrase }> {
  return ok({ staged: question });
}

export function isUndecided({ decision }: Views): boolean {
  return decision.agreement === undefined;
}
