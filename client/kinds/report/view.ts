import type { ReportTypes } from '@parley/domain/kinds/report/types.ts';
import { defineKindView } from '../kind-view.ts';
import { DescribeDock } from './describe/describe-dock.tsx';
import { AreaButton } from './location/area-sheet.tsx';
import { ReportMap } from './location/report-map.tsx';
import { ReportPanels } from './report-panels.tsx';
import { SendingOutOfView, SendingUnseen } from './sending/sending.tsx';
import './report.css';

export const reportView = defineKindView<ReportTypes>({
  Picture: ReportMap,
  picture: 'pinned',
  Panels: ReportPanels,
  Dock: DescribeDock,
  MenuItems: AreaButton,
  OutOfView: SendingOutOfView,
  Background: SendingUnseen,
});
