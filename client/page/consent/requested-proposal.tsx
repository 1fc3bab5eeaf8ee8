import type { ProposalView } from '@parley/domain/view/decision-state.ts';
import type { Request } from '@parley/domain/view/personal-notes.ts';
import type { DecisionView } from '@parley/domain/view/room-view.ts';
import { createResource, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { KindView } from '../../kinds/kind-view.ts';
import { KIND_LISTINGS } from '../../kinds/list.ts';
import { createDecisionPage, DecisionContext } from '../decision/decision-context.ts';
import { useRoom } from '../room/room-context.ts';
import { Findings } from './findings.tsx';
import './consent.css';

/** Where an agent's request is about a proposal: what its card would show, whichever tab is open. */
export function RequestedProposal(props: { request: Request }): JSX.Element {
  const { room } = useRoom();
  const tab = () => room().decisions.find(({ id }) => id === props.request.decision);
  const proposal = (): ProposalView | undefined => {
    const input = props.request.input as { proposal?: string; digest?: string };
    return tab()?.view?.proposals.find(
      ({ id, digest }) => id === input.proposal || digest === input.digest,
    );
  };
  const [kindView] = createResource(
    () => proposal() && tab()!.kind,
    (kind) => KIND_LISTINGS.find(({ name }) => name === kind)!.load(),
  );
  return (
    <Show when={kindView() && proposal()}>
      {(shown) => <Contents first={tab()!.view!} kindView={kindView()!} proposal={shown()} />}
    </Show>
  );
}

function Contents(props: {
  first: DecisionView;
  kindView: KindView;
  proposal: ProposalView;
}): JSX.Element {
  const page = createDecisionPage(props.first, props.kindView);
  return (
    <DecisionContext.Provider value={page}>
      <div class="requested-proposal stack tight">
        <Dynamic component={props.kindView.ProposalBody} proposal={props.proposal} />
        <Findings proposal={props.proposal} />
      </div>
    </DecisionContext.Provider>
  );
}
