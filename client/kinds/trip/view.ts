import { dayInWords } from '@parley/domain/calendar/wording.ts';
import {
  itemsOf,
  paymentsFor,
  sharedBrief,
  totalOf,
} from '@parley/domain/kinds/trip/plan/brief.ts';
import { dayByDay } from '@parley/domain/kinds/trip/plan/days.ts';
import type { TripTypes } from '@parley/domain/kinds/trip/types.ts';
import { money } from '@parley/domain/money/amount.ts';
import { say } from '@parley/domain/words/phrase.ts';
import { t } from '../../page/language.ts';
import { defineKindView } from '../kind-view.ts';
import { NeedHints } from './party/need-hints.tsx';
import { LockButton, Rationale } from './plan/proposal.tsx';
import { SetUp } from './settings.tsx';
import { Travellers } from './party/travellers.tsx';
import { TripPicture } from './trip-picture.tsx';
import './trip.css';
import { Bookings } from './plan/bookings.tsx';
import { Evaluation } from './plan/evaluation.tsx';
import { SharedPage } from './plan/shared-page.tsx';

export const tripView = defineKindView<TripTypes>({
  SetUp,
  Picture: TripPicture,
  picture: 'flowing',
  Panels: Travellers,
  composer: {
    examples: say('I’d love a museum, no camping, at most 300'),
    Hints: NeedHints,
    wish: say('A preference: it rules nothing out, and if shared, counts towards fairness'),
  },
  ProposalBody: Rationale,
  Settle: LockButton,
  Arrival: Bookings,
  Drawer: Evaluation,
  SharedPage,

  summaryOf({ content }, decision) {
    const brief = sharedBrief(decision);
    const { settings, travellers } = brief;
    const items = itemsOf(brief, content.items);
    const days = dayByDay(items, settings).filter((each) => each.items.length > 0);
    const payments = paymentsFor(totalOf(items, travellers), travellers);
    return [
      ...days.map(({ day, items: those }) =>
        t('{day}: {names}', {
          day: day === undefined ? say('Any day') : dayInWords(day),
          names: those.map(({ name }) => name),
        }),
      ),
      ...travellers.map(({ name }, at) =>
        t('{name} pays {amount}', { name, amount: money(payments[at]!, settings.currency) }),
      ),
    ];
  },
});
