import type { Visibility } from '@parley/domain/decision/needs.ts';
import type { KindTypes, Opening, Givens } from '@parley/domain/decision/scene.ts';
import type { Result } from '@parley/domain/result.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import type { AgreementView, ProposalView } from '@parley/domain/view/decision-state.ts';
import type { Phrase } from '@parley/domain/words/phrase.ts';
import type { Component } from 'solid-js';
import type { IconShape } from '../page/kit/icon.tsx';
import type { Session } from '../session/session.ts';
import type { Reply } from '@parley/domain/commands/command.ts';

/** What the start page says of a kind, before any of its code is loaded. */
export interface KindListing {
  /** The same as its `Kind.name`. */
  readonly name: string;
  /** "Pick a place". */
  readonly title: Phrase;
  readonly pitch: Phrase;
  readonly icon: IconShape;
  /** The title of a decision that nobody has named. */
  readonly usualTitle: Phrase;
  /** The title of its invented sample, if it has one. */
  readonly sampleTitle?: Phrase;
  load(): Promise<KindView>;
}

export interface SetUpProps<T extends KindTypes = KindTypes> {
  /** What the room has agreed so far, if there is a room. */
  readonly givens?: Givens;
  /**
   * Call once, with what should run when the person presses the button that opens the decision.
   * The page shows a refusal. Without an opening, the kind's own `open` gives one.
   */
  provide(opening: () => Promise<Result<Opening<T> | undefined>>): void;
}

export interface Remedy {
  readonly action: Phrase;
  readonly Sheet: Component<{ onClose(): void }>;
}

/**
 * A kind's part of the page. Inside a room, its components read `useRoom()` and `useDecision()`.
 * Wrap any that the first screen does not need in `onDemand`.
 */
export interface KindView<T extends KindTypes = KindTypes> {
  /** Under the name and title, when a decision is opened. It may be outside any room. */
  readonly SetUp?: Component<SetUpProps<T>>;
  /** The opening for "Plan again". Without it, the person goes through `SetUp`. */
  planAgain?(decision: DecisionView<T>): Opening<T>;

  /** The map, grid or chart: beside the panel on a desktop, and above it on a phone. */
  readonly Picture: Component;
  /**
   * `pinned`: it fills a box that stays in sight, as a map does. `flowing`: it is as tall as its
   * content, and on a phone scrolls with the panel.
   */
  readonly picture: 'pinned' | 'flowing';
  /** The kind's own sections. They precede the brief, unless that must stay near a pinned picture. */
  readonly Panels?: Component;
  /** Its buttons in the room's menu. Each opens its own sheet. */
  readonly MenuItems?: Component;
  /** Replaces the core's next step where the kind knows better, such as "Mark your times". */
  nextStep?(decision: DecisionView<T>): Phrase | undefined;

  /** Without it, the page shows no counts, shortlist, list or cards. */
  readonly options?: {
    /** A line under an option's label, in lists. Text only: the row is a button. */
    readonly Detail?: Component<{ option: number }>;
    /** Under the card's title. It embeds `OptionVerdicts` and `OptionActions`, as the default does. */
    readonly Card?: Component<{ option: number }>;
    /** At the end of the list of all options. */
    readonly ListEnd?: Component;
  };

  /** Without it, the page has no composer, and a brief only once there is a need. */
  readonly composer?: {
    /** "vegan, step-free, within 800 m". */
    readonly examples: Phrase;
    /** What it means here to make a need a nice-to-have. */
    readonly wish?: Phrase;
    /** Chips before the suggestions. `write` puts words into the composer. */
    readonly Hints?: Component<{ visibility: Visibility; write(words: string): void }>;
    /** By a refusal's code: a sheet that supplies what the words lack, and its button. */
    readonly remedies?: Readonly<Record<string, Remedy>>;
  };

  /** Pinned at the bottom in place of the composer, which it may embed. */
  readonly Dock?: Component;

  /**
   * What a proposal holds, and what it costs this person. It goes under the proposal's title, in an
   * agent's request to approve it, and in the agreement. The core shows checks and answers.
   */
  readonly ProposalBody?: Component<{ proposal: ProposalView<T> }>;
  /** Replaces the button that settles on an approved proposal. */
  readonly Settle?: Component<{ proposal: ProposalView<T> }>;
  /** What to do once it is agreed: directions, exports. */
  readonly Arrival?: Component<{ agreement: AgreementView<T> }>;
  /** Lines for the summary to paste into a chat, after the core's first. */
  summaryOf?(agreement: AgreementView<T>, decision: DecisionView<T>): readonly string[];

  /** By command: fetches what only a page can add to an agent's call, once the person says yes. */
  readonly completing?: Readonly<Record<string, (input: Reply) => Promise<Result<object>>>>;

  /** Rendered while another kind's decision is in view, for work that must go on. It shows nothing. */
  readonly OutOfView?: Component;
  /** The same on every other page of the app, while the kind has noted work as unfinished. */
  readonly Background?: Component<{ session: Session }>;
  /** At the end of the drawer of tools. It is outside any decision. */
  readonly Drawer?: Component;
  /** The page at `/shared/KIND#FRAGMENT`. It is outside any room. */
  readonly SharedPage?: Component<{ fragment: string }>;

  /** Edits what the kind keeps on this device through `remembered`. It is outside any room. */
  readonly Profile?: Component;
}

/** The page shows a view only with a decision of its own kind, so the types always match. */
export function defineKindView<T extends KindTypes>(view: KindView<T>): KindView {
  return view as unknown as KindView;
}
