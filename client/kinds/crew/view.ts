import { overviewOf } from '@parley/domain/kinds/crew/plan/overview.ts';
import type { CrewTypes } from '@parley/domain/kinds/crew/types.ts';
import { spanInWords } from '@parley/domain/kinds/crew/wording.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { t } from '../../page/language.ts';
import { defineKindView } from '../kind-view.ts';
import { CrewPanels } from './panels.tsx';
import { CrewPicture } from './picture.tsx';
import { CommitButton, PlanSummary } from './plan/proposal.tsx';
import { dotted } from './use-crew.ts';
import './crew.css';

export const crewView = defineKindView<CrewTypes>({
  Picture: CrewPicture,
  picture: 'flowing',
  Panels: CrewPanels,
  // A crew has steps after settling too, which the page would leave out.
  nextStep(decision) {
    const { proposal, words } = decision.kind.process.nextStep(decision);
    return proposal ? undefined : words;
  },
  ProposalBody: PlanSummary,
  Settle: CommitButton,

  summaryOf(_, decision) {
    const { brief, byJob } = overviewOf(decision);
    return [...brief.jobs.values()]
      .filter(({ isHistory }) => !isHistory)
      .map(({ id, name, when }) => {
        const team = (byJob.get(id) ?? []).filter(({ fault }) => fault?.verdict !== 'out');
        return t('{day}: {names}', {
          day: dotted([spanInWords(when, brief.settings.zone), name]),
          names: team.length > 0 ? team.map(({ stock }) => stock.name) : say('nobody yet'),
        });
      });
  },
});
