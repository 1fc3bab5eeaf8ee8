import type { ChoiceTypes } from '@parley/domain/kinds/choice/terms.ts';
import { defineKindView } from '../kind-view.ts';
import { AddBar } from './add-bar.tsx';
import { ChoiceLink } from './choice-link.tsx';
import { Poll } from './poll.tsx';
import { SetUp } from './set-up.tsx';
import './choice.css';

export const choiceView = defineKindView<ChoiceTypes>({
  SetUp,
  Picture: Poll,
  picture: 'flowing',
  Dock: AddBar,
  ProposalBody: (props) => <ChoiceLink link={props.proposal.content.link} />,
  summaryOf: ({ content: { link } }) => (link ? [link] : []),
});
