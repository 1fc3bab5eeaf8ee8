import type { AnyCommand } from '../../../commands/command.ts';
import {
  acknowledgeSafetyGuidance,
  confirmDraft,
  confirmSubmission,
  dismissFalseAlarm,
  letReportLeave,
  submitReport,
  undoLastAction,
} from './consent.ts';
import {
  describeIssueAccessibly,
  draftAgain,
  reportCivicIssue,
  sendAgain,
  setPhoto,
} from './drafts.ts';
import {
  backReport,
  editExample,
  markReport,
  setNeighbourhood,
  suggestSettings,
} from './neighbourhood.ts';
import {
  checkDuplicateReports,
  getReportStatus,
  listCityServices,
  listNearbyReports,
  readReportSummary,
} from './reading.ts';

export const REPORT_COMMANDS: readonly AnyCommand[] = [
  describeIssueAccessibly,
  reportCivicIssue,
  checkDuplicateReports,
  listNearbyReports,
  readReportSummary,
  confirmSubmission,
  acknowledgeSafetyGuidance,
  dismissFalseAlarm,
  submitReport,
  undoLastAction,
  getReportStatus,
  backReport,
  listCityServices,
  suggestSettings,
  confirmDraft,
  setPhoto,
  draftAgain,
  sendAgain,
  letReportLeave,
  markReport,
  setNeighbourhood,
  editExample,
];
